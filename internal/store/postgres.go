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
)

const (
	postgresConnections = 16
	connectTimeout      = 3 * time.Second

	readOnlyCode = "25006" // the SQLSTATE of a write in a read-only transaction

	// Keys of advisory locks: "hex" and a number.
	migrationLock = 0x68657801
	creationLock  = 0x68657802
)

var (
	// pgx's own message quotes the URL, and hides its password only on a best effort.
	errMalformedURL = errors.New("the database URL is not valid; " +
		"it should look like postgres://user:password@host:5432/name, and any file that it names must be readable")
)

type postgresEngine struct {
	config *pgx.ConnConfig
	db     *sql.DB
	log    *slog.Logger
	// unusable says why the schema is not known to be this version's, and is nil once it is.
	unusable atomic.Pointer[error]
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
	// A wait for a lock ends before the caller's own timeout, so that the error says why.
	setTimeouts := stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, `SET idle_in_transaction_session_timeout = '10s'; SET lock_timeout = '2500ms'`)
		return err
	})
	e := &postgresEngine{config: config, db: stdlib.OpenDB(*config, setTimeouts), log: cmp.Or(log, slog.Default())}
	e.db.SetMaxOpenConns(postgresConnections)
	e.db.SetMaxIdleConns(postgresConnections)

	e.unusable.Store(new(errors.New("PostgreSQL has not been reached yet")))
	conn, err := e.connect(ctx)
	switch {
	case err == nil:
		disconnect(conn)
	case !isTemporary(err):
		return nil, errors.Join(fmt.Errorf("open PostgreSQL: %w", err), e.db.Close())
	}
	return &Store{engine: e}, nil
}

// isTemporary reports whether err is an outage rather than a fault in the set-up.
func isTemporary(err error) bool {
	if answer, ok := errors.AsType[*pgconn.PgError](err); ok {
		// SQLSTATE classes: connection, resources, locks, and starting up or shutting down.
		inClass := func(class string) bool { return strings.HasPrefix(answer.Code, class) }
		return inClass("08") || inClass("53") || inClass("55") || inClass("57")
	}
	return !errors.Is(err, ErrNewerSchema)
}

// connect returns a connection outside the pool, having brought the schema up to date.
func (e *postgresEngine) connect(ctx context.Context) (conn *pgx.Conn, err error) {
	defer func() {
		switch {
		case err == nil:
			e.unusable.Store(nil)
		case e.unusable.Load() != nil, errors.Is(err, ErrNewerSchema): // other failures say nothing about the schema
			e.unusable.Store(new(err))
		}
	}()
	if conn, err = pgx.ConnectConfig(ctx, e.config); err != nil {
		return nil, err
	}
	e.closeIdle() // connections from before a restart are dead, and would each fail a request

	// goose's own lock does not cover the creation of its version table.
	err = pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error {
		// With a parameter, the statement would keep its snapshot, and VACUUM would keep replaced rows for it.
		if _, err := tx.Exec(ctx, fmt.Sprintf(`SELECT pg_advisory_xact_lock(%d)`, migrationLock)); err != nil {
			return err
		}
		return migrate(ctx, postgresDialect, e.db)
	})
	if err != nil {
		disconnect(conn)
		return nil, err
	}
	return conn, nil
}

func (e *postgresEngine) closeIdle() {
	e.db.SetMaxIdleConns(0)
	e.db.SetMaxIdleConns(postgresConnections)
}

func disconnect(conn *pgx.Conn) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	conn.Close(ctx) // closes the socket even when it cannot say goodbye
}

func (e *postgresEngine) reader() (querier, error) {
	if cause := e.unusable.Load(); cause != nil {
		return nil, *cause
	}
	return e.db, nil
}

func (e *postgresEngine) commit(ctx context.Context, w write) error {
	if cause := e.unusable.Load(); cause != nil {
		return *cause
	}
	err := e.transact(ctx, w)
	if answer, ok := errors.AsType[*pgconn.PgError](err); ok && answer.Code == readOnlyCode {
		e.closeIdle() // they would stay read-only after the setting changes, or a standby is replaced
	}
	return err
}

func (e *postgresEngine) transact(ctx context.Context, w write) error {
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
