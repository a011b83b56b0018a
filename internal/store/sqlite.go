package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"
	sqlitelib "modernc.org/sqlite/lib"

	"hex/internal/room"
)

const (
	sqliteReaders = 4
	// The busy timeout, in milliseconds, is spent only on other processes.
	sqliteWriting = "_busy_timeout=2000&_journal_mode=WAL&_synchronous=FULL&_txlock=immediate"
	sqliteReading = "_busy_timeout=2000&mode=ro"
)

type sqliteEngine struct {
	readers, writers *sql.DB
	writer           *sql.Conn // the only connection of writers
	reads            *statements
	batcher          *batcher
}

// OpenSQLite opens and migrates the database in the given file, creating it for
// its owner only. It is for one server: a second one does no harm to the data,
// but hears nothing of the first one's moves.
func OpenSQLite(ctx context.Context, path string) (*Store, error) {
	e, err := openSQLite(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("open the database %s: %w", path, err)
	}
	return &Store{engine: e}, nil
}

func openSQLite(ctx context.Context, path string) (*sqliteEngine, error) {
	// SQLite would create the file readable by all. Its -wal and -shm files copy the mode.
	if err := createPrivate(path); err != nil && !errors.Is(err, os.ErrExist) {
		return nil, err
	}
	writers, err := sqliteDB(path, sqliteWriting, 2) // goose needs two for a migration outside a transaction
	if err != nil {
		return nil, err
	}
	if err := migrateSQLite(ctx, writers); err != nil {
		return nil, errors.Join(err, writers.Close())
	}
	writers.SetMaxOpenConns(1)
	writer, err := writers.Conn(ctx)
	if err != nil {
		return nil, errors.Join(err, writers.Close())
	}
	readers, err := sqliteDB(path, sqliteReading, sqliteReaders)
	if err != nil {
		return nil, errors.Join(err, writer.Close(), writers.Close())
	}
	return &sqliteEngine{
		readers: readers, writers: writers, writer: writer,
		reads: newStatements(readers), batcher: newBatcher(newStatements(writer)),
	}, nil
}

// createPrivate makes an empty file that only its owner can read. It never opens
// an existing one: closing that would drop every lock that SQLite holds on it.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func sqliteDB(path, options string, connections int) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// As a URI, so that a path may hold ? or #. A Windows path needs the leading slash.
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	db, err := sql.Open("sqlite", uri.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// migrateSQLite tries again when it may have raced with another process, since
// goose has no lock for SQLite. Each migration is a transaction, so the loser
// has changed nothing, and next time finds the work done.
func migrateSQLite(ctx context.Context, db *sql.DB) error {
	const attempts, pause = 10, 50 * time.Millisecond
	err := migrate(ctx, sqliteDialect, db)
	for tried := 1; tried < attempts && mayBeRace(err) && sleep(ctx, pause); tried++ {
		err = migrate(ctx, sqliteDialect, db)
	}
	return err
}

func mayBeRace(err error) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return false
	}
	primary := failure.Code() & 0xff
	return primary == sqlitelib.SQLITE_BUSY || primary == sqlitelib.SQLITE_ERROR // such as "table already exists"
}

// sleep reports whether d passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

func (e *sqliteEngine) reader() (querier, error) { return e.reads, nil }

func (e *sqliteEngine) commit(ctx context.Context, w write) error { return e.batcher.commit(ctx, w) }

// lockCreation has nothing to do: there is one writer.
func (e *sqliteEngine) lockCreation(context.Context, querier) error { return nil }

// listen has nobody to hear: there is one server.
func (e *sqliteEngine) listen(ctx context.Context, _ func(room.Notice)) { <-ctx.Done() }

func (e *sqliteEngine) close() error {
	// The writer goes last, since the last connection folds the log into the main file.
	return errors.Join(e.reads.close(), e.readers.Close(), e.batcher.close(), e.writer.Close(), e.writers.Close())
}
