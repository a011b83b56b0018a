// Package needs lets a test say that it cannot run without some program.
package needs

import (
	"os"
	"os/exec"
	"testing"
)

// Missing skips the test and says what to install. With HEX_NO_SKIPS set, as
// it is in CI, the test fails instead.
func Missing(t testing.TB, what, install string) {
	t.Helper()
	if os.Getenv("HEX_NO_SKIPS") != "" {
		t.Fatalf("%s is missing, and HEX_NO_SKIPS forbids skipping. To install it: %s", what, install)
	}
	t.Skipf("%s is missing. To install it: %s", what, install)
}

// Program returns the path of the first of the named programs that is installed.
func Program(t testing.TB, install string, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, names[0], install)
	return ""
}
