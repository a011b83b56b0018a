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
// moment. It refuses a missing source and an existing target.
func Backup(ctx context.Context, source, target string) error {
	if _, err := os.Stat(source); errors.Is(err, os.ErrNotExist) {
		return fmt.Errorf("there is no database at %s", source)
	} else if err != nil {
		return err
	}
	// VACUUM INTO accepts an empty file, so the name can be claimed first.
	if err := createPrivate(target); errors.Is(err, os.ErrExist) {
		return fmt.Errorf("%s already exists, and a backup never overwrites", target)
	} else if err != nil {
		return err
	}
	if err := copyDatabase(ctx, source, target); err != nil {
		return errors.Join(fmt.Errorf("back up %s: %w", source, err), os.Remove(target))
	}
	return nil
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
