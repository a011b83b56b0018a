package learn

import (
	"cmp"
	"context"
	"slices"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/describe"
)

// Every move gets a glance from the solver, and the most stubborn few a closer look.
const (
	glancePositions = 8
	lookPositions   = 100
	shortlist       = 6
	// pokeAnswers is what a poke counts as, if mending the bridge answers it. It
	// may leave one answer only, but not one that anybody has to look for.
	pokeAnswers = 5
)

// A defence is a move in a lost position, and what is known of the answers to it.
type defence struct {
	game hexgame.Game // after the move
	// save is the reply that mends the one bridge that the move pokes into, if it does.
	save  hexgame.Move
	proof bot.Solution
}

// defend returns the move that leaves the learner the fewest winning answers,
// and among those the one that takes the most proving. If the position was not
// lost after all, it may come upon a move that wins.
func (c Coach) defend(ctx context.Context, game hexgame.Game) (move hexgame.Move, wins bool, err error) {
	defender := game.Turn()
	if gaps, ok := Bridged(game.Position(), defender.Other()); ok {
		return hexgame.Place(gaps[0]), false, nil // nothing is left but to see whether the learner answers
	}
	best := defences(game)
	for _, budget := range []int{glancePositions, lookPositions} {
		for i := range best {
			d := &best[i]
			if d.proof, err = c.Solve(ctx, d.game.Position(), bot.SolveOptions{All: true, Positions: budget}); err != nil {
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

func defences(game hexgame.Game) []defence {
	var all []defence
	for _, cell := range game.Position().Owned(hexgame.Nobody) {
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
		return max(n, pokeAnswers)
	}
	return n
}
