package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"hex/internal/store"
)

func TestBackupCopiesOnlyTheDatabaseInUseAndNeverOverwrites(t *testing.T) {
	dir := t.TempDir()
	want := func(status int, text string) {
		t.Helper()
		var output strings.Builder
		args := []string{"backup", "--data-dir", dir, filepath.Join(dir, "copy.db")}
		got := Main(t.Context(), args, Streams{Out: &output, Err: &output}, nil)
		if got != status || !strings.Contains(output.String(), text) {
			t.Errorf("got status %d and %q, want %d and %q", got, output.String(), status, text)
		}
	}
	want(1, "there is no database at")

	db, err := store.OpenSQLite(t.Context(), databaseFile(dir))
	if err != nil {
		t.Fatal(err)
	}
	if err := db.Close(); err != nil {
		t.Fatal(err)
	}
	t.Setenv("HEX_DATABASE_URL", "postgres:///hex")
	want(1, "use pg_dump")
	t.Setenv("HEX_DATABASE_URL", "")
	want(0, "Copied")
	want(1, "already exists")
}
