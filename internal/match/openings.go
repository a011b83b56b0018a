package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"hex/bot"
	"hex/hexgame"
)

// FairOpenings returns two-move openings in a seeded order. The first stone is
// of the kind played under the swap rule, on the second row or the first
// column, and the reply is near the centre. None is another's half-turn twin.
func FairOpenings(size int, seed uint64) ([]hexgame.Game, error) {
	if size < 3 || size > hexgame.MaxSize {
		return nil, fmt.Errorf("a match needs a board size from 3 to %d, not %d", hexgame.MaxSize, size)
	}
	modest := func(c hexgame.Cell) bool {
		return c.Number == 2 && c.Letter > 2 && c.Letter < size-1 || c.Letter == 1 && c.Number >= min(4, size)
	}
	central := func(c hexgame.Cell) bool {
		return min(c.Letter, c.Number) > size/3 && max(c.Letter, c.Number) <= size-size/3
	}
	var openings []hexgame.Game
	for first := range hexgame.Cells(size) {
		for reply := range hexgame.Cells(size) {
			if !modest(first) || !central(reply) || first == reply {
				continue
			}
			game, err := hexgame.New(hexgame.Rules{Size: size}, hexgame.Place(first), hexgame.Place(reply))
			if err != nil {
				return nil, err
			}
			openings = append(openings, game)
		}
	}
	rng := rand.New(rand.NewPCG(seed, 0))
	rng.Shuffle(len(openings), func(i, j int) { openings[i], openings[j] = openings[j], openings[i] })
	return openings, nil
}

const (
	evenOneIn       = 4 // openings weighed for each that is kept
	evenEvaluations = 400
)

// EvenOpenings returns the count openings that Master finds nearest to even, from the start of a list.
// The same side wins both games of a lopsided opening, which pulls any score towards a half.
func EvenOpenings(ctx context.Context, openings []hexgame.Game, count int) ([]hexgame.Game, error) {
	if len(openings) < 2*count {
		return nil, fmt.Errorf("%d openings are too few to choose %d even ones: play at most %d games",
			len(openings), count, len(openings)/2*2)
	}
	type weighed struct {
		game hexgame.Game
		lead float64
	}
	var all []weighed
	for _, game := range openings[:min(len(openings), evenOneIn*count)] {
		found, err := bot.Assess(ctx, game.Position(), bot.AssessOptions{Evaluations: evenEvaluations, Now: stoppedClock})
		if err != nil {
			return nil, err
		}
		all = append(all, weighed{game, math.Abs(found.Chance - 0.5)})
	}
	slices.SortStableFunc(all, func(a, b weighed) int { return cmp.Compare(a.lead, b.lead) })
	var even []hexgame.Game
	for _, opening := range all[:count] {
		even = append(even, opening.game)
	}
	return even, nil
}

// ParseOpenings reads one opening from each line, such as "c2 f6". Blank lines
// and whatever follows a # are skipped.
func ParseOpenings(size int, text string) ([]hexgame.Game, error) {
	var openings []hexgame.Game
	for i, line := range strings.Split(text, "\n") {
		if line, _, _ = strings.Cut(line, "#"); strings.TrimSpace(line) == "" {
			continue
		}
		game, err := parseOpening(size, line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		openings = append(openings, game)
	}
	return openings, nil
}

func parseOpening(size int, line string) (hexgame.Game, error) {
	moves, err := hexgame.ParseMoves(line)
	if err != nil {
		return hexgame.Game{}, err
	}
	if slices.ContainsFunc(moves, hexgame.Move.IsSwap) {
		return hexgame.Game{}, errors.New("matches are played without the swap")
	}
	if slices.ContainsFunc(moves, hexgame.Move.IsPass) {
		return hexgame.Game{}, errors.New("matches are played without passes")
	}
	game, err := hexgame.New(hexgame.Rules{Size: size}, moves...)
	if err == nil && game.Over() {
		err = hexgame.ErrGameOver
	}
	return game, err
}
