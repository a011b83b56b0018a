package review

import (
	"context"
	"time"

	"hex/bot"
	"hex/hexgame"
)

// A View is the best few moves of a position. Its slices are shared, and must not be changed.
type View struct {
	bot.Analysis
	// Depth is how far the engine has looked, from 1 to MaxDepth.
	Depth int
}

// MaxDepth is the furthest that a View looks.
const MaxDepth = len(depths)

const candidates = 4

// depths has the work for each depth, and a time that only a slow or overloaded machine reaches.
var depths = [...]struct {
	effort
	time time.Duration
}{
	{effort{evaluations: 400, positions: 40}, 250 * time.Millisecond},
	{effort{evaluations: 3000, positions: 400}, 2 * time.Second},
	{effort{evaluations: 12000, positions: 1500}, 5 * time.Second},
}

// Seen returns the deepest view of a position that is remembered.
func (a *Analyst) Seen(pos hexgame.Position) (View, bool) { return a.views.Get(keyOfPosition(pos)) }

// Look returns a view of at least the given depth, from 1 to MaxDepth, of a position that nobody has won.
func (a *Analyst) Look(ctx context.Context, pos hexgame.Position, depth int) (View, error) {
	if seen, ok := a.Seen(pos); ok && seen.Depth >= depth {
		return seen, nil
	}
	d := depths[depth-1]
	e := d.on(pos.Size())
	found, err := a.engine.Analyse(ctx, pos, bot.AnalyseOptions{
		Candidates: candidates, Evaluations: e.evaluations, Positions: e.positions, Time: d.time, Now: a.now,
	})
	if err != nil {
		return View{}, err
	}
	view := View{Analysis: found, Depth: depth}
	if seen, _ := a.Seen(pos); seen.Depth < depth { // a deeper search may have ended meanwhile
		a.views.Add(keyOfPosition(pos), view)
	}
	return view, nil
}

// CanDeepen reports whether there is more to find.
func (v View) CanDeepen() bool {
	for _, c := range v.Candidates {
		if c.Winner == hexgame.Nobody {
			return v.Depth < MaxDepth
		}
	}
	return false
}
