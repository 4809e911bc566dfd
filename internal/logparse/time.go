package logparse

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// cutKubeletStamp takes off the time that the kubelet puts before each line when it is asked to. It is zero if there is none.
func cutKubeletStamp(line string) (at time.Time, rest string) {
	const fraction, zone = len("2006-01-02T15:04:05"), len("2006-01-02T15:04:05.000000000")
	stamp, rest, found := strings.Cut(line, " ")
	// A program's own time seldom has all nine digits.
	if !found || len(stamp) <= zone || stamp[fraction] != '.' || !strings.ContainsAny(stamp[zone:zone+1], "Z+-") {
		return time.Time{}, line
	}
	at, err := time.Parse(time.RFC3339Nano, stamp)
	if err != nil {
		return time.Time{}, line
	}
	return at, rest
}

// timeForms are the ways in which programs write the time. Each captures the date, the time of day and the zone.
var timeForms = []struct {
	pattern    *regexp.Regexp
	dateLayout string
}{
	{regexp.MustCompile(`(\d{4}[-/]\d\d[-/]\d\d)(?:T| - | )(\d\d:\d\d:\d\d)[.,\d]*(Z| UTC| ?[+-]\d\d:?\d\d)?`), "2006 01 02"},
	{regexp.MustCompile(`(\d\d[-/ ][A-Z][a-z]{2}[-/ ]\d{4})[: ](\d\d:\d\d:\d\d)[.\d]*( UTC| [+-]\d{4})?`), "02 Jan 2006"},
	{regexp.MustCompile(`^[IWEF](\d{4}) (\d\d:\d\d:\d\d)()`), "0102"},
}

var (
	timeField  = regexp.MustCompile(`(?i)"(?:@?t|ts|@?time(?:stamp)?|datetime|asctime|start_time|StartUTC)":\s*(?:\{"\$date":)?"?`)
	epoch      = regexp.MustCompile(`^1\d{9}`)
	separators = strings.NewReplacer("-", " ", "/", " ")
	plainZone  = strings.NewReplacer(":", "", " ", "", "UTC", "Z")
)

// timeOf returns the time that a program gives a line, or zero. One without a zone is read as UTC, and is not zoned.
func timeOf(line string, now time.Time) (at time.Time, zoned bool) {
	const within = 90
	if strings.HasPrefix(line, "{") {
		field := timeField.FindStringIndex(line)
		if field == nil {
			return at, false
		}
		line = line[field[1]:]
		if seconds, err := strconv.ParseInt(epoch.FindString(line), 10, 64); err == nil {
			return time.Unix(seconds, 0), true
		}
	}
	line = line[:min(len(line), within)]
	if !strings.Contains(line, ":") {
		return at, false
	}
	for _, form := range timeForms {
		match := form.pattern.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		zone := plainZone.Replace(match[3])
		at, err := time.Parse(form.dateLayout+" 15:04:05 Z0700", separators.Replace(match[1])+" "+match[2]+" "+cmp.Or(zone, "Z"))
		if err == nil && at.Year() == 0 {
			at = at.AddDate(now.Year(), 0, 0)
		}
		return at, zone != ""
	}
	return at, false
}

// zoneOffset guesses the zone of a log whose last line would otherwise be from the future, or from before its pod.
func zoneOffset(last, started, now time.Time) time.Duration {
	const savingTakes, zoneStep, furthestZone = 10 * time.Minute, 30 * time.Minute, 15 * time.Hour
	ahead := last.Sub(now.Add(savingTakes))
	if ahead.Abs() > furthestZone || (ahead <= 0 && !last.Before(started)) {
		return 0
	}
	return time.Duration(math.Ceil(float64(ahead)/float64(zoneStep))) * zoneStep
}
