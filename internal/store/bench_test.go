package store_test

import (
	"fmt"
	"path/filepath"
	"sync"
	"testing"

	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/store"
)

// BenchmarkMove times committed moves on SQLite, in games that go on at once.
func BenchmarkMove(b *testing.B) {
	for _, games := range []int{1, 16} {
		b.Run(fmt.Sprint(games, "games"), func(b *testing.B) {
			db, err := store.OpenSQLite(b.Context(), filepath.Join(b.TempDir(), "hex.db"))
			must(b, err)
			defer db.Close()
			s := room.NewService(db, room.Config{Limits: room.Limits{PerPlayer: games}})
			b.ResetTimer()
			var wg sync.WaitGroup
			for i := range games {
				wg.Go(func() {
					if err := playMoves(b, s, (b.N+i)/games); err != nil {
						b.Error(err)
					}
				})
			}
			wg.Wait()
		})
	}
}

// playMoves fills 11×11 boards row by row, starting a new game when one ends.
func playMoves(b *testing.B, s *room.Service, moves int) (err error) {
	settings := blitz
	settings.Rules.Size = 11
	var r room.Room
	for ; moves > 0 && err == nil; moves-- {
		if r.State != room.Playing {
			if r, err = s.Create(b.Context(), ann, "", "", settings); err != nil {
				return err
			}
			if r, err = s.Join(b.Context(), r.ID, bob, ""); err != nil {
				return err
			}
		}
		ply := r.Game.Ply()
		move := hexgame.Place(hexgame.Cell{Letter: ply%11 + 1, Number: ply/11 + 1})
		action := room.Action{Kind: room.Play, Revision: r.Revision, Move: move}
		r, err = s.Act(b.Context(), r.ID, []player.ID{ann, bob}[ply%2], action)
	}
	return err
}
