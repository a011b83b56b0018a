package review

import (
	"context"
	"slices"

	"hex/hexgame"
)

// proofReach is how many moves before a proved position the solver still tries.
const proofReach = 4

// A partial is an analysis as far as it has come. It goes from the last position to the first.
type partial struct {
	backward []Verdict
	finished bool
}

// Known returns a game's analysis if it has been made.
func (a *Analyst) Known(game hexgame.Game) (Analysis, bool) {
	s, _ := a.games.Get(keyOfGame(game))
	if !s.finished {
		return Analysis{}, false
	}
	return s.analysis(game), true
}

// Begun reports whether an analysis of the game has been asked for, and is still remembered.
func (a *Analyst) Begun(game hexgame.Game) bool { return a.games.Contains(keyOfGame(game)) }

// Analyse judges every position of a game, and tells progress how many are
// done. After an error, another call goes on from where this one stopped.
func (a *Analyst) Analyse(ctx context.Context, game hexgame.Game, progress func(done int)) (Analysis, error) {
	key := keyOfGame(game)
	a.games.ContainsOrAdd(key, partial{})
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
		if other, _ := a.games.Peek(key); other.finished { // by another request
			s = other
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
	switch {
	case done == 0 && game.Over(): // the summary rests on this one
		e = closerLook
	case done >= proofReach && !slices.ContainsFunc(s.backward[done-proofReach:], isProved):
		e.positions = 0
	}
	ply := game.Ply() - done
	pos := game.At(ply).Position()
	if done > 0 && s.backward[done-1].Winner == pos.Turn() {
		return s.with(proved(pos.Turn(), game.Moves()[ply])), nil
	}
	v, err := a.recall(ctx, pos, e)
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
			if *v, err = a.recall(ctx, game.At(ply).Position(), closerLook); err != nil {
				return s, err
			}
		}
	}
	closer.carryForward(game, turn.Ply)
	return closer, nil
}

// carryForward gives a closer look's chance to the next position, if its best move led there. It has searched
// that position further than the next verdict has, which hindsight would otherwise put in its place.
func (s partial) carryForward(game hexgame.Game, ply int) {
	i := game.Ply() - ply
	if i <= 1 { // the last position's verdict says who lost
		return
	}
	look, next := s.backward[i], &s.backward[i-1]
	if game.Moves()[ply] == look.Best && !look.stored && look.Winner == hexgame.Nobody && next.Winner == hexgame.Nobody {
		next.Chance = look.Chance
	}
}

func (s partial) analysis(game hexgame.Game) Analysis {
	verdicts, moves := slices.Clone(s.backward), game.Moves()
	slices.Reverse(verdicts)
	for i, played := range slices.Backward(moves) {
		verdicts[i] = verdicts[i].withHindsight(game.Mover(i+1), played, verdicts[i+1])
	}
	// Under the swap rule every opening loses to perfect play, so a proof of that is no fault of this one.
	if game.Ply() > 0 && game.At(1).CanSwap() && verdicts[1].Winner == hexgame.Second {
		verdicts[0] = proved(hexgame.Second, moves[0])
	}
	// A handicap's extra stones are given all at once, so its positions share the chance after the last.
	given := handicapPlies(game)
	for i := range given {
		verdicts[i] = Verdict{Chance: verdicts[given].Chance, Best: moves[i]}
	}
	return Analysis{Game: game, Verdicts: verdicts}
}
