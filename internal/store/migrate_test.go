package store_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/pressly/goose/v3"

	"hex/hexgame"
	"hex/internal/room"
	"hex/internal/store"
)

func serversMigrateAtOnce(t *testing.T, site *site) {
	started := together(t, 4, nil, func(int) error {
		db, err := site.open()
		if err != nil {
			return err
		}
		defer db.Close()
		return room.NewService(db, room.Config{Logger: quiet}).Ping(t.Context())
	})
	equal(t, "servers started", started, 4)
	var applied int
	must(t, site.sql().QueryRow(`SELECT COUNT(*) FROM hex_schema_version WHERE version_id = 1`).Scan(&applied))
	equal(t, "times the first migration ran", applied, 1)
}

func newerSchemaIsRefused(t *testing.T, site *site) {
	site.server()
	_, err := site.sql().Exec(`INSERT INTO hex_schema_version (version_id, is_applied) VALUES (9999, TRUE)`)
	must(t, err)
	_, err = site.open()
	wantError(t, err, store.ErrNewerSchema)
}

// gooseUp runs migrations as a program that uses goose's default table does, and returns how many ran.
func (s *site) gooseUp(migrations ...string) int {
	s.t.Helper()
	files := fstest.MapFS{}
	for i, text := range migrations {
		files[fmt.Sprint(i+1, "_step.sql")] = &fstest.MapFile{Data: []byte(text)}
	}
	dialect := goose.DialectSQLite3
	if s.postgres() {
		dialect = goose.DialectPostgres
	}
	provider, err := goose.NewProvider(dialect, s.sql(), files)
	must(s.t, err)
	ran, err := provider.Up(s.t.Context())
	must(s.t, err)
	return len(ran)
}

func otherMigration(table string) string {
	return "-- +goose Up\nCREATE TABLE " + table + " (id TEXT);"
}

func (s *site) createVersionOne() {
	s.t.Helper()
	schema, err := os.ReadFile("migrations/0001_rooms.sql")
	must(s.t, err)
	s.gooseUp(string(schema))
}

// A 1+0 game as version 1 stored it. Ann's clock started when the site's clock does.
const (
	oldSecret  = "7roIp2Z2zX__z-irDBaHUQ"
	oldPlaying = `1{"size":5,"creator":1,"clock":"1+0",` +
		`"seats":[{"name":"Ann","secret":"` + oldSecret + `","clock":60000},` +
		`{"secret":"` + oldSecret + `2","clock":60000}],"moves":"a1 b2","spent":[0,0],"left":[60000,60000],` +
		`"ending":"none","turn_began":1767268800000,"game_revision":4,"events":[]}`
	insertOld = `
		INSERT INTO rooms (id, revision, state, listed, first_player, second_player, mover, address,
			deadline, created, updated, record)
		VALUES ($1, 4, 'playing', FALSE, $2, $3, $2, NULL, 1767268860000, 1767268800000, 1767268800000, $4)`
)

func oldID(i int) room.ID { return room.ID(fmt.Sprintf("%021dA", i)) }

func versionOneMigratesWhole(t *testing.T, site *site) {
	const rooms = 501 // more than a batch
	site.strict = true
	site.createVersionOne()
	db := site.sql()
	tx, err := db.Begin()
	must(t, err)
	for i, record := range append(slices.Repeat([]string{oldPlaying}, rooms), "1{damaged") {
		_, err := tx.Exec(insertOld, oldID(i), ann.Key(), bob.Key(), record)
		must(t, err)
	}
	must(t, tx.Commit())
	site.exec(`INSERT INTO leases VALUES ('renewed 9 seconds into the turn', 1767268821000)`)
	equal(t, "the files hold a secret before", site.filesHold(oldSecret), true)
	site.wait(9*time.Second + outage)

	s := site.server()
	equal(t, "a row holds a secret", strings.Contains(site.dump(), oldSecret), false)
	equal(t, "the files hold a secret", site.filesHold(oldSecret), false)
	equal(t, "minute clock", s.deadlines().MinuteClock, true)
	r := s.get(oldID(rooms - 1))
	site.wantLeft(r, 51*time.Second)
	equal(t, "moves", fmt.Sprint(r.Game.Moves()), "[a1 b2]")

	shown := r.SeatSecret(ann)
	equal(t, "link of the same seat in another batch", s.get(oldID(0)).SeatSecret(ann), shown)
	equal(t, "side of the link now shown", r.SideWithSecret(shown), hexgame.First)
	r, err = s.Transfer(t.Context(), r.ID, oldSecret, phone)
	must(t, err)
	equal(t, "the phone's side", r.SideOf(phone), hexgame.First)
	equal(t, "side of the used link", r.SideWithSecret(oldSecret), hexgame.Nobody)
	equal(t, "side of the link shown before", r.SideWithSecret(shown), hexgame.Nobody)
	equal(t, "side of Bob's old link", r.SideWithSecret(oldSecret+"2"), hexgame.Second)

	_, err = db.Exec(insertOld, oldID(9999), ann.Key(), bob.Key(), oldPlaying)
	equal(t, "a server of version 1 can still write", err == nil, false)
	equal(t, "migrations that a later program runs", site.gooseUp(otherMigration("shop")), 1)
}

// If the old secret decided the mask, a seat's old and new links together would reveal the player's id.
func migratedMasksAreRandom(t *testing.T, here *site) {
	masks := map[string]bool{}
	for _, site := range []*site{here, sqliteSite(t)} {
		site.createVersionOne()
		_, err := site.sql().Exec(insertOld, oldID(0), ann.Key(), bob.Key(), oldPlaying)
		must(t, err)
		seats := site.server().get(oldID(0)).Seats
		masks[seats.First.Link.Mask], masks[seats.Second.Link.Mask] = true, true
	}
	equal(t, "different masks of two seats, migrated twice", len(masks), 4)
}

// filesHold reports whether SQLite's files, or the file of PostgreSQL's rooms, have the text anywhere.
func (s *site) filesHold(text string) (found bool) {
	s.t.Helper()
	if s.postgres() {
		s.exec(`CHECKPOINT`)
		const search = `SELECT position($1::bytea IN pg_read_binary_file(pg_relation_filepath('rooms'))) > 0`
		must(s.t, s.sql().QueryRow(search, []byte(text)).Scan(&found))
		return found
	}
	files, err := os.ReadDir(filepath.Dir(s.source))
	must(s.t, err)
	return slices.ContainsFunc(files, func(file os.DirEntry) bool {
		content, err := os.ReadFile(filepath.Join(filepath.Dir(s.source), file.Name()))
		must(s.t, err)
		return bytes.Contains(content, []byte(text))
	})
}

func serversUpgradeAtOnce(t *testing.T, site *site) {
	site.createVersionOne()
	serversMigrateAtOnce(t, site)
}

func anotherProgramKeepsItsGooseTable(t *testing.T, site *site) {
	shop := otherMigration("shop")
	site.gooseUp(shop)
	equal(t, "moves", site.server().game("a1").Game.Ply(), 1)
	equal(t, "the other program's new migrations", site.gooseUp(shop, otherMigration("orders")), 1)
	equal(t, "moves after a restart", site.server().game("a1").Game.Ply(), 1)
}

func gooseTableSharedWithVersionOneStays(t *testing.T, site *site) {
	site.createVersionOne()
	theirs := []string{otherMigration("skipped"), otherMigration("shop"), otherMigration("orders")}
	site.gooseUp(theirs...)
	equal(t, "moves", site.server().game("a1").Game.Ply(), 1)
	equal(t, "the other program's migrations that run again", site.gooseUp(theirs...), 0)
}
