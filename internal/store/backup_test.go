package store_test

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"hex/internal/store"
)

func TestABackupOfALiveDatabaseRestores(t *testing.T) {
	live, restored := sqliteSite(t), sqliteSite(t)
	s := live.server()
	saved, busy := s.game("c2 swap a1"), s.game("")
	done := make(chan error)
	go func() { done <- store.Backup(t.Context(), live.source, restored.source) }()
	s.play(busy, "a1 a2 a3 a4 a5 b1 b2 b3")
	must(t, <-done)
	s.play(saved, "e5")

	again := restored.server()
	equal(t, "restored room", again.get(saved.ID), saved)
	equal(t, "moves after playing on", again.play(saved, "d4 d5").Game.Ply(), 5)

	if runtime.GOOS != "windows" {
		for _, path := range []string{live.source, live.source + "-wal", live.source + "-shm", restored.source} {
			info, err := os.Stat(path)
			must(t, err)
			equal(t, "mode of "+path, info.Mode().Perm(), 0o600)
		}
	}
}

func TestAFailedBackupLeavesFilesAsTheyWere(t *testing.T) {
	site, dir := sqliteSite(t), t.TempDir()
	site.server()
	notes, fresh := filepath.Join(dir, "notes"), filepath.Join(dir, "fresh")
	must(t, os.WriteFile(notes, []byte("not a database"), 0o600))
	for _, paths := range [][2]string{{site.source, notes}, {filepath.Join(dir, "absent"), fresh}, {notes, fresh}} {
		if err := store.Backup(t.Context(), paths[0], paths[1]); err == nil {
			t.Errorf("backing up %s to %s succeeded", paths[0], paths[1])
		}
	}
	files, err := os.ReadDir(dir)
	must(t, err)
	equal(t, "files", len(files), 1)
	content, err := os.ReadFile(notes)
	must(t, err)
	equal(t, "content", string(content), "not a database")
}

// A watchedContext calls a function when the database first consults it, which is just before the copying.
type watchedContext struct {
	context.Context
	consulted func()
}

func (c watchedContext) Done() <-chan struct{} {
	c.consulted()
	return c.Context.Done()
}

func TestAnUnfinishedBackupNeitherHoldsNorTakesTheFinalName(t *testing.T) {
	site, dir := sqliteSite(t), t.TempDir()
	site.server()
	target := filepath.Join(dir, "games.db")
	ctx := watchedContext{t.Context(), sync.OnceFunc(func() {
		if _, err := os.Stat(target); err == nil {
			t.Error("a backup killed now would leave a broken file under the final name")
		}
		must(t, os.WriteFile(target, []byte("another backup"), 0o600))
	})}
	if err := store.Backup(ctx, site.source, target); err == nil {
		t.Error("the backup succeeded, though its name was taken meanwhile")
	}
	content, err := os.ReadFile(target)
	must(t, err)
	equal(t, "content", string(content), "another backup")
	files, err := os.ReadDir(dir)
	must(t, err)
	equal(t, "files", len(files), 1)
}
