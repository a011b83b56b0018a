package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/alecthomas/kong"
)

// DataFlags is embedded by the commands that use the data folder.
type DataFlags struct {
	// Not of kong's type "path", which would turn an empty value into the working folder.
	DataDir string `placeholder:"DIR" help:"Folder for the cookie key and the SQLite database. The default is \"hex\" in your user's data folder."`
}

// dataDir returns the data folder, which need not exist yet.
func (f DataFlags) dataDir() (string, error) {
	if f.DataDir != "" {
		return kong.ExpandPath(f.DataDir), nil
	}
	base, err := userDataDir()
	if err != nil {
		return "", fmt.Errorf("cannot find your data folder (%w); name one with --data-dir", err)
	}
	return filepath.Join(base, "hex"), nil
}

// databaseFile returns where the SQLite database lives in a data folder.
func databaseFile(dataDir string) string { return filepath.Join(dataDir, "hex.db") }

func userDataDir() (string, error) {
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir() // these systems keep data and configuration in one folder
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
