package store_test

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/archive"
	"hex/internal/room"
	"hex/internal/solo"
	"hex/internal/store"
	"hex/internal/testkit/hextest"
	"hex/internal/testkit/pgtest"
)

// BenchmarkMyGames times the reads of one page of My games, for a player who has a given part of all the games
// stored. It takes the databases in turn and reports medians, so that a busy machine slows them all alike.
func BenchmarkMyGames(b *testing.B) {
	sizes := []struct{ own, all int }{{200, 1000}, {200, 100_000}, {5000, 100_000}}
	for _, database := range []string{"sqlite", "postgres"} {
		b.Run(database, func(b *testing.B) {
			var archives []*archive.Service
			for _, size := range sizes {
				db := filledStore(b, database, size.own, size.all)
				archives = append(archives, archive.NewService(db, archive.Config{}))
			}
			times := make([][]time.Duration, len(sizes))
			for b.Loop() {
				for i, games := range archives {
					began := time.Now()
					readMyGames(b, games)
					times[i] = append(times[i], time.Since(began))
				}
			}
			for i, size := range sizes {
				slices.Sort(times[i])
				b.ReportMetric(times[i][len(times[i])/2].Seconds()*1000, fmt.Sprintf("ms/%dof%d", size.own, size.all))
			}
		})
	}
}

func readMyGames(b *testing.B, games *archive.Service) {
	page, err := games.Page(b.Context(), ann, 1, nil)
	must(b, err)
	records, err := games.Records(b.Context(), ann)
	must(b, err)
	if len(page.Games) != archive.PageSize || len(records) != 1 {
		b.Fatalf("got %d games and %d records", len(page.Games), len(records))
	}
}

// filledStore has all games, of which a fifth are online. Ann has own of them, and other players 20 each.
func filledStore(b *testing.B, database string, own, all int) *store.Store {
	driver, source := "sqlite", filepath.Join(b.TempDir(), "hex.db")
	open := func() (*store.Store, error) { return store.OpenSQLite(b.Context(), source) }
	if database == "postgres" {
		driver, source = "pgx", pgtest.New(b).NewDatabase(b)
		open = func() (*store.Store, error) { return store.OpenPostgres(b.Context(), source, quiet) }
	}
	db, err := open()
	must(b, err)
	b.Cleanup(func() { db.Close() })
	storeOneOfEach(b, db)

	raw, err := sql.Open(driver, source)
	must(b, err)
	defer raw.Close()
	numbers := fmt.Sprintf(`WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < %d)`, all-1)
	// Ann's are spread evenly among the others.
	owner := fmt.Sprintf(`CASE WHEN i / 5 %% %d = 0 THEN '%s' ELSE 'p' || (i / 20) END`, all/own, ann.Key())
	for _, statement := range []string{
		numbers + ` INSERT INTO games
				(player, id, revision, finished, deleted, played, size, level, kind, won, stored, record)
			SELECT ` + owner + `, 'g' || i, revision, finished, deleted, 1000000 - i,
				size, level, kind, won, stored, record
			FROM n, games WHERE i % 5 > 0`,
		numbers + ` INSERT INTO rooms
				(id, revision, state, listed, first_player, second_player, mover, created, updated, ended, record)
			SELECT 'r' || i, revision, state, listed, ` + owner + `, 'q' || i,
				mover, created, updated, 1000000 - i, record
			FROM n, rooms WHERE i % 5 = 0`,
	} {
		_, err := raw.Exec(statement)
		must(b, err)
	}
	if database == "postgres" { // as autovacuum would
		_, err = raw.Exec(`ANALYZE`)
		must(b, err)
	}
	return db
}

func storeOneOfEach(b *testing.B, db *store.Store) {
	const moves = "f6 g5 e5 d7 c6 h3 i4 j2 b8 a9 k3 e9 f8 g9 h8 i7 j6 k7 c3 d2"
	game, err := hextest.Game(b, 11, moves).Resign(hexgame.First)
	must(b, err)
	table := solo.Table{Settings: solo.Settings{Rules: game.Rules(), Level: bot.Hard, Side: hexgame.First}, Game: game}
	batch := archive.Batch{Player: ann, Games: []solo.Saved{{Table: table, At: time.Now()}}}
	must(b, archive.NewService(db, archive.Config{}).Save(b.Context(), batch))

	rooms := room.NewService(db, room.Config{})
	r, err := rooms.Create(b.Context(), ann, "Ann", "", blitz)
	must(b, err)
	r, err = rooms.Join(b.Context(), r.ID, bob, "Bob")
	must(b, err)
	_, err = rooms.Act(b.Context(), r.ID, bob, room.Action{Kind: room.Resign, Revision: r.Revision})
	must(b, err)
}
