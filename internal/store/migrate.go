package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

// ErrNewerSchema means that a later version of hex has migrated the database.
var ErrNewerSchema = errors.New("the database was written by a newer hex")

// versionTable is not goose's default, which another program in the same database may use.
const versionTable = "hex_schema_version"

//go:embed migrations/*.sql
var migrations embed.FS

// A dialect is what migrations need to know of a kind of database.
type dialect struct {
	goose goose.Dialect
	// countNamed counts the tables and indexes with the name $1.
	countNamed string
	// compact rewrites the rooms' files, so that nothing deleted can be read from them.
	compact []string
}

var (
	sqliteDialect = dialect{
		goose:      goose.DialectSQLite3,
		countNamed: `SELECT COUNT(*) FROM sqlite_master WHERE name = $1`,
		compact:    []string{`VACUUM`, `PRAGMA wal_checkpoint(TRUNCATE)`},
	}
	postgresDialect = dialect{
		goose: goose.DialectPostgres,
		countNamed: `
			SELECT COUNT(*) FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
			WHERE nspname = current_schema() AND relname = $1`,
		compact: []string{`VACUUM FULL rooms`},
	}
)

// migrate brings the schema up to date. The caller sees to other servers doing the same.
func migrate(ctx context.Context, d dialect, db *sql.DB) error {
	if err := adoptVersionOne(ctx, d, db); err != nil {
		return fmt.Errorf("read the schema version: %w", err)
	}
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	// A provider tries to create its version table only once, so each attempt needs its own.
	provider, err := goose.NewProvider(d.goose, db, files,
		goose.WithTableName(versionTable), goose.WithDisableGlobalRegistry(true),
		goose.WithGoMigrations(
			goose.NewGoMigration(3, &goose.GoFunc{RunTx: hashSeatSecrets}, nil),
			goose.NewGoMigration(4, &goose.GoFunc{RunDB: d.eraseDeleted}, nil),
		))
	if err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err != nil {
		return fmt.Errorf("read the schema version: %w", err)
	}
	if current > known {
		return fmt.Errorf("%w: its schema is version %d, and this one knows up to %d; upgrade hex, or restore a backup",
			ErrNewerSchema, current, known)
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrate: %w", err)
	}
	return nil
}
