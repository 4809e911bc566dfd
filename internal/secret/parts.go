package secret

import (
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// partsOf returns a value, and then whatever of it a message may repeat alone.
func partsOf(name, value string) []part {
	whole := part{value, treatmentOf(name, value)}
	parts := []part{whole}
	add := func(more ...part) {
		for _, p := range more {
			if p.text != "" && !slices.Contains(parts, p) {
				parts = append(parts, p)
			}
		}
	}
	if whole.treatment == credential {
		add(credentialParts(value)...)
	}
	if strings.ContainsAny(value, "=:@ \n") {
		for _, at := range credentialsIn(value) {
			if found := passwordIn(value[at.start:at.end]); !strings.HasPrefix(found, "$") && !isPath(found) {
				add(credentialParts(found)...)
			}
		}
	}
	if field, assigned, found := strings.Cut(value, "="); found && !strings.ContainsAny(field, " \n") {
		assigned = strings.Trim(assigned, `"'`)
		add(part{assigned, treatmentOf(field, assigned)})
	}
	if whole.treatment != compared && strings.ContainsAny(value, "\"\\\n\t") { // as a program would quote it
		add(part{strings.Trim(strconv.Quote(value), `"`), whole.treatment})
	}
	return parts
}

// credentialParts allows for a program that decodes a password, or cuts it at a symbol or a line's end.
func credentialParts(value string) []part {
	parts := []part{{value, credential}}
	decoded, err := url.PathUnescape(value)
	if err != nil {
		decoded = value
	}
	parts = append(parts, part{decoded, credential})
	for _, piece := range piecesOf(decoded) {
		switch {
		case piece == value:
		case isPlainWord(piece) || strings.Trim(piece, "0123456789") == "":
			parts = append(parts, part{piece, credentialWord})
		default:
			parts = append(parts, part{piece, credential})
		}
	}
	return parts
}

var (
	switches = []string{"true", "false", "yes", "no", "on", "off", "none"}
	// fileOrHost matches config.yaml, conf/app.toml, db.example.com and db:5432.
	fileOrHost = regexp.MustCompile(`^(?:[\w./-]+\.[a-z]{2,10}(?::\d{2,5})?|[a-z][a-z0-9.-]*:\d{2,5})$`)
	oneFlag    = regexp.MustCompile(`^--?[A-Za-z][\w.-]*(?:$|=)`)
)

// treatmentOf leaves readable what is plainly a name or a setting. To mask every "true", "80" and "start" would
// make messages useless.
func treatmentOf(name, value string) treatment {
	const shortestWord, shortestNumber = 3, 6
	switch {
	case slices.Contains(switches, strings.ToLower(value)) || isPath(value):
		return compared
	case NamesCredential(name) && !strings.HasPrefix(value, "--"):
		return credential
	case strings.Trim(value, "0123456789.") == "" && (len(value) < shortestNumber || strings.Contains(value, ".")):
		return compared
	case len(value) < shortestWord || (name == "" && isProse(value)): // a subcommand, or a message to print
		return compared
	case isPlainWord(value):
		return settingWord
	case oneFlag.MatchString(value) && (value[1] == '-' || strings.Contains(value, "=")) && !strings.Contains(value, " "):
		return compared // its own value is a part
	case !strings.Contains(value, "://") && fileOrHost.MatchString(value):
		return compared
	default:
		return setting
	}
}

// isPath tells a path from a key in base64, which may begin with a slash too.
func isPath(value string) bool {
	rooted := strings.HasPrefix(value, "/") || strings.HasPrefix(value, "./") || strings.HasPrefix(value, "../")
	return rooted && !strings.ContainsAny(value, " \n=+@:?") && len(randomWordsIn(value)) == 0
}

func isProse(value string) bool {
	if !strings.Contains(value, " ") {
		return isPlainWord(strings.ReplaceAll(value, "-", ""))
	}
	return !strings.ContainsAny(value, ";|&$\n\"'=") && !strings.Contains(value, " -")
}

// flagsIn returns the names of the flags in a value. A password may begin with a dash, and is none.
func flagsIn(name, value string) []string {
	const longestFlag = 63
	var flags []string
	for word := range strings.FieldsFuncSeq(value, func(r rune) bool { return unicode.IsSpace(r) || r == ';' || r == '&' || r == ',' }) {
		if flag, _, _ := strings.Cut(word, "="); len(flag) > 1 && len(flag) <= longestFlag && flag[0] == '-' {
			flags = append(flags, flag)
		}
	}
	if len(flags) > 0 && treatmentOf(name, value) == credential {
		return nil
	}
	return flags
}
