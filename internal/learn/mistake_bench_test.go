package learn

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/review"
	"hex/internal/testkit/hextest"
)

// lostGames returns games that weak lost to strong, moving first.
func lostGames(b *testing.B, size, count int, weak, strong bot.Level) (games []hexgame.Game) {
	levels := map[hexgame.Side]bot.Level{hexgame.First: weak, hexgame.Second: strong}
	for seed := uint64(0); len(games) < count; seed++ {
		game := hextest.Game(b, size, "")
		for !game.Over() {
			options := bot.Options{Level: levels[game.Turn()], Seed: seed, Now: stoppedClock}
			game = must(game.Play(must(bot.Choose(b.Context(), game.Position(), options)).Move))
		}
		if game.Winner() == hexgame.Second {
			games = append(games, game)
		}
	}
	return games
}

// BenchmarkMistakes counts the games, of 30 lost ones, that have a proved mistake. It times the search of one
// game, and the coach's answer to the right move in its latest mistake.
func BenchmarkMistakes(b *testing.B) {
	for _, pair := range [][2]bot.Level{{bot.Easy, bot.Medium}, {bot.Medium, bot.Hard}} {
		for _, size := range []int{7, 9, 11} {
			b.Run(fmt.Sprintf("%v-%v-%d", pair[0], pair[1], size), func(b *testing.B) {
				games := lostGames(b, size, 30, pair[0], pair[1])
				for b.Loop() {
					measureMistakes(b, games)
				}
			})
		}
	}
}

func measureMistakes(b *testing.B, games []hexgame.Game) {
	analyst := review.NewAnalyst(bot.NewPool(1, 0), stoppedClock)
	var searches, answers []time.Duration
	for _, game := range games {
		began := time.Now()
		misses := must(analyst.ProvedMistakes(b.Context(), game, hexgame.First))
		if searches = append(searches, time.Since(began)); len(misses) == 0 {
			continue
		}
		began = time.Now()
		attempt := must(NewMistake(game, misses[0].Ply, misses[0].Better).Begin().Play(misses[0].Better))
		if attempt.ComputerToMove() {
			must(coach.Reply(b.Context(), attempt))
		}
		answers = append(answers, time.Since(began))
	}
	b.ReportMetric(float64(len(answers)), "games-with-one")
	for name, times := range map[string][]time.Duration{"search": searches, "answer": answers} {
		if slices.Sort(times); len(times) > 0 {
			b.ReportMetric(times[len(times)/2].Seconds(), name+"-median-s")
			b.ReportMetric(times[len(times)-1].Seconds(), name+"-most-s")
		}
	}
}
