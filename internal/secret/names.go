package secret

import (
	"slices"
	"strings"
)

var (
	// passwordEndings also match a name that is written as one word, such as PGPASSWORD or requirepass.
	passwordEndings = []string{"password", "passwd", "passphrase", "pass", "pwd"}
	tokenEndings    = []string{"secret", "secrets", "token", "apikey", "accesskey", "secretkey", "credential", "credentials", "creds"}
	// lastWords name a credential only at the end: AUTH_MODE and SEED_NODES hold none.
	lastWords = []string{"auth", "authorization", "cookie", "pin", "otp", "psk", "salt", "seed", "mnemonic", "sig", "signature"}
	// descriptors end the name of something about a credential, which is not the credential.
	descriptors = []string{
		"name", "names", "namespace", "ref", "file", "path", "dir", "url", "uri", "host", "port", "endpoint", "mode", "type", "store", "provider",
		"enabled", "required", "policy", "length", "ttl", "timeout", "expiry", "expiration", "error", "exception", "failed", "found", "missing",
	}
	// lookupKeys qualify a key that finds something, and unlocks nothing.
	lookupKeys = []string{"topology", "label", "taint", "partition", "sort", "primary", "foreign", "cache", "routing", "object", "config", "public"}
)

// credentialWords has a piece of every name that NamesCredential accepts.
var credentialWords = slices.Concat(passwordEndings, tokenEndings, lastWords, []string{"key", "pw"})

// mayNameCredential spares most texts a closer look, which is a third of the time that a first list takes.
func mayNameCredential(text string) bool {
	lower := strings.ToLower(text)
	return slices.ContainsFunc(credentialWords, func(word string) bool { return strings.Contains(lower, word) })
}

// NamesCredential reports whether a variable, a flag or a field of this name would hold a credential.
func NamesCredential(name string) bool {
	if !mayNameCredential(name) {
		return false
	}
	words := wordsOfName(name)
	if len(words) == 0 {
		return false
	}
	last := words[len(words)-1]
	switch {
	case slices.Contains(descriptors, last):
		return false
	case last == "key" && len(words) > 1:
		return !slices.Contains(lookupKeys, words[len(words)-2])
	case last == "key":
		return name == "KEY" || name == "--key" // in prose, it is the key of a map
	default:
		return slices.Contains(lastWords, last) || namesPassword(name) || anyEndsIn(words, tokenEndings)
	}
}

// namesPassword is narrower: prose often speaks of a token or a Secret without giving one.
func namesPassword(name string) bool {
	words := wordsOfName(name)
	return slices.Contains(words, "pw") || (anyEndsIn(words, passwordEndings) && !slices.Contains(words, "bypass"))
}

func anyEndsIn(words, endings []string) bool {
	for _, word := range words {
		if slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(word, ending) }) {
			return true
		}
	}
	return false
}

// wordsOfName splits DB_PASS, db.pass and dbPass alike.
func wordsOfName(name string) []string {
	var words []string
	for _, segment := range segmentsOf(name) {
		if isLetter(segment[0]) {
			words = append(words, strings.ToLower(segment))
		}
	}
	return words
}
