package store

import (
	"context"
	"database/sql"
	"encoding/json"

	"hex/internal/room"
)

// hashSeatSecrets is migration 3. It brings every record from version 1, which held seat secrets, to version 2.
func hashSeatSecrets(ctx context.Context, tx *sql.Tx) error {
	type stored struct{ id, record string }
	fields := func(s *stored) []any { return []any{&s.id, &s.record} }
	const nextBatch = `SELECT id, record FROM rooms WHERE id > $1 AND record LIKE '1%' ORDER BY id LIMIT 500`
	links := upgradedLinks{}
	for after := ""; ; {
		batch, err := collect(ctx, tx, fields, nextBatch, after)
		if err != nil || len(batch) == 0 {
			return err
		}
		for _, row := range batch {
			after = row.id
			upgraded, err := upgradeRecord([]byte(row.record), links)
			if err != nil {
				continue // one damaged room must not keep the server from starting
			}
			_, err = tx.ExecContext(ctx, `UPDATE rooms SET record = $2 WHERE id = $1`, row.id, string(upgraded))
			if err != nil {
				return err
			}
		}
	}
}

// upgradedLinks holds the link made for each old secret. A seat has the same
// secret in all of its rematches, and must have the same link in them too.
type upgradedLinks map[string]room.SeatLink

func (u upgradedLinks) of(secret string) room.SeatLink {
	if _, made := u[secret]; !made {
		u[secret] = room.UpgradeSeatLink(secret)
	}
	return u[secret]
}

// upgradeRecord turns a record of version 1 into one of version 2. It does not
// use the record type, so that later changes to that cannot change the migration.
func upgradeRecord(packed []byte, links upgradedLinks) ([]byte, error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(packed[1:], &fields); err != nil {
		return nil, err
	}
	var seats []map[string]any
	if err := json.Unmarshal(fields["seats"], &seats); err != nil {
		return nil, err
	}
	for _, seat := range seats {
		if secret, ok := seat["secret"].(string); ok {
			link := links.of(secret)
			seat["mask"], seat["old_hash"] = link.Mask, link.OldHash
			delete(seat, "secret")
		}
	}
	fields["seats"], _ = json.Marshal(seats) // it came from JSON
	text, err := json.Marshal(fields)
	return append([]byte{'2'}, text...), err
}

// eraseDeleted is migration 4. Both databases keep replaced rows in their files, and those hold the secrets.
// It cannot run in a transaction, and is safe to run again.
func (d dialect) eraseDeleted(ctx context.Context, db *sql.DB) error {
	for _, statement := range d.compact {
		if _, err := db.ExecContext(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}
