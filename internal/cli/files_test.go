package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestFilesAreReadOnlyUpToALimit(t *testing.T) {
	file := filepath.Join(t.TempDir(), "large")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		size int64
		args []string
		want string
	}{
		{160<<20 + 1, []string{"gtp", "--weights", file}, "larger than 160 MiB"},
		{160<<20 + 1, []string{"train", "--dir", t.TempDir(), "--from", file}, "larger than 160 MiB"},
		{160 << 20, []string{"gtp", "--weights", file}, "not a weights file"},
		{4<<20 + 1, []string{"match", "a", "b", "--openings", file}, "larger than 4 MiB"},
	} {
		if err := os.Truncate(file, c.size); err != nil {
			t.Fatal(err)
		}
		if _, errs, status := runCommand(t, "", c.args...); status != 1 || !strings.Contains(errs, c.want) {
			t.Errorf("%v: status %d, %q; want %q", c.args, status, errs, c.want)
		}
	}
}
