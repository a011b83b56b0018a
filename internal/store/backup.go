package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup copies the SQLite database at source, which may be in use, to a new
// file that only its owner can read. The copy is a complete database as of one
// moment, and gets the target's name only once it is whole. Backup refuses a
// missing source and an existing target.
func Backup(ctx context.Context, source, target string) error {
	if _, err := os.Stat(source); errors.Is(err, os.ErrNotExist) {
		return fmt.Errorf("there is no database at %s", source)
	} else if err != nil {
		return err
	}
	if err := checkAbsent(target); err != nil {
		return err
	}
	// VACUUM INTO accepts an empty file, and CreateTemp makes one for its owner only.
	draft, err := os.CreateTemp(filepath.Dir(target), filepath.Base(target)+".partial-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := draft.Close(); err != nil {
		return err
	}
	if err := copyDatabase(ctx, source, draft.Name()); err != nil {
		return fmt.Errorf("back up %s: %w", source, err)
	}
	// Unlike a rename, a link fails if the name was taken meanwhile.
	if os.Link(draft.Name(), target) == nil {
		return nil
	}
	if err := checkAbsent(target); err != nil {
		return err
	}
	return os.Rename(draft.Name(), target) // some file systems, such as FAT, have no links
}

func checkAbsent(target string) error {
	_, err := os.Lstat(target)
	switch {
	case err == nil:
		return fmt.Errorf("%s already exists, and a backup never overwrites", target)
	case errors.Is(err, os.ErrNotExist):
		return nil
	}
	return err
}

func copyDatabase(ctx context.Context, source, target string) error {
	// SQLite syncs the copy according to the source connection's setting.
	db, err := sqliteDB(source, sqliteReading+"&_synchronous=FULL", 1)
	if err != nil {
		return err
	}
	defer db.Close()
	// Absolute, so that a name such as "file:x" or ":memory:" is only a name.
	if target, err = filepath.Abs(target); err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `VACUUM INTO $1`, target)
	return err
}
