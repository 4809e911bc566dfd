package logparse

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/whystuck/whystuck/internal/pattern"
	"github.com/whystuck/whystuck/internal/rules"
)

// maxWordings bounds the different records of one read that are tried against the rules.
const maxWordings = 64

// Serving adds the next part of the log of a program that serves to what was read before. Lines that the kubelet has
// stamped are counted once, however the parts overlap. started and now bound the times of the others.
func (r Reader) Serving(before Activity, output string, started, now time.Time) Activity {
	activity := before
	activity.Errors = slices.Clone(before.Errors)
	records, through := datedRecords(output, before.Through, started, now)
	activity.Through = cmp.Or(through, before.Through)
	activity.Listens = cmp.Or(listensIn(records), before.Listens)

	errors := r.errorsIn(records)
	cut := strings.Count(output, "\n") >= cmp.Or(r.Lines, ServingLines)-1
	activity.Cut = before.Cut || (cut && before.Through.IsZero())
	// block has the wordings in which the latest failure has been told so far, as by an exception and its cause.
	var block []*Recurring
	for at, next := range records {
		if next.status != 0 && !next.probe {
			activity.Requests.add(next.status, next.at)
		}
		switch found := errors[at]; {
		case found == nil:
			if block = nil; next.showsWork() {
				activity.work(next.at)
			}
		case len(block) > 0 && block[0].SameAs(*found) && !slices.Contains(block, found) && !next.prefixed:
			block = append(block, found)
		default:
			occurrence := *found
			occurrence.Count, occurrence.First, occurrence.Last, occurrence.FromStart = 1, next.at, next.at, cut && at < len(records)/5
			activity.note(occurrence)
			block = []*Recurring{found}
		}
	}
	return activity
}

func (r record) showsWork() bool {
	return !r.probe && r.status < firstServerError && (r.weight == progress || r.weight == unmarked)
}

// datedRecords leaves out the lines that the kubelet stamped at or before a time. through is that of the last line.
func datedRecords(output string, after, started, now time.Time) (records []record, through time.Time) {
	j := joiner{records: make([]record, 0, min(ServingLines, strings.Count(output, "\n")+1))}
	var zoneless []int
	const maxDetails = 8
	zoned, datedAt := true, -1
	for line := range strings.Lines(strings.ToValidUTF8(output, "?")) {
		stamp, line := cutKubeletStamp(line)
		stamped := !stamp.IsZero()
		if line = cleaned(line); stamped {
			if through = stamp; !through.After(after) {
				continue
			}
		}
		count := len(j.records)
		if j.add(line); len(j.records) == count {
			continue
		}
		added := &j.records[count]
		if !stamped {
			if own, hasZone := timeOf(line, now); !own.IsZero() && (added.prefixed || added.request || added.weight < failure) {
				through, zoned, datedAt = own, hasZone, count
			}
		}
		// A line without a time of its own has that of the error whose details it gives, and otherwise none.
		if stamped || datedAt == count || (datedAt >= 0 && count-datedAt <= maxDetails && j.records[datedAt].weight >= warning) {
			if added.at = through; !zoned {
				zoneless = append(zoneless, count)
			}
		}
		if added.request || added.structured || (added.prefixed && added.weight < failure) {
			added.status = statusOf(line)
			added.outcome = cmp.Or(added.outcome, proxyOutcome(line, added.status))
			added.probe = (added.request || added.status != 0) && healthCheck.Matches(line)
		}
	}
	if len(zoneless) > 0 {
		offset := zoneOffset(j.records[zoneless[len(zoneless)-1]].at, started, now)
		for _, at := range zoneless {
			j.records[at].at = j.records[at].at.Add(-offset)
		}
		through = through.Add(-offset)
	}
	markErrorsOfRequests(j.records)
	return j.records, through
}

