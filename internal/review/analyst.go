package review

import (
	"context"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"hex/bot"
	"hex/hexgame"
)

// An Engine searches; a [bot.Pool] is one.
type Engine interface {
	Assess(context.Context, hexgame.Position, bot.AssessOptions) (bot.Assessment, error)
	Analyse(context.Context, hexgame.Position, bot.AnalyseOptions) (bot.Analysis, error)
	Solve(context.Context, hexgame.Position, bot.SolveOptions) (bot.Solution, error)
}

// An effort is the work to spend on one position of an 11×11 board. It is
// counted, not timed, so that a shared link shows everybody the same analysis.
type effort struct{ evaluations, positions int }

var (
	eachMove   = effort{evaluations: 128, positions: 50}
	closerLook = effort{evaluations: 1000, positions: 300}
)

const (
	// searchTime only matters on a machine that is slow or overloaded.
	searchTime = 2 * time.Second
	// clearChance is the chance beyond which a proof is worth a try.
	clearChance = 0.85
)

// How much an Analyst remembers.
const (
	keptGames    = 500
	keptVerdicts = 5000
	keptViews    = 2000
)

// on scales an effort down for boards whose positions cost more.
func (e effort) on(size int) effort {
	const usual = 11 * 11
	cells := max(size*size, usual)
	return effort{e.evaluations * usual / cells, e.positions * usual / cells}
}

// An Analyst judges positions and games, and remembers the latest, so
// that stepping through a game costs nothing more. It is safe for concurrent use.
type Analyst struct {
	engine   Engine
	now      func() time.Time
	games    *lru.Cache[gameKey, partial]
	mistakes *lru.Cache[sideKey, []Miss]
	// verdicts spare a game that has gained or lost a move from being searched again.
	verdicts *lru.Cache[verdictKey, Verdict]
	views    *lru.Cache[positionKey, View]
}

// NewAnalyst returns an analyst that searches with the engine.
func NewAnalyst(engine Engine, now func() time.Time) *Analyst {
	return &Analyst{
		engine: engine, now: now,
		games: newCache[gameKey, partial](keptGames), mistakes: newCache[sideKey, []Miss](keptGames),
		verdicts: newCache[verdictKey, Verdict](keptVerdicts), views: newCache[positionKey, View](keptViews),
	}
}

func newCache[K comparable, V any](size int) *lru.Cache[K, V] {
	cache, _ := lru.New[K, V](size) // it fails only for a size below 1
	return cache
}

// Advise judges the position of a game that is not over.
func (a *Analyst) Advise(ctx context.Context, game hexgame.Game) (Verdict, error) {
	return a.judge(ctx, game.Position(), closerLook)
}

// recall is judge, unless the position has been judged with the same effort.
func (a *Analyst) recall(ctx context.Context, pos hexgame.Position, e effort) (Verdict, error) {
	key := verdictKey{keyOfPosition(pos), e}
	if v, known := a.verdicts.Get(key); known {
		return v, nil
	}
	v, err := a.judge(ctx, pos, e)
	if err == nil {
		a.verdicts.Add(key, v)
	}
	return v, err
}

func (a *Analyst) judge(ctx context.Context, pos hexgame.Position, e effort) (Verdict, error) {
	if pos.Winner() != hexgame.Nobody {
		return proved(pos.Winner(), hexgame.Move{}), nil
	}
	e = e.on(pos.Size())
	options := bot.AssessOptions{Evaluations: e.evaluations, Time: searchTime, Now: a.now}
	opinion, err := a.engine.Assess(ctx, pos, options)
	v := Verdict{Chance: opinion.Chance, Winner: opinion.Winner, Best: opinion.Best}
	if pos.Turn() == hexgame.Second {
		v.Chance = 1 - v.Chance
	}
	_, v.stored = bot.OpeningOf(pos)
	v.stored = v.stored || pos.Stones() == 0 && pos.Turn() == hexgame.First
	if err != nil || v.stored || e.positions == 0 || max(v.Chance, 1-v.Chance) < clearChance {
		return v, err
	}
	return a.prove(ctx, pos, v, e.positions)
}

// prove returns v itself if the solver gets nowhere.
func (a *Analyst) prove(ctx context.Context, pos hexgame.Position, v Verdict, positions int) (Verdict, error) {
	solution, err := a.solve(ctx, pos, positions)
	switch {
	case err != nil || solution.Winner == hexgame.Nobody:
		return v, err
	case solution.Winner == pos.Turn() && !slices.Contains(solution.WinningMoves, v.Best) && !winsAtOnce(pos, v.Best):
		v.Best = solution.WinningMoves[0]
	}
	return proved(solution.Winner, v.Best), nil
}

func (a *Analyst) solve(ctx context.Context, pos hexgame.Position, positions int) (bot.Solution, error) {
	return a.engine.Solve(ctx, pos, bot.SolveOptions{Positions: positions, Time: searchTime, Now: a.now})
}

func winsAtOnce(pos hexgame.Position, m hexgame.Move) bool {
	next, err := pos.Play(m)
	return err == nil && next.Winner() != hexgame.Nobody
}
