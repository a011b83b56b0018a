package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	postgresConnections = 16
	connectTimeout      = 3 * time.Second

	// Keys of advisory locks: "hex" and a number.
	migrationLock = 0x68657801
	creationLock  = 0x68657802
)

var (
	// pgx's own message quotes the URL, and hides its password only on a best effort.
	errMalformedURL = errors.New("the database URL is not valid; " +
		"it should look like postgres://user:password@host:5432/name, and any file that it names must be readable")
	errNotMigrated = errors.New("PostgreSQL has not been reached yet, or its schema is not this version's")
)

type postgresEngine struct {
	config   *pgx.ConnConfig
	db       *sql.DB
	log      *slog.Logger
	migrated atomic.Bool
}

// OpenPostgres opens and migrates the database at url. If the server cannot be
// reached it still succeeds: the store gives room.ErrUnavailable until
// [Store.Listen], which room.Service.Run calls, finds it up. It fails on what
// waiting will not mend: a malformed URL, a refused login, an unknown database
// or [ErrNewerSchema]. No error or log line holds the password.
func OpenPostgres(ctx context.Context, url string, log *slog.Logger) (*Store, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, errMalformedURL
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, connectTimeout)
	// A server that vanishes in mid-transaction must not keep its rooms locked.
	setTimeouts := stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, `SET idle_in_transaction_session_timeout = '10s'`)
		return err
	})
	e := &postgresEngine{config: config, db: stdlib.OpenDB(*config, setTimeouts), log: cmp.Or(log, slog.Default())}
	e.db.SetMaxOpenConns(postgresConnections)
	e.db.SetMaxIdleConns(postgresConnections)

	conn, err := e.connect(ctx)
	switch {
	case err == nil:
		disconnect(conn)
	case !isTemporary(err):
		return nil, errors.Join(fmt.Errorf("open PostgreSQL: %w", err), e.db.Close())
	}
	return &Store{e}, nil
}

// isTemporary reports whether err is an outage rather than a fault in the set-up.
func isTemporary(err error) bool {
	if answer, ok := errors.AsType[*pgconn.PgError](err); ok {
		// SQLSTATE classes: connection, resources, and starting up or shutting down.
		inClass := func(class string) bool { return strings.HasPrefix(answer.Code, class) }
		return inClass("08") || inClass("53") || inClass("57")
	}
	return !errors.Is(err, ErrNewerSchema)
}

// connect returns a connection outside the pool, having brought the schema up to date.
func (e *postgresEngine) connect(ctx context.Context) (*pgx.Conn, error) {
	conn, err := pgx.ConnectConfig(ctx, e.config)
	if err != nil {
		return nil, err
	}
	// Pooled connections from before a restart are dead, and would each fail a request.
	e.db.SetMaxIdleConns(0)
	e.db.SetMaxIdleConns(postgresConnections)

	// goose's own lock does not cover the creation of its version table.
	err = pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock($1)`, migrationLock); err != nil {
			return err
		}
		return migrate(ctx, goose.DialectPostgres, e.db)
	})
	if err == nil || errors.Is(err, ErrNewerSchema) { // any other failure says nothing about the schema
		e.migrated.Store(err == nil)
	}
	if err != nil {
		disconnect(conn)
		return nil, err
	}
	return conn, nil
}

func disconnect(conn *pgx.Conn) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	conn.Close(ctx) // closes the socket even when it cannot say goodbye
}

func (e *postgresEngine) reader() (querier, error) {
	if !e.migrated.Load() {
		return nil, errNotMigrated
	}
	return e.db, nil
}

func (e *postgresEngine) commit(ctx context.Context, w write) error {
	if !e.migrated.Load() {
		return errNotMigrated
	}
	tx, err := e.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback()
	notices, err := w(ctx, tx)
	if err != nil {
		return err
	}
	for _, n := range notices {
		// PostgreSQL delivers these if and when the transaction commits.
		if _, err := tx.ExecContext(ctx, `SELECT pg_notify($1, $2)`, channel, packNotice(n)); err != nil {
			return err
		}
	}
	return tx.Commit()
}

func (e *postgresEngine) lockCreation(ctx context.Context, tx querier) error {
	_, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, creationLock)
	return err
}

func (e *postgresEngine) close() error { return e.db.Close() }
