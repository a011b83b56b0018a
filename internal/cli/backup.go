package cli

import (
	"context"
	"errors"
	"fmt"

	"hex/internal/store"
)

type backupCommand struct {
	File string `arg:"" type:"path" help:"File to write. It must not exist yet."`
	DataFlags
	DatabaseURL string `placeholder:"URL" help:"If the server uses PostgreSQL, this command refuses: use pg_dump."`
}

func (c backupCommand) Run(ctx context.Context, streams Streams) error {
	if c.DatabaseURL != "" {
		// Any SQLite file in the data folder is from before the move to PostgreSQL.
		return errors.New("--database-url or HEX_DATABASE_URL is set, so the games are in PostgreSQL, " +
			"and this command copies only SQLite; use pg_dump, as in: pg_dump --format=custom --file=FILE URL")
	}
	dir, err := c.dataDir()
	if err != nil {
		return err
	}
	source := databaseFile(dir)
	if err := store.Backup(ctx, source, c.File); err != nil {
		return err
	}
	_, err = fmt.Fprintf(streams.Out, "Copied %s to %s\n", source, c.File)
	return err
}
