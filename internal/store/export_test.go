package store

import (
	"context"
	"strings"
)

// ExecOnWriter runs a statement on SQLite's one writing connection, to which a pragma applies.
func (s *Store) ExecOnWriter(statement string) error {
	e := s.engine.(*sqliteEngine)
	e.batcher.turn <- struct{}{}
	defer func() { <-e.batcher.turn }()
	_, err := e.writer.ExecContext(context.Background(), statement)
	return err
}

// Reconnect makes PostgreSQL's next statements use new connections, to which a database's settings apply.
func (s *Store) Reconnect() { s.engine.(*postgresEngine).closeIdle() }

// UpgradeRecord returns what the migration leaves of a stored record.
func UpgradeRecord(record string) string {
	if !strings.HasPrefix(record, "1") {
		return record
	}
	upgraded, err := upgradeRecord([]byte(record), upgradedLinks{})
	if err != nil {
		return record
	}
	return string(upgraded)
}
