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
	glancePositions = 10
	lookPositions   = 200
	shortlistMoves  = 6
	shortlistPokes  = 2
)

// A defence is a move in a lost position, and the trouble that it gives.
type defence struct {
	game hexgame.Game // after the move
	// save is the reply that mends the one bridge that the move pokes into, if it does.
	save hexgame.Move
	// needs and ways are the learner's shortest ways across: their length, and their cells.
	needs, ways int
	proof       bot.Solution
}

// defend returns the move that leaves the learner the fewest winning answers,
// and among those the one whose answer is hardest to prove. If the position
// was not lost after all, it may come upon a move that wins.
func (c Coach) defend(ctx context.Context, game hexgame.Game) (move hexgame.Move, wins bool, err error) {
	defender := game.Turn()
	if gaps, ok := Bridged(game.Position(), defender.Other()); ok {
		return hexgame.Place(gaps[0]), false, nil // nothing is left but to see whether the learner answers
	}
	all := defences(game)
	if err := c.examine(ctx, all, bot.SolveOptions{Positions: glancePositions}); err != nil {
		return move, false, err
	}
	winning := func(d defence) bool { return d.proof.Winner == defender }
	if !slices.ContainsFunc(all, winning) {
		all = shortlist(all)
		if err := c.examine(ctx, all, bot.SolveOptions{All: true, Positions: lookPositions}); err != nil {
			return move, false, err
		}
	}
	if i := slices.IndexFunc(all, winning); i >= 0 {
		return all[i].game.LastMove(), true, nil
	}
	// While there is a real try left, poking at bridges only puts off the question.
	if tries := slices.DeleteFunc(slices.Clone(all), defence.onlyDelays); len(tries) > 0 {
		all = tries
	}
	best := slices.MinFunc(all, func(a, b defence) int {
		return cmp.Or(cmp.Compare(len(a.proof.WinningMoves), len(b.proof.WinningMoves)), cmp.Compare(b.proof.Positions, a.proof.Positions))
	})
	return best.game.LastMove(), false, nil
}

func defences(game hexgame.Game) []defence {
	var all []defence
	for _, cell := range game.Position().Owned(hexgame.Nobody) {
		next, _ := game.Play(hexgame.Place(cell)) // an empty cell of an unfinished game
		needs, ways := next.Position().Remaining(game.Turn().Other())
		d := defence{game: next, needs: needs, ways: len(ways)}
		if cuts := describe.LastMove(next).Intrusions; len(cuts) == 1 {
			d.save = hexgame.Place(cuts[0].Save)
		}
		all = append(all, d)
	}
	return all
}

func (c Coach) examine(ctx context.Context, all []defence, budget bot.SolveOptions) (err error) {
	for i := range all {
		if all[i].proof, err = c.Solve(ctx, all[i].game.Position(), budget); err != nil {
			return err
		}
	}
	return nil
}

// shortlist keeps the moves that held out longest, or else block the most.
// Pokes always hold out, so they have places of their own.
func shortlist(all []defence) []defence {
	slices.SortStableFunc(all, func(a, b defence) int {
		return cmp.Or(cmp.Compare(b.proof.Positions, a.proof.Positions), cmp.Compare(b.needs, a.needs), cmp.Compare(a.ways, b.ways))
	})
	var moves, pokes []defence
	for _, d := range all {
		if d.save == (hexgame.Move{}) {
			moves = append(moves, d)
		} else {
			pokes = append(pokes, d)
		}
	}
	return slices.Concat(moves[:min(len(moves), shortlistMoves)], pokes[:min(len(pokes), shortlistPokes)])
}

// onlyDelays reports whether d is a poke that mending the bridge answers, as far as is known.
func (d defence) onlyDelays() bool {
	return slices.Contains(d.proof.WinningMoves, d.save) || slices.Contains(d.proof.Undecided, d.save)
}
