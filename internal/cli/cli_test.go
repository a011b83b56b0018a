package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Scripts and unit files are written against flags.txt, so add to it and never take away.
func TestPublicCommandsAndFlagsStay(t *testing.T) {
	var got strings.Builder
	for _, command := range newParser(Streams{}).Model.Children {
		got.WriteString(command.Name)
		for _, argument := range command.Positional {
			got.WriteString(" <" + argument.Name + ">")
		}
		for _, flag := range command.Flags {
			got.WriteString(" --" + flag.Name)
			variable := "HEX_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
			if !slices.Contains(flag.Envs, variable) {
				t.Errorf("%s --%s does not read %s", command.Name, flag.Name, variable)
			}
		}
		got.WriteString("\n")
	}
	if want, err := os.ReadFile("testdata/flags.txt"); got.String() != strings.ReplaceAll(string(want), "\r", "") {
		t.Errorf("the commands are now:\n%s%v", &got, err)
	}
}

func TestHelpNamesEveryCommandAndTheServersFlags(t *testing.T) {
	help, _, status := runCommand(t, "", "--help")
	for _, command := range newParser(Streams{}).Model.Children {
		if !strings.Contains(help, "  "+command.Name+" ") {
			t.Errorf("%s is missing", command.Name)
		}
	}
	if lines := strings.Count(help, "\n"); status != 0 || !strings.Contains(help, "--metrics-addr") || lines > 50 {
		t.Errorf("status %d, %d lines:\n%s", status, lines, help)
	}
}

func TestServeReadsItsSettings(t *testing.T) {
	const old = "an old secret, with a comma, of 32 characters"
	t.Setenv("HEX_OLD_SECRET", old)
	for given, want := range map[string]string{
		"HTTPS://Club.Example.org:443/": "https://club.example.org", "http://[::1]:8080": "http://[::1]:8080", "": "",
		"club.example.org": "refused", "https://club.example.org/hex": "refused",
		"ftp://club.example.org": "refused", "https://": "refused",
	} {
		got := ServeConfig{BaseURL: "refused", OldSecrets: []string{old}}
		args := []string{
			"--addr", "127.0.0.1:0", "--data-dir", t.TempDir(),
			"--base-url", given, "--trusted-proxies", "10.0.0.5,fd00::/8",
		}
		silent := Streams{Out: io.Discard, Err: io.Discard}
		Main(t.Context(), args, silent, func(_ context.Context, config ServeConfig) error {
			got = config
			return nil
		})
		if proxies := fmt.Sprint(got.TrustedProxies); want != "refused" && proxies != "[10.0.0.5/32 fd00::/8]" {
			t.Errorf("the proxies are %s", proxies)
		}
		if got.BaseURL != want || !slices.Equal(got.OldSecrets, []string{old}) {
			t.Errorf("--base-url %q gives %q, with the old secrets %q", given, got.BaseURL, got.OldSecrets)
		}
	}
}

// serveConfig returns what the server would be built from, and what is printed once it is ready.
func serveConfig(t *testing.T, args ...string) (got ServeConfig, printed string) {
	t.Helper()
	var out, errs strings.Builder
	serve := func(_ context.Context, config ServeConfig) error {
		got = config
		config.Ready()
		return nil
	}
	if status := Main(t.Context(), args, Streams{Out: &out, Err: &errs}, serve); status != 0 {
		t.Fatalf("status %d: %s", status, &errs)
	}
	return got, out.String()
}

func TestAnEmptyVariableIsAnUnsetOne(t *testing.T) {
	for _, command := range newParser(Streams{}).Model.Children {
		for _, flag := range command.Flags {
			t.Setenv(flag.Envs[0], "")
		}
	}
	home := t.TempDir()
	t.Setenv("XDG_DATA_HOME", home)
	t.Chdir(t.TempDir())
	for _, args := range [][]string{{"--addr", "127.0.0.1:0"}, {"--addr", "127.0.0.1:0", "--data-dir", ""}} {
		config, _ := serveConfig(t, args...)
		if config.DatabaseFile != filepath.Join(home, "hex", "hex.db") || config.RateLimit != 100 {
			t.Errorf("%q: the database is %s, and the rate limit %d", args, config.DatabaseFile, config.RateLimit)
		}
	}
	for _, c := range []struct{ args, want string }{
		{"convert -", "B[a1]"},
		{"solve --size 3", "The first player wins"},
		{"gtp", "? unknown command"},
		{"match a b --games 3", "in pairs"},
		{"train", "missing flags: --dir"},
		{"backup copy.db", "no database at " + filepath.Join(home, "hex")},
	} {
		if out, errs, _ := runCommand(t, "a1\n", strings.Fields(c.args)...); !strings.Contains(out+errs, c.want) {
			t.Errorf("%s: %q, %q; want %q", c.args, out, errs, c.want)
		}
	}
}
