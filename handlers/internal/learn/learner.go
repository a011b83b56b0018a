package learn

import (
	"net/url"
	"slices"
	"strings"

	"hex/handlers/internal/device"
	"hex/handlers/internal/web"
	"hex/internal/learn"
	"hex/internal/words"
)

// A learner is what a request's address and cookies say on any page under /learn.
type learner struct {
	r          *web.Request
	say        words.Voice
	progress   learn.Progress
	unreadable bool
}

func loadLearner(r *web.Request) *learner {
	l := &learner{r: r, say: r.Voice(web.Look.Read(r.Query))}
	if !l.choseLook() {
		l.say.Look = r.Recent().Look
	}
	l.unreadable = web.IsUnreadable(r.LoadCookie(device.ProgressCookie, &l.progress))
	return l
}

func (l *learner) choseLook() bool { return l.r.Query.Get(web.Look.Name) != "" }

// link returns the address of a path with the given pairs, keeping a look that was chosen.
func (l *learner) link(path string, pairs ...string) string {
	if l.choseLook() {
		pairs = append(pairs, web.Look.Pair(l.say.Look))
	}
	return (&url.URL{Path: path, RawQuery: strings.Join(pairs, "&")}).String()
}

// unsolvedPuzzleAfter goes round from the last puzzle to the first. It returns nil if all are solved.
func (l *learner) unsolvedPuzzleAfter(number int) *learn.Puzzle {
	all := learn.Puzzles()
	for _, p := range slices.Concat(all[number:], all[:number]) {
		if !l.progress.Has(p.ID) && p.Number != number {
			return p
		}
	}
	return nil
}
