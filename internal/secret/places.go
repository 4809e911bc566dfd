package secret

import (
	"regexp"
	"slices"
	"strings"

	"github.com/whystuck/whystuck/internal/pattern"
)

// credentialsIn finds credentials by where they stand, whatever they look like.
func credentialsIn(text string) []span {
	spans := slices.Concat(loginsIn(text), assignedIn(text), flagValuesIn(text))
	for match := range fixedForms.Occurrences(text) {
		spans = append(spans, span{match[2], match[3]})
	}
	return spans
}

// fixedForms capture a credential.
var fixedForms = pattern.AnyOf(
	`(?s)(-----BEGIN [A-Z ]*PRIVATE KEY.*)`,
	`\b(?i:bearer|basic) ([\w.+/=-]+[\dA-Z=][\w.+/=-]*)`,
	`(?i)\bauthorization["']?[:=] ?["'\[]?(?:bearer|basic|token|apikey|digest) ([^\s"'\]]+)`,
	`(?i)\b(?:passw(?:or)?d|passphrase|(?:require|master)(?:pass|auth)|(?:user|grant) .* identified (?:with \w+ )?by) ("[^"]+"|'[^']+'|[^\s"'(]*[a-z][^\s"'(]*[\d!@#$%^&*][^\s"',;]*)`,
	`\b(?:mysql|mariadb)[\w-]*(?:["', ][^|;]*)?["', ]-p([^\s"']+)`,
	"[`'\"]AUTH[`'\"],? ((?:[`'\"][^`'\"]*[`'\"],? ?){1,2})", // Redis repeats a command's arguments
	`header value:? b?["']([^"']+)`,
	`\bsqlplus (?:-\w+ )*\w+/([^\s@]+)`,
	// Whoever knows the path of an incoming webhook can post to it.
	`://(?:hooks?\.[\w.-]+|[\w.-]+\.webhook\.[\w.-]+\.com|[\w.:/-]+/(?:web)?hooks?\w{0,2})/([^\s"']{8,})`,
	`/bot(\d{6,}:[\w-]{20,})`,
	`://[^\s"']*/([a-z0-9]*[A-Z][A-Za-z0-9]{19,})`,
	// Tokens that say who issued them.
	`\b(eyJ[\w-]{8,}\.[\w.-]+)`,
	`\b(A[KS]IA[A-Z0-9]{16})`,
	`\b(AIza[\w-]{30,})`,
	`\b((?:gh[pousr]|github_pat|[sr]k_live|[sr]k_test|hvs)[_.]\w{12,})`,
	`\b((?:sk|glpat|xox[abprs])-[\w-]{12,})`,
)

var (
	upToAtSign = regexp.MustCompile("(?:[^\\s\"'`<>]|\\b'\\b)+@")
	// notAHost follows an at sign that ends no login: a digest, a version, a unit, a cloud identity or a Java object's id.
	notAHost = regexp.MustCompile(`^(?:sha\d+:|v?\d+\.\d+\.\d+(?:$|[^.\d])|[\w-]*\.service\b|[\w.-]+\.gserviceaccount\.com|[0-9a-f]{6,8}(?:$|[^\w.:/-]))`)
)

// loginsIn takes whatever precedes an at sign for a login or a mailbox. A password may hold any character, another
// at sign included.
func loginsIn(text string) []span {
	if !strings.Contains(text, "@") {
		return nil
	}
	var spans []span
	for _, at := range upToAtSign.FindAllStringIndex(text, -1) {
		start, end := at[0], at[1]-1
		for end > start && notAHost.MatchString(text[end+1:]) {
			end = start + strings.LastIndex(text[start:end], "@")
		}
		if end <= start {
			continue
		}
		start += loginStart(text[start:end])
		if login := text[start:end]; login != "" && login != "git" && login != Withheld {
			spans = append(spans, span{start, end})
		}
	}
	return spans
}

// loginStart skips the scheme, the path or the name of a field that comes before a login.
func loginStart(text string) int {
	start := 0
	if scheme := strings.Index(text, "://"); scheme >= 0 {
		start = scheme + len("://")
	}
	user, _, hasPassword := strings.Cut(text[start:], ":")
	separators := "=([{,"
	if !hasPassword && strings.Count(text, "/") > 1 { // with one slash, it may be Oracle's user/password
		separators += "/"
	}
	if strings.HasSuffix(user, Withheld) {
		return start + len(user) - len(Withheld)
	}
	return start + strings.LastIndexAny(user, separators) + 1
}

var (
	assignment = regexp.MustCompile(`([A-Za-z][\w.-]*)\\*["'\]]* ?(=>|:=|=|:|>| is) ?`)
	nextField  = regexp.MustCompile(`[;&,][A-Za-z][\w ]*=|</\w`)
	// verdicts are what prose says of a credential, in the place where the credential might stand.
	verdicts = strings.Fields("yes no true false null nil none empty required missing invalid incorrect wrong expired denied failed unset undefined eof set")
)

// assignedIn finds the values of fields with a credential's name, in any of the usual notations.
func assignedIn(text string) []span {
	if (!strings.ContainsAny(text, "=:>") && !strings.Contains(text, " is ")) || !mayNameCredential(text) {
		return nil
	}
	var spans []span
	for _, match := range assignment.FindAllStringSubmatchIndex(text, -1) {
		name, operator := text[match[2]:match[3]], text[match[4]:match[1]]
		if !NamesCredential(name) {
			continue
		}
		value, quoted := valueAt(text, match[1])
		inProse := !quoted && (operator == ": " || strings.HasPrefix(operator, " is"))
		if strings.EqualFold(strings.TrimRight(text[value.start:value.end], "'.,"), "null") {
			continue
		}
		if value.end > value.start && (!inProse || proseGivesValue(text, name, value)) {
			spans = append(spans, value)
		}
	}
	return spans
}

