package learn

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/describe"
)

const (
	// randomStones open each game, so that no two are alike.
	randomStones = 2
	fewestStones = 4
	// gamesPerPuzzle is how long the search goes on finding nothing before it gives up.
	gamesPerPuzzle = 2000
	// winPositions is the budget for proving who wins.
	winPositions = 20
)

// proofPositions are the budgets, tried in turn, for proving every move.
var proofPositions = []int{12, 60}

// An Order says which puzzles to make.
type Order struct {
	Seed uint64
	// Each is the number for every board size of every grade.
	Each   int
	Grades []Grade
	// Progress, if set, is called after each game.
	Progress func(games, puzzles int)
}

// Total returns the number of puzzles ordered.
func (o Order) Total() int {
	total := 0
	for _, g := range o.Grades {
		total += o.Each * len(grades[g].sizes)
	}
	return total
}

// Generate has the level above Hard play itself, and takes at most one puzzle from each game.
// The same order gives the same puzzles, as long as the engine is the same.
func Generate(ctx context.Context, order Order) ([]*Puzzle, error) {
	wanted := map[int]map[Grade]int{} // by size
	for _, g := range order.Grades {
		for _, size := range grades[g].sizes {
			if wanted[size] == nil {
				wanted[size] = map[Grade]int{}
			}
			wanted[size][g] += order.Each
		}
	}
	var puzzles []*Puzzle
	games := 0
	for _, size := range slices.Sorted(maps.Keys(wanted)) {
		rng, open := rand.New(rand.NewPCG(order.Seed, uint64(size))), wanted[size]
		maps.DeleteFunc(open, func(_ Grade, n int) bool { return n <= 0 })
		for failures := 0; len(open) > 0; failures++ {
			if failures == gamesPerPuzzle {
				return nil, fmt.Errorf("%d games on size %d gave no puzzle of a grade still wanted", failures, size)
			}
			game, err := selfPlay(ctx, size, rng)
			if err != nil {
				return nil, err
			}
			p, err := findPuzzle(ctx, game, open)
			if err != nil {
				return nil, err
			}
			if p != nil && !slices.ContainsFunc(puzzles, func(other *Puzzle) bool { return other.ID == p.ID }) {
				puzzles, failures = append(puzzles, p), 0
				open[p.Grade]--
				if open[p.Grade] == 0 {
					delete(open, p.Grade)
				}
			}
			games++
			if order.Progress != nil {
				order.Progress(games, len(puzzles))
			}
		}
	}
	slices.SortStableFunc(puzzles, func(a, b *Puzzle) int {
		return cmp.Or(cmp.Compare(a.Grade, b.Grade), cmp.Compare(a.Start.Rules().Size, b.Start.Rules().Size),
			cmp.Compare(a.Rating.Positions, b.Rating.Positions))
	})
	for i, p := range puzzles {
		p.Number = i + 1
	}
	return puzzles, nil
}

// selfPlay uses a level that errs now and then, since most puzzles are the punishment of an error.
func selfPlay(ctx context.Context, size int, rng *rand.Rand) (hexgame.Game, error) {
	game, err := hexgame.New(hexgame.Rules{Size: size})
	for err == nil && !game.Over() {
		var move hexgame.Move
		if move, err = selfPlayMove(ctx, game, rng); err == nil {
			game, err = game.Play(move)
		}
	}
	return game, err
}

func selfPlayMove(ctx context.Context, game hexgame.Game, rng *rand.Rand) (hexgame.Move, error) {
	if game.Ply() < randomStones {
		empty := game.Position().Owned(hexgame.Nobody)
		return hexgame.Place(empty[rng.IntN(len(empty))]), nil
	}
	aboveHard := bot.Levels()[bot.Hard.Rank()]
	options := bot.Options{Level: aboveHard, Seed: rng.Uint64(), Now: stoppedClock}
	choice, err := bot.Choose(ctx, game.Position(), options)
	return choice.Move, err
}

// findPuzzle goes back through a game until it is too hard to solve, and returns
// the hardest puzzle of a wanted grade that it meets, if any.
func findPuzzle(ctx context.Context, game hexgame.Game, wanted map[Grade]int) (*Puzzle, error) {
	hardest := slices.Max(slices.Collect(maps.Keys(wanted)))
	var best *Puzzle
	for ply := game.Ply() - 1; ply >= fewestStones && (best == nil || best.Grade < hardest); ply-- {
		start := game.At(ply)
		proof, err := bot.Solve(ctx, start.Position(), bot.SolveOptions{Positions: winPositions, Now: stoppedClock})
		if err != nil || proof.Winner == hexgame.Nobody {
			return best, err
		}
		if proof.Winner != start.Turn() || len(proof.WinningMoves) > 1 || obvious(start, proof.WinningMoves[0]) {
			continue
		}
		proof, only, err := proveOnlyMove(ctx, start.Position(), proof.WinningMoves[0])
		if err != nil {
			return nil, err
		} else if !only {
			continue
		}
		rating, err := rate(ctx, start.Position(), proof)
		if err != nil {
			return nil, err
		}
		if grade, ok := rating.grade(); ok && wanted[grade] > 0 && (best == nil || grade >= best.Grade) {
			best = newPuzzle(start, proof.WinningMoves[0], grade, rating)
		}
	}
	return best, nil
}

// obvious reports whether key needs no thought: it stops a win in one, saves the
// bridge that was just cut into, or leaves the computer nothing to defend.
func obvious(start hexgame.Game, key hexgame.Move) bool {
	last := describe.LastMove(start)
	saves := slices.ContainsFunc(last.Intrusions, func(cut describe.Intrusion) bool { return cut.Save == key.Cell() })
	_, finishes := Bridged(must(start.Play(key)).Position(), start.Turn())
	return len(last.Wins) > 0 || saves || finishes
}

// proveOnlyMove reports whether every move but the winning key is proved to lose.
// Most positions have several winning moves, so the cheap ways to show that come first.
func proveOnlyMove(ctx context.Context, pos hexgame.Position, key hexgame.Move) (bot.Solution, bool, error) {
	withoutKey := must(pos.With(pos.Turn().Other(), key.Cell()))
	proof, err := bot.Solve(ctx, withoutKey, bot.SolveOptions{Positions: 1, Now: stoppedClock})
	if err != nil || proof.Winner == pos.Turn() {
		return proof, false, err
	}
	for _, budget := range proofPositions {
		proof, err = bot.Solve(ctx, pos, bot.SolveOptions{All: true, Positions: budget, Now: stoppedClock})
		if err != nil || len(proof.WinningMoves) > 1 {
			return proof, false, err
		}
		if len(proof.Undecided) == 0 {
			return proof, true, nil
		}
	}
	return proof, false, nil
}
