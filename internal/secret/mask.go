package secret

import (
	"encoding/base64"
	"encoding/binary"
	"regexp"
	"slices"
	"strings"
)

// Mask finds withheld values in a text, whatever surrounds them. Its zero value knows none.
type Mask struct {
	// IsPublic, if it is set, reports whether an object has a word for its name. Such a word is no secret, even where
	// someone has made it a password.
	IsPublic func(word string) bool

	// values is by the hash of their head.
	values map[uint64]value
	// later add more, before the first text is looked at.
	later []func()
}

type value struct {
	length int
	treatment
}

// Add makes the Mask look for the value of a stand-in.
func (m *Mask) Add(standIn string) {
	for word := range strings.FieldsSeq(standIn) {
		how := treatment(word[0])
		decoded, err := base64.RawStdEncoding.DecodeString(word[1:])
		if !slices.Contains(sought, how) || err != nil || len(decoded) != 8 {
			continue
		}
		if m.values == nil {
			m.values = map[uint64]value{}
		}
		d := sum(binary.BigEndian.Uint64(decoded))
		known := m.values[d.hash()]
		if slices.Index(sought, known.treatment) > slices.Index(sought, how) {
			how = known.treatment
		}
		m.values[d.hash()] = value{max(known.length, d.length()), how}
	}
}

// AddLater puts off a function that adds values until there is a text to mask. Most logs have none.
func (m *Mask) AddLater(add func()) { m.later = append(m.later, add) }

// known returns all the values, with those that were put off.
func (m *Mask) known() map[uint64]value {
	for len(m.later) > 0 {
		add := m.later[0]
		m.later = m.later[1:]
		add()
	}
	return m.values
}

// AddCredentialsOf makes the Mask look for the credentials that another knows, and not for its settings.
func (m *Mask) AddCredentialsOf(other *Mask) {
	for hash, known := range other.known() {
		if known.treatment != credential && known.treatment != credentialWord {
			continue
		}
		if m.values == nil {
			m.values = map[uint64]value{}
		}
		m.values[hash] = known
	}
}

// Apply replaces each value in a text. It leaves a setting that is exactly one of the names.
func (m *Mask) Apply(text string, names ...string) string {
	var spans []span
	for _, found := range m.find(text) {
		switch found.treatment {
		case settingWord, setting:
			if slices.Contains(names, text[found.start:found.end]) {
				continue
			}
		}
		if found.treatment == setting || found.treatment == credential || standsAsValue(text, found.span) {
			spans = append(spans, found.span)
		}
	}
	return hide(text, spans)
}

// MayShow reports whether a name that was taken from free text may be repeated. Either an object confirms it, or it
// reads as a name and is no part of a credential.
func (m *Mask) MayShow(name string) bool {
	if m.isPublic(name) {
		return true
	}
	return Scrub(name) == name && !slices.ContainsFunc(m.find(name), func(found occurrence) bool {
		return found.treatment == credential || (found.treatment == credentialWord && found.span == span{0, len(name)})
	})
}

func (m *Mask) isPublic(word string) bool { return m.IsPublic != nil && m.IsPublic(word) }

type occurrence struct {
	span
	treatment
}

func (m *Mask) find(text string) []occurrence {
	if len(m.known()) == 0 {
		return nil
	}
	var all []occurrence
	for start := range len(text) {
		hash := uint64(fnvOffset)
		for end := start + 1; end <= min(len(text), start+head); end++ {
			hash = (hash ^ uint64(text[end-1])) * fnvPrime
			known, ok := m.values[hash>>(64-hashBits)]
			if !ok || (known.length < short && (isWordByte(text, start-1) || isWordByte(text, end))) {
				continue
			}
			at := span{start, min(len(text), start+known.length)}
			if !m.isPublic(text[at.start:at.end]) {
				all = append(all, occurrence{at, known.treatment})
			}
		}
	}
	return all
}

var (
	opensValue  = regexp.MustCompile("(?:[\"'`‘“]\\W?|[=:])$")
	closesValue = regexp.MustCompile("^(?:$|\\W?[\"'`’”]|[,;&)}\\]])")
)

// standsAsValue reports whether a text quotes a word or assigns it, and does not merely use it.
func standsAsValue(text string, word span) bool {
	before, after := text[max(0, word.start-4):word.start], text[word.end:]
	switch {
	case strings.HasSuffix(before, "="):
		return !isWordByte(text, word.end)
	case strings.HasSuffix(before, " "):
		return strings.HasSuffix(before, ": ") && after == ""
	default:
		return opensValue.MatchString(before) && closesValue.MatchString(after)
	}
}

func isWordByte(text string, at int) bool {
	return at >= 0 && at < len(text) && (isLetter(text[at]) || isDigit(text[at]))
}
