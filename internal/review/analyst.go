package review

import (
	"context"
	"fmt"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"hex/bot"
	"hex/hexgame"
)

// An Engine searches; a [bot.Pool] is one.
type Engine interface {
	Assess(context.Context, hexgame.Position, bot.AssessOptions) (bot.Assessment, error)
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
	// proofReach is how many moves before a proved position the solver still tries.
	proofReach = 4
	keptGames  = 500
)

// on scales an effort down for boards whose positions cost more.
func (e effort) on(size int) effort {
	const usual = 11 * 11
	cells := max(size*size, usual)
	return effort{e.evaluations * usual / cells, e.positions * usual / cells}
}

// An Analyst judges positions and games, and remembers the latest games, so
// that stepping through one costs nothing more. It is safe for concurrent use.
type Analyst struct {
	engine Engine
	now    func() time.Time
	games  *lru.Cache[string, partial]
}

// A partial is an analysis as far as it has come. It goes from the last position to the first.
type partial struct {
	backward []Verdict
	finished bool
}

// NewAnalyst returns an analyst that searches with the engine.
func NewAnalyst(engine Engine, now func() time.Time) *Analyst {
	games, _ := lru.New[string, partial](keptGames) // it fails only for a size below 1
	return &Analyst{engine: engine, now: now, games: games}
}

// Advise judges the position of a game that is not over.
func (a *Analyst) Advise(ctx context.Context, game hexgame.Game) (Verdict, error) {
	return a.judge(ctx, game.Position(), closerLook)
}

func (a *Analyst) judge(ctx context.Context, pos hexgame.Position, e effort) (Verdict, error) {
	if pos.Winner() != hexgame.Nobody {
		return proved(pos.Winner(), hexgame.Move{}), nil
	}
	e = e.on(pos.Size())
	options := bot.AssessOptions{Evaluations: e.evaluations, Time: searchTime, Now: a.now}
	opinion, err := a.engine.Assess(ctx, pos, options)
	v := Verdict{Chance: opinion.Chance, Best: opinion.Best}
	if pos.Turn() == hexgame.Second {
		v.Chance = 1 - v.Chance
	}
	if err != nil || e.positions == 0 || max(v.Chance, 1-v.Chance) < clearChance {
		return v, err
	}
	return a.prove(ctx, pos, v, e.positions)
}

// prove returns v itself if the solver gets nowhere.
func (a *Analyst) prove(ctx context.Context, pos hexgame.Position, v Verdict, positions int) (Verdict, error) {
	solution, err := a.engine.Solve(ctx, pos, bot.SolveOptions{Positions: positions, Time: searchTime, Now: a.now})
	switch {
	case err != nil || solution.Winner == hexgame.Nobody:
		return v, err
	case solution.Winner == pos.Turn() && !slices.Contains(solution.WinningMoves, v.Best) && !winsAtOnce(pos, v.Best):
		v.Best = solution.WinningMoves[0]
	}
	return proved(solution.Winner, v.Best), nil
}

func winsAtOnce(pos hexgame.Position, m hexgame.Move) bool {
	next, err := pos.Play(m)
	return err == nil && next.Winner() != hexgame.Nobody
}

func keyOf(game hexgame.Game) string {
	start := game.Start()
	setup := fmt.Sprint(start.Owned(hexgame.First), start.Owned(hexgame.Second), start.Turn(), start.CanSwap())
	return fmt.Sprint(game.Rules(), setup, game.Moves(), game.Winner())
}

// Known returns a game's analysis if it has been made.
func (a *Analyst) Known(game hexgame.Game) (Analysis, bool) {
	s, _ := a.games.Get(keyOf(game))
	if !s.finished {
		return Analysis{}, false
	}
	return s.analysis(game), true
}

// Analyse judges every position of a game, and tells progress how many are
// done. After an error, another call goes on from where this one stopped.
func (a *Analyst) Analyse(ctx context.Context, game hexgame.Game, progress func(done int)) (Analysis, error) {
	key := keyOf(game)
	s, _ := a.games.Get(key)
	for !s.finished {
		progress(len(s.backward))
		var err error
		if len(s.backward) <= game.Ply() {
			s, err = a.stepBack(ctx, game, s)
		} else {
			s, err = a.finish(ctx, game, s)
		}
		if err != nil {
			return Analysis{}, err
		}
		a.games.Add(key, s)
	}
	return s.analysis(game), nil
}

// stepBack judges one more position. Proofs get harder towards the opening, so
// the solver is left out once it has failed a few times.
func (a *Analyst) stepBack(ctx context.Context, game hexgame.Game, s partial) (partial, error) {
	done, e := len(s.backward), eachMove
	isProved := func(v Verdict) bool { return v.Winner != hexgame.Nobody }
	if done >= proofReach && !slices.ContainsFunc(s.backward[done-proofReach:], isProved) {
		e.positions = 0
	}
	ply := game.Ply() - done
	pos := game.At(ply).Position()
	if done > 0 && s.backward[done-1].Winner == pos.Turn() {
		return s.with(proved(pos.Turn(), game.Moves()[ply])), nil
	}
	v, err := a.judge(ctx, pos, e)
	return s.with(v), err
}

func (s partial) with(v Verdict) partial {
	return partial{backward: append(slices.Clip(s.backward), v)}
}

// finish looks closer at the positions before and after the turning point,
// where a sound suggestion and a proof matter most.
func (a *Analyst) finish(ctx context.Context, game hexgame.Game, s partial) (partial, error) {
	closer := partial{backward: slices.Clone(s.backward), finished: true}
	turn, found := s.analysis(game).TurningPoint()
	if !found {
		return closer, nil
	}
	for _, ply := range []int{turn.Ply, turn.Ply - 1} {
		if v := &closer.backward[game.Ply()-ply]; v.Winner == hexgame.Nobody {
			var err error
			if *v, err = a.judge(ctx, game.At(ply).Position(), closerLook); err != nil {
				return s, err
			}
		}
	}
	return closer, nil
}

func (s partial) analysis(game hexgame.Game) Analysis {
	verdicts, moves := slices.Clone(s.backward), game.Moves()
	slices.Reverse(verdicts)
	for i, played := range slices.Backward(moves) {
		verdicts[i] = verdicts[i].withHindsight(game.Mover(i+1), played, verdicts[i+1])
	}
	// Under the swap rule every opening loses to perfect play, so a proof of that is no fault of this one.
	if game.At(1).CanSwap() && verdicts[1].Winner == hexgame.Second {
		verdicts[0] = proved(hexgame.Second, moves[0])
	}
	return Analysis{Game: game, Verdicts: verdicts}
}
