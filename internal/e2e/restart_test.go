//go:build unix

// Windows has neither file modes nor an interrupt to send.

package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

func TestGamesOutliveARestartAndTheKeyIsPrivate(t *testing.T) {
	server := startServer(t)
	browser := server.client()
	moves := browser.Open("/").Play("c5").Moves()

	server.cmd.Process.Signal(os.Interrupt)
	if err := server.cmd.Wait(); err != nil {
		t.Errorf("the shutdown: %v", err)
	}
	server.start()
	browser.Open("/").Shows("#moves", moves)
	if info, err := os.Stat(filepath.Join(server.dataDir, "secret")); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the key file: %v, %v", info, err)
	}
}
