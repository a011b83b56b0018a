package learn

import (
	"cmp"
	"context"
	"slices"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/describe"
)

// The solver gives every move a small budget, and then a shortlist of the best a larger one.
const (
	quickPositions     = 8
	shortlistPositions = 100
	shortlist          = 6
	mostCandidates     = 30
	// intrusionAnswers is the number of answers counted for a move into a bridge, if saving the
	// bridge answers it. That may be the only answer, but it is too obvious to test the learner.
	intrusionAnswers = 5
)

// A defence is a move in a lost position, and what is known of the answers to it.
type defence struct {
	game hexgame.Game // after the move
	// save is the reply that saves the one bridge that the move cuts into, if it does.
	save  hexgame.Move
	proof bot.Solution
}

// defend returns the move that leaves the learner the fewest winning answers,
// and among those the one that takes the most proving. If the position was not
// lost after all, it may find a move that wins.
func (c Coach) defend(ctx context.Context, game hexgame.Game) (move hexgame.Move, wins bool, err error) {
	defender := game.Turn()
	if gaps, ok := Bridged(game.Position(), defender.Other()); ok {
		return hexgame.Place(gaps[0]), false, nil // only cutting into a bridge can still test the learner
	}
	best := defences(game)
	for _, budget := range []int{quickPositions, shortlistPositions} {
		for i := range best {
			d := &best[i]
			options := bot.SolveOptions{All: true, Positions: scaled(budget, game.Rules().Size)}
			d.proof, err = c.Solve(ctx, d.game.Position(), options)
			if err != nil {
				return move, false, err
			}
			if d.proof.Winner == defender {
				return d.game.LastMove(), true, nil
			}
		}
		slices.SortStableFunc(best, func(a, b defence) int {
			return cmp.Or(cmp.Compare(a.answers(), b.answers()), cmp.Compare(b.proof.Positions, a.proof.Positions))
		})
		best = best[:min(len(best), shortlist)]
	}
	return best[0].game.LastMove(), false, nil
}

// candidates are all the empty cells or, on a large board, those of the
// learner's shortest ways across that are nearest to the learner's last stone.
func candidates(game hexgame.Game) []hexgame.Cell {
	pos := game.Position()
	if pos.Size() <= largestPuzzle {
		return pos.Owned(hexgame.Nobody)
	}
	_, cells := pos.Remaining(game.LastMover())
	last := game.LastStone()
	slices.SortStableFunc(cells, func(a, b hexgame.Cell) int { return cmp.Compare(a.Distance(last), b.Distance(last)) })
	return cells[:min(len(cells), mostCandidates)]
}

func defences(game hexgame.Game) []defence {
	var all []defence
	for _, cell := range candidates(game) {
		d := defence{game: must(game.Play(hexgame.Place(cell)))}
		if cuts := describe.LastMove(d.game).Intrusions; len(cuts) == 1 {
			d.save = hexgame.Place(cuts[0].Save)
		}
		all = append(all, d)
	}
	return all
}

// answers estimates how many moves win. Few of the undecided ones turn out to.
func (d defence) answers() float64 {
	n := float64(len(d.proof.WinningMoves)) + float64(len(d.proof.Undecided))/4
	if slices.Contains(d.proof.WinningMoves, d.save) || slices.Contains(d.proof.Undecided, d.save) {
		return max(n, intrusionAnswers)
	}
	return n
}
