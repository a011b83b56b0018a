package cli

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// runCommand runs hex with the given input, and returns what it wrote.
func runCommand(t *testing.T, input string, args ...string) (out, errs string, status int) {
	t.Helper()
	var stdout, stderr strings.Builder
	status = Main(t.Context(), args, Streams{In: strings.NewReader(input), Out: &stdout, Err: &stderr}, nil)
	return stdout.String(), stderr.String(), status
}

// TestHelperEngine is no test: a match runs it as an engine, with arguments after "--".
func TestHelperEngine(*testing.T) {
	if len(os.Args) > 3 && os.Args[2] == "--" {
		os.Exit(Main(context.Background(), os.Args[3:], Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}, nil))
	}
}

func engineCommand(flags string) string {
	return "'" + os.Args[0] + "' -test.run=TestHelperEngine -- gtp --seed 1 --threads 1 " + flags
}

func TestMatchRefereesTwoProcessesAndSavesTheGames(t *testing.T) {
	dir := t.TempDir()
	args := []string{
		"match", engineCommand("--evaluations 20"), engineCommand("--level easy"),
		"--games", "4", "--size", "7", "--sgf-dir", dir,
	}
	out, errs, status := runCommand(t, "", args...)
	const score = "A won 4 of 4 games played out: 100.0% (95% interval 51.0 to 100.0), Elo at least +7."
	if status != 0 || !strings.Contains(out, score) || !strings.Contains(errs, "4/4") {
		t.Fatalf("status %d\n%s\n%s", status, out, errs)
	}
	if sgf, err := os.ReadFile(filepath.Join(dir, "0004.sgf")); !strings.Contains(string(sgf), "RE[W+]") {
		t.Errorf("the last game: %s, %v", sgf, err)
	}
	if _, errs, status := runCommand(t, "", args...); status == 0 || !strings.Contains(errs, "not empty") {
		t.Errorf("a second match in the same folder: %s", errs)
	}
}

func TestAnEvenMatchPassesOverALopsidedOpening(t *testing.T) {
	dir, openings := t.TempDir(), filepath.Join(t.TempDir(), "openings.txt")
	if err := os.WriteFile(openings, []byte("f6 a1\nc2 d8\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	easy := engineCommand("--level easy")
	_, errs, status := runCommand(t, "", "match", easy, easy, "--games", "2", "--even", "--openings", openings, "--sgf-dir", dir)
	sgf, err := os.ReadFile(filepath.Join(dir, "0001.sgf"))
	if status != 0 || !regexp.MustCompile(`\A[^;]*;[^;]*;B\[c2\]\s*;W\[d8\]`).Match(sgf) {
		t.Errorf("status %d, %v\n%s\n%s", status, err, errs, sgf)
	}
}

func TestATrainedNetCanBePlayedAndTrainedFurther(t *testing.T) {
	dir := t.TempDir()
	weights := filepath.Join(dir, "weights.bin")
	for _, args := range [][]string{
		{"--dir", dir, "--blocks", "1", "--channels", "16"},
		{"--dir", t.TempDir(), "--from", weights},
	} {
		args = append([]string{"train", "--games", "20", "--sizes", "4,5"}, args...)
		out, errs, status := runCommand(t, "", args...)
		if status != 0 || !strings.HasPrefix(out, "Trained on 20 games") || !strings.Contains(errs, "20/20") {
			t.Fatalf("status %d\n%s\n%s", status, out, errs)
		}
	}
	const game = "play b c2\ngenmove w\ngenmove b\ngenmove w\n"
	trained, errs, _ := runCommand(t, game, "gtp", "--seed", "1", "--evaluations", "10", "--weights", weights)
	builtIn, _, _ := runCommand(t, game, "gtp", "--seed", "1", "--evaluations", "10")
	if strings.Count(trained, "= ") != 4 || trained == builtIn {
		t.Errorf("the new net played %q, and the built-in one %q\n%s", trained, builtIn, errs)
	}
}

func TestEngineCommandsNameWhatIsWrong(t *testing.T) {
	dir := t.TempDir()
	for want, args := range map[string][]string{
		"unknown level":      {"gtp", "--level", "grandmaster"},
		"cannot be negative": {"gtp", "--time=-1s"},
		"not a weights file": {"gtp", "--weights", "cli.go"},
		"in pairs":           {"match", "a", "b", "--games", "3", "--sgf-dir", dir},
		"board size":         {"match", "a", "b", "--size", "20"},
		"line 1":             {"match", "a", "b", "--openings", "cli.go"},
		"no-such-engine":     {"match", filepath.Join(dir, "no-such-engine"), "b", "--sgf-dir", dir},
		"multiple of 16":     {"train", "--dir", dir, "--channels", "20"},
	} {
		if _, errs, status := runCommand(t, "", args...); status == 0 || !strings.Contains(errs, want) {
			t.Errorf("%v: status %d, %q; want %q", args, status, errs, want)
		}
	}
}

// A change that is meant to alter play must put its new signature in the docs.
func TestBenchSignatureIsTheDocumentedOne(t *testing.T) {
	out, errs, status := runCommand(t, "", "bench")
	signature := regexp.MustCompile(`signature +[0-9a-f]{8}`).FindString(out)
	if status != 0 || signature == "" || !strings.Contains(out, "evaluations a second") {
		t.Fatalf("status %d\n%s\n%s", status, out, errs)
	}
	if runtime.GOARCH != "amd64" {
		return // other processors round floats differently
	}
	docs, err := os.ReadFile("../../docs/engine.md")
	if !strings.Contains(string(docs), signature) {
		t.Errorf("docs/engine.md does not have %q (%v)", signature, err)
	}
}
