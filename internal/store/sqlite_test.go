package store

import (
	"context"
	"errors"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"hex/internal/room"
)

func testEngine(t *testing.T) *sqliteEngine {
	t.Helper()
	e, err := openSQLite(t.Context(), filepath.Join(t.TempDir(), "hex.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { e.close() })
	return e
}

func TestTheWriterSyncsEveryCommit(t *testing.T) {
	e := testEngine(t)
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2"} {
		var got string
		if err := e.writer.QueryRowContext(t.Context(), "PRAGMA "+pragma).Scan(&got); err != nil || got != want {
			t.Errorf("%s is %q (%v), want %q", pragma, got, err, want)
		}
	}
}

func TestNoQueryScansEveryRoom(t *testing.T) {
	e := testEngine(t)
	detail := func(text *string) []any { return []any{new(int), new(int), new(int), text} }
	queries := []string{
		roomByID, overdueRooms, roomsOwedTime, selectUptime, countWaiting, census, ownedRooms,
		hostsRooms, absentHostsRooms, liveGames, results, recentHostsRooms, seekersRooms,
	}
	for _, query := range queries {
		steps, err := collect(t.Context(), e.readers, detail, "EXPLAIN QUERY PLAN "+query, 1, 2, 3, 4)
		plan := strings.Join(steps, "\n")
		if err != nil || strings.Contains(plan, "SCAN rooms") || !strings.Contains(plan, "SEARCH rooms") {
			t.Errorf("%s\nhas the plan (%v):\n%s", query, err, plan)
		}
	}
}

func TestNoQueryOfGamesScansATable(t *testing.T) {
	e := testEngine(t)
	detail := func(text *string) []any { return []any{new(int), new(int), new(int), text} }
	scan := regexp.MustCompile(`SCAN (games|rooms|hidden_rooms|players)|rooms_by_state`)
	for _, query := range []string{
		pageOfGames, onlineGame, localGame, scoresOfPlayer, countFromAddress, deleteOldestGames,
		deleteGames, hideRooms, copyGames, inactivePlayers, deleteOrphanGames, deleteEmptiedRows,
	} {
		steps, err := collect(t.Context(), e.readers, detail, "EXPLAIN QUERY PLAN "+query, 1, 2, 3)
		if plan := strings.Join(steps, "\n"); err != nil || scan.MatchString(plan) || !strings.Contains(plan, "SEARCH") {
			t.Errorf("%s\nhas the plan (%v):\n%s", query, err, plan)
		}
	}
}

func TestAFailedOrAbandonedWriteLeavesNothing(t *testing.T) {
	e := testEngine(t)
	lease := func(server string, outcome error) write {
		return func(ctx context.Context, tx querier) ([]room.Notice, error) {
			_, err := tx.ExecContext(ctx, insertLease, server, 0)
			return nil, errors.Join(err, outcome)
		}
	}
	broken := errors.New("broken")
	if err := e.commit(t.Context(), lease("failed", broken)); !errors.Is(err, broken) {
		t.Errorf("the failed write gave %v", err)
	}

	gone, cancel := context.WithCancel(t.Context())
	cancel()
	e.batcher.turn <- struct{}{}
	if err := e.commit(gone, lease("abandoned", nil)); !errors.Is(err, context.Canceled) {
		t.Errorf("the abandoned write gave %v", err)
	}
	<-e.batcher.turn

	if err := e.commit(t.Context(), lease("kept", nil)); err != nil {
		t.Fatal(err)
	}
	servers, err := collect(t.Context(), e.readers, oneColumn[string], expiredLeases, 0)
	if got := strings.Join(servers, " "); err != nil || got != "kept" {
		t.Errorf("leases are %q (%v), want only the kept one", got, err)
	}
}
