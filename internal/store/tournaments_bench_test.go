package store_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"hex/internal/room"
	"hex/internal/store"
	"hex/internal/tournament"
)

// BenchmarkResultInTheLargestTournament corrects a result in the record of a double round robin of 128.
func BenchmarkResultInTheLargestTournament(b *testing.B) {
	db, err := store.OpenSQLite(b.Context(), filepath.Join(b.TempDir(), "hex.db"))
	must(b, err)
	defer db.Close()
	now, random := time.Now().Truncate(time.Millisecond).UTC(), rand.NewPCG(1, 1)
	night, err := tournament.New(clubNight(tournament.DoubleRoundRobin), eve, now, random)
	must(b, err)
	for e := range tournament.EntrantID(tournament.MaxEntrants) {
		night, err = night.Act(pupil(e), tournament.Action{Kind: tournament.Join, Name: fmt.Sprint("Pupil ", e)}, now, random)
		must(b, err)
	}
	for night.State != tournament.Finished {
		night, err = night.Act(eve, nextRound(night), now, random)
		must(b, err)
		for i := range night.Current().Games {
			g := &night.Current().Games[i]
			g.Result, g.Opened, g.Pending = tournament.FirstWon, true, false
		}
		night, _ = night.Act(eve, tournament.Action{Kind: tournament.Unlock}, now, random) // brings State up to date
	}
	s := tournament.NewService(db, room.NewService(db, room.Config{}), tournament.Config{})
	_, err = db.InsertTournament(b.Context(), night, tournament.Quota{Limits: tournament.Limits{PerPlayer: 1, PerAddress: 1}})
	must(b, err)
	results := []tournament.Result{tournament.SecondWon, tournament.FirstWon}
	for b.Loop() {
		night, err = s.Act(b.Context(), night.ID, eve, onGame(tournament.SetResult, night.Current().Games[0], results[0]))
		must(b, err)
		slices.Reverse(results)
	}
	b.ReportMetric(float64(len(night.Games())), "games")
}
