package bot_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

// A forecast is the chance that was shown for the side ahead, and how that side fared.
type forecast struct {
	chance float64
	won    bool
}

// forecastGame plays from two random stones, assessing each position as a review does, and taking the advice.
func forecastGame(b *testing.B, size int, rng *rand.Rand) (forecasts []forecast) {
	asInAReview := bot.AssessOptions{Evaluations: 128 * 11 * 11 / max(size*size, 11*11), Now: stoppedClock}
	g := hextest.Game(b, size, "")
	var favourites []hexgame.Side
	for !g.Over() {
		empty := g.Position().Owned(hexgame.Nobody)
		move := hexgame.Place(empty[rng.IntN(len(empty))])
		if g.Ply() >= 2 {
			opinion, err := bot.Assess(b.Context(), g.Position(), asInAReview)
			if err != nil {
				b.Fatal(err)
			}
			favourite := g.Turn()
			if move = opinion.Best; opinion.Chance < 0.5 {
				favourite = favourite.Other()
			}
			favourites = append(favourites, favourite)
			forecasts = append(forecasts, forecast{chance: max(opinion.Chance, 1-opinion.Chance)})
		}
		g, _ = g.Play(move)
	}
	for i := range forecasts {
		forecasts[i].won = favourites[i] == g.Winner()
	}
	return forecasts
}

// bestStretch returns the further factor on the log-odds that would have fitted the results best.
func bestStretch(forecasts []forecast) (best float64) {
	least := math.Inf(1)
	for stretch := 0.3; stretch < 3; stretch += 0.01 {
		var surprise float64
		for _, f := range forecasts {
			chance := min(f.chance, 0.9999)
			odds := math.Pow(chance/(1-chance), stretch)
			if f.won {
				odds = 1 / odds
			}
			surprise += math.Log1p(odds)
		}
		if surprise < least {
			best, least = stretch, surprise
		}
	}
	return best
}

// BenchmarkCalibration plays a game an iteration, and compares the chances shown with the results.
// Games to fit on and games to report are kept apart by their seeds.
func BenchmarkCalibration(b *testing.B) {
	usual, large := []int{9, 11, 11, 13}, []int{15, 17, 19}
	for seed, use := range []struct {
		name  string
		sizes []int
	}{{"fit", usual}, {"check", usual}, {"fit-large", large}, {"check-large", large}} {
		b.Run(use.name, func(b *testing.B) {
			var all []forecast
			for rng := rand.New(rand.NewPCG(uint64(seed), 0)); b.Loop(); {
				all = append(all, forecastGame(b, use.sizes[rng.IntN(len(use.sizes))], rng)...)
			}
			var table strings.Builder
			bounds := []float64{0.5, 0.55, 0.65, 0.75, 0.85, 0.95, 1.001}
			for i, high := range bounds[1:] {
				outside := func(f forecast) bool { return f.chance < bounds[i] || f.chance >= high }
				band := slices.DeleteFunc(slices.Clone(all), outside)
				var shown, won float64
				for _, f := range band {
					if shown += f.chance; f.won {
						won++
					}
				}
				n := float64(len(band))
				fmt.Fprintf(&table, "\n%.0f to %.0f%%: shown %.1f%%, won %.1f%% of %.0f positions",
					100*bounds[i], 100*high, 100*shown/n, 100*won/n, n)
			}
			b.Log(table.String())
			b.ReportMetric(bestStretch(all), "stretch")
		})
	}
}
