package store

import (
	"context"
	"database/sql"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/database"
)

// adoptVersionOne gives versionTable to a database of version 1, which recorded its version in goose's default table.
// That table may be another program's, so such a database is known by one of its indexes instead.
func adoptVersionOne(ctx context.Context, d dialect, db *sql.DB) error {
	if adopted, err := d.has(ctx, db, versionTable); adopted || err != nil {
		return err
	}
	if versionOne, err := d.has(ctx, db, "rooms_by_second_player"); !versionOne {
		return err
	}
	versions, err := database.NewStore(d.goose, versionTable)
	if err != nil {
		return err
	}
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if err := versions.CreateVersionTable(ctx, tx); err != nil {
		return err
	}
	for _, version := range []int64{0, 1} {
		if err := versions.Insert(ctx, tx, database.InsertRequest{Version: version}); err != nil {
			return err
		}
	}
	if err := dropDefaultTable(ctx, d, tx); err != nil {
		return err
	}
	return tx.Commit()
}

// dropDefaultTable drops goose's default table if it holds only what version 1 wrote.
// Left there, it would make another program skip its own first migration.
func dropDefaultTable(ctx context.Context, d dialect, tx *sql.Tx) error {
	if exists, err := d.has(ctx, tx, goose.DefaultTablename); !exists {
		return err
	}
	others, err := collect(ctx, tx, oneColumn[int64],
		`SELECT version_id FROM `+goose.DefaultTablename+` WHERE version_id NOT IN (0, 1)`)
	if err != nil || len(others) > 0 {
		return err
	}
	_, err = tx.ExecContext(ctx, `DROP TABLE `+goose.DefaultTablename)
	return err
}

func (d dialect) has(ctx context.Context, q querier, name string) (bool, error) {
	counts, err := collect(ctx, q, oneColumn[int], d.countNamed, name)
	return err == nil && counts[0] > 0, err
}