// proseGivesValue tells "password: swordfish" from "failed to fetch token: unexpected status".
func proseGivesValue(text, name string, value span) bool {
	word := strings.TrimRight(text[value.start:value.end], ".,;:)}]")
	isStatusCode := len(word) <= 3 && strings.Trim(word, "0123456789") == ""
	switch {
	case isStatusCode || slices.Contains(verdicts, strings.ToLower(word)) || strings.Contains(word, "://"):
		return false
	case strings.ContainsAny(word, "0123456789!@#$%^&*+="):
		return true
	default:
		endsClause := value.end == len(text) || strings.ContainsAny(text[value.end-1:value.end], ",;}") || text[value.end] == '\n'
		return endsClause && (namesPassword(name) || len(wordsOfName(name)) > 1)
	}
}

// valueAt returns the value that starts at a position: up to its closing quote, or else to a space or the next field.
// It is empty for one that has been withheld already.
func valueAt(text string, start int) (value span, quoted bool) {
	rest := text[start:]
	if opening := strings.TrimLeft(rest, `\`); opening != "" && (opening[0] == '"' || opening[0] == '\'') {
		quote := rest[:len(rest)-len(opening)+1]
		return span{start + len(quote), start + len(quote) + quotedLength(rest[len(quote):], quote)}, true
	}
	if end := strings.IndexAny(rest, " \t\n"); end >= 0 {
		rest = rest[:end]
	}
	if next := nextField.FindStringIndex(rest); next != nil {
		rest = rest[:next[0]]
	}
	if strings.Trim(rest, `"'.,;:)}]`) == strings.TrimSuffix(Withheld, ")") {
		return span{start, start}, false
	}
	return span{start, start + len(strings.TrimRight(rest, `"'`))}, false
}

// quotedLength passes over escaped quotes. A value that was cut short runs to the end.
func quotedLength(text, quote string) int {
	for at := range len(text) {
		if strings.HasPrefix(text[at:], quote) && (at == 0 || text[at-1] != '\\') {
			return at
		}
	}
	return len(text)
}

var (
	flagName = regexp.MustCompile(`(?:^|[\s"'\[,])(--?[A-Za-z][\w.-]*)`)
	// beforeValue is what stands between a flag and its value, in a command line or in a list of arguments.
	beforeValue = regexp.MustCompile(`^(?:["'], ?| +)`)
	// refusedValue is how Go's flag parsers name a value ahead of its flag.
	refusedValue = regexp.MustCompile(`invalid (?:argument|value) "((?:[^"\\]|\\.)*)" for (?:flag |"(?:-\w, )?)(--?[\w.-]+)`)
	portsOrPath  = regexp.MustCompile(`^(?:\d{1,5}(?::\d{1,5})?$|[-/.$])`)
	// passwordLetters are the short flags by which common clients take a password.
	passwordLetters = []string{"-p", "-P", "-a", "-w"}
	loginFlags      = []string{"-u", "-U", "--user", "--proxy-user"}
	// fileCommands have the same short flags, and no use for a password.
	fileCommands = []string{"mkdir", "cp", "ls"}
)

// flagValuesIn reads a command line that an error repeats.
func flagValuesIn(text string) []span {
	if !strings.Contains(text, "-") || !strings.ContainsAny(text, " ,") { // one of which parts a flag from its value
		return nil
	}
	var spans []span
	for _, match := range flagName.FindAllStringSubmatchIndex(text, -1) {
		before, gap := text[:match[0]], beforeValue.FindString(text[match[1]:])
		if gap == "" || slices.Contains(fileCommands, before[strings.LastIndexAny(before, " /'\"`")+1:]) {
			continue
		}
		if at, _ := valueAt(text, match[1]+len(gap)); passesCredential(text[match[2]:match[3]], text[at.start:at.end]) {
			spans = append(spans, at)
		}
	}
	for _, match := range refusedValue.FindAllStringSubmatchIndex(text, -1) {
		if passesCredential(text[match[4]:match[5]], text[match[2]:match[3]]) {
			spans = append(spans, span{match[2], match[3]})
		}
	}
	return spans
}

func passesCredential(flag, value string) bool {
	if value == "" || value == "is" || portsOrPath.MatchString(value) {
		return false
	}
	return NamesCredential(flag) || slices.Contains(passwordLetters, flag) || (slices.Contains(loginFlags, flag) && strings.ContainsAny(value, ":%"))
}

// passwordIn leaves out the user of a login.
func passwordIn(credential string) string {
	if _, password, found := strings.Cut(credential, ":"); found {
		return password
	}
	return credential
}

// piecesOf returns what is left of a password once a shell or a URL parser has cut it at its symbols.
func piecesOf(password string) []string {
	const shortestPiece = 3
	var pieces []string
	for piece := range strings.FieldsFuncSeq(password, func(r rune) bool { return r < 0x80 && !isLetter(byte(r)) && !isDigit(byte(r)) }) {
		if len(piece) >= shortestPiece {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}
