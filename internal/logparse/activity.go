package logparse

import (
	"cmp"
	"slices"
	"time"

	"github.com/whystuck/whystuck/internal/hostport"
)

// maxRecurring bounds the different errors that are kept of one log.
const maxRecurring = 6

// Activity is all that is kept of the log of a program that serves. Its zero value is that of an empty log.
type Activity struct {
	Errors   []Recurring
	Requests Requests
	// Listens is where the program last said that it accepts connections.
	Listens hostport.Address
	// Worked counts the records that show the program at work, and WorkedAt is the time of the last.
	Worked   int
	WorkedAt time.Time
	// Through is the time of the last line. Like all times here, it is zero where the log has none.
	Through time.Time
	// Cut is set if the log was too long to be read from its start.
	Cut bool
}

// Calm reports whether every error has given way, and none of the latest requests has failed.
func (a Activity) Calm() bool {
	return a.Requests.recent == 0 && !slices.ContainsFunc(a.Errors, func(found Recurring) bool { return !found.GaveWay() })
}

// Recurring is one error, and how it has repeated since it last gave way to success.
type Recurring struct {
	Match
	// Exception is the type of the innermost one that it names.
	Exception   string
	Count       int
	First, Last time.Time
	// FromStart is set if it may have begun before the part of the log that was read.
	FromStart bool
	// Minor is set if the program does not log it as an error.
	Minor bool
	// Dispensable is set if what is lost is telemetry, or the program says that it does without.
	Dispensable bool

	// key tells it from the other errors.
	key uint64
	// between counts the records of work from its first to its last, and after those since, the last of them at workedAt.
	between, after int
	workedAt       time.Time
}

// SameAs reports whether two errors are the same, in one log or in two.
func (r Recurring) SameAs(other Recurring) bool { return r.key == other.key }

// Repeated reports whether it is more than a slip.
func (r Recurring) Repeated() bool { return r.Count >= 3 }

// Dense reports whether it is a large part of what the program does, and not one call in many.
func (r Recurring) Dense() bool { return r.Count >= 5 && r.between <= 10*r.Count }

// WouldShowIn reports whether another log, which is known not to have it, is long enough for that to be no chance.
func (r Recurring) WouldShowIn(other Activity) bool {
	const leastWork, leastExpected = 10, 5
	return len(other.Errors) < maxRecurring && other.Worked >= leastWork && other.Worked*r.Count >= leastExpected*r.between
}

// Interval is the mean time from one to the next, or zero if that is not known.
func (r Recurring) Interval() time.Duration {
	if r.First.IsZero() || r.Count < 2 {
		return 0
	}
	return r.Last.Sub(r.First) / time.Duration(r.Count-1)
}

// GaveWay reports whether the program has since worked for clearly longer than it used to between two of them.
func (r Recurring) GaveWay() bool {
	const factor, leastRecords, leastUndated, leastTime = 4, 3, 10, 30 * time.Second
	if r.Last.IsZero() || r.workedAt.IsZero() {
		return r.after > max(factor*r.between/r.Count, leastUndated)
	}
	return r.after >= leastRecords && r.workedAt.Sub(r.Last) > max(factor*r.Interval(), leastTime)
}

func (a *Activity) work(at time.Time) {
	a.Worked, a.WorkedAt = a.Worked+1, cmp.Or(at, a.WorkedAt)
	for i := range a.Errors {
		a.Errors[i].after, a.Errors[i].workedAt = a.Errors[i].after+1, at
	}
}

// note counts one more of an error. The latest is then the last in Errors.
func (a *Activity) note(latest Recurring) {
	if at := slices.IndexFunc(a.Errors, latest.SameAs); at >= 0 {
		if run := a.Errors[at]; run.goesOnWith(latest) {
			run.Count, run.Last, run.Minor = run.Count+1, latest.Last, run.Minor && latest.Minor
			if run.Last.IsZero() || run.First.IsZero() {
				run.First = run.Last
			}
			run.between, run.after = run.between+run.after, 0
			latest = run // whose wording stays, so that a Diagnosis does not change with each request
		}
		a.Errors = slices.Delete(a.Errors, at, at+1)
	}
	if len(a.Errors) == maxRecurring {
		least := slices.MinFunc(a.Errors, func(a, b Recurring) int { return a.worth() - b.worth() })
		a.Errors = slices.DeleteFunc(a.Errors, least.SameAs)
	}
	a.Errors = append(a.Errors, latest)
}

// goesOnWith reports whether the next of an error is of the same run.
func (r Recurring) goesOnWith(next Recurring) bool {
	const longestPause = 10 * time.Minute
	return (r.Last.IsZero() || next.Last.Sub(r.Last) < longestPause) && (!r.Repeated() || !r.GaveWay())
}

// worth ranks the errors to keep.
func (r Recurring) worth() int {
	const most = 5
	switch {
	case r.Repeated() && r.GaveWay():
		return 0
	case r.Certain():
		return most + min(r.Count, most)
	default:
		return min(r.Count, most)
	}
}
