package review

import (
	"context"

	"hex/hexgame"
)

var (
	// eachProof and allProofs bound the solver's work for one position, and for a game.
	eachProof = effort{positions: 150}
	allProofs = effort{positions: 1500}
)

// mostFailures is how many times in a row the solver may prove nothing.
const mostFailures = 2

// ProvedMistakes returns the moves with which a side turned a proved win into a proved loss, the
// latest first. It goes back from the end until the solver has failed twice in a row, or its work is spent.
func (a *Analyst) ProvedMistakes(ctx context.Context, game hexgame.Game, side hexgame.Side) ([]Miss, error) {
	key := sideKey{keyOfGame(game), side}
	if mistakes, known := a.mistakes.Get(key); known {
		return mistakes, nil
	}
	var mistakes []Miss
	size, moves := game.Rules().Size, game.Moves()
	each, left, failures := eachProof.on(size).positions, allProofs.on(size).positions, 0
	for ply := game.Ply(); ply > handicapPlies(game) && left > 0 && failures < mostFailures; ply-- {
		if game.Mover(ply) != side || moves[ply-1].IsPass() {
			continue
		}
		before, err := a.solve(ctx, game.At(ply-1).Position(), each)
		if err != nil {
			return nil, err
		}
		left -= before.Positions
		if failures++; before.Winner != hexgame.Nobody {
			failures = 0
		}
		if before.Winner != side {
			continue
		}
		after, err := a.solve(ctx, game.At(ply).Position(), each)
		if err != nil {
			return nil, err
		}
		if left -= after.Positions; after.Winner == side.Other() {
			mistakes = append(mistakes,
				Miss{Ply: ply, Played: moves[ply-1], Better: before.WinningMoves[0], Before: 1, Lost: true})
		}
	}
	a.mistakes.Add(key, mistakes)
	return mistakes, nil
}