// errorsIn returns the error that each record tells of, or nil. Records of one wording share theirs. It goes up from
// the end, so that the latest are read where there are too many.
func (r Reader) errorsIn(records []record) []*Recurring {
	errors, known := make([]*Recurring, len(records)), map[string]*Recurring{}
	for at := range slices.Backward(records) {
		if records[at].outcome != "" {
			records[at].text, records[at].weight = records[at].outcome, failure
		}
		if !records[at].mayComplain() {
			continue
		}
		wording := wordingOf(records[at].text)
		if !records[at].prefixed && at > 0 && records[at-1].weight >= failure { // which may name whom it called
			wording += wordingOf(records[at-1].text)
		}
		found, read := known[wording]
		if !read && len(known) < maxWordings {
			found = r.recurring(records, at)
			known[wording] = found
		}
		errors[at] = found
	}
	return errors
}

// These make a record of any level worth reading: a loop of retries may log at any.
var (
	callWords = pattern.AnyOf(`(?i)refused|unreachable|timed out|timeout|no such host|unable ?to|could not|no live|resol[vu]|exception|error`)
	errno     = regexp.MustCompile(`\bE[A-Z]{5,}`)
)

func (r record) mayComplain() bool {
	switch {
	case r.weight == warning || r.weight >= failure:
		return true
	case r.weight == unmarked && unmarkedRefusal.MatchString(r.text):
		return true
	default:
		return r.weight > noise && (callWords.Matches(r.text) || (strings.Contains(r.text, "E") && errno.MatchString(r.text)))
	}
}

// unmarkedRefusal is how Redis begins an error, which its clients print as it is.
var unmarkedRefusal = regexp.MustCompile(`\b(?:OOM|READONLY|NOAUTH|WRONGPASS|MISCONF|ERR)\b`)

var keySeed = maphash.MakeSeed()

// recurring returns nil for a record that tells of no failure.
func (r Reader) recurring(records []record, at int) *Recurring {
	read := r.read(records, at)
	found := &Recurring{
		Exception:   exceptionIn(r.masked(read.text)),
		Minor:       read.weight < unmarked && !read.request,
		Dispensable: telemetry.Matches(read.text) || doesWithout.Matches(read.text),
	}
	switch {
	case read.is(rules.Harmless):
		return nil
	case read.strength == known:
		found.Match = r.recognise(read, related(records, read, nil))
		found.key = maphash.String(keySeed, fmt.Sprint(found.Class, found.Address, found.Access, found.Summary))
	case read.weight >= failure:
		found.Match = r.paraphrase(read, nil)
		if address := calleeIn([]string{r.masked(read.text)}); r.Mask.MayShow(address.Host) {
			found.Address = address
		}
		found.key = maphash.String(keySeed, fmt.Sprint(found.Address, cmp.Or(found.Exception, withoutDigits(found.Line))))
	default:
		return nil
	}
	return found
}

// doesWithout is how a program says that what failed is optional.
var doesWithout = pattern.AnyOf(`(?i)using (?:the )?default|fall(?:ing|s)? ?back|\boptional\b|(?:continu|serv|proceed)\w+ without`)

var addressInWord = regexp.MustCompile(`[a-z]\S*:\d{2,5}\b|\d\.\d+\.\d+\.\d+:\d`)

// wordingOf takes out of a text the numbers and ids that differ from one request to the next, and leaves its addresses.
func wordingOf(text string) string {
	var wording strings.Builder
	for word := range strings.FieldsSeq(text) {
		first := strings.IndexFunc(word, unicode.IsDigit)
		isName := first < 0 || first == strings.LastIndexFunc(word, unicode.IsDigit) && first > 0 && !strings.ContainsAny(word, "/[")
		if isName || (strings.Contains(word, ":") && !strings.Contains(word, "->") && addressInWord.MatchString(word)) {
			host, _, _ := strings.Cut(strings.Replace(word, "//", "", 1), "/")
			wording.WriteString(host)
		}
		wording.WriteByte(' ')
	}
	return wording.String()
}

func withoutDigits(text string) string { return wordWithDigit.ReplaceAllString(text, "") }
