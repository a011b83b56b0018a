package search

// A Limit ends a search, which then answers with the best that it has found.
type Limit struct {
	Evaluations int
	Stop        func() bool // may be nil
	// Elapsed is the part of the time that has gone, from 0 to 1. It may be nil.
	Elapsed func() float64
}

func (l Limit) stopped() bool { return l.Stop != nil && l.Stop() }

// part returns a limit with a part of the evaluations.
func (l Limit) part(evaluations int) Limit {
	l.Evaluations = evaluations
	return l
}

// share is part with a like part of the time, from now, for work that must leave some for the next.
func (l Limit) share(evaluations int) Limit {
	if l.Elapsed == nil || evaluations <= 0 {
		return l.part(evaluations)
	}
	end := l.Elapsed() + float64(evaluations)/float64(l.Evaluations)
	return Limit{Evaluations: evaluations, Stop: func() bool { return l.stopped() || l.Elapsed() >= end }}
}
