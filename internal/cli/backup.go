package cli

import (
	"context"
	"fmt"

	"hex/internal/store"
)

type backupCommand struct {
	File string `arg:"" type:"path" help:"File to write. It must not exist yet."`
	DataFlags
}

func (c backupCommand) Run(ctx context.Context, streams Streams) error {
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
