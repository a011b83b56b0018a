package cli

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"
)

// setUp is won by whoever moves, at b3.
const setUp = "(;GM[11]SZ[3];AB[b1][b2]AW[a3]PL[W])"

func TestSolveAndAnalyseReadAPosition(t *testing.T) {
	for want, args := range map[string][]string{
		"^The second player wins. Every winning move: b3\n":              {"solve", "-", "--all"},
		"^The first player wins":                                         {"solve", "-", "--turn", "first"},
		"^The first player has won":                                      {"solve", "-", "--moves", "pass b3"},
		"^For the second player, who is to move: proved win\n.*\nb3 +pr": {"analyse", "-"},
		"^The first player has won.\n$":                                  {"analyse", "-", "--moves", "a1 b3"},
		`(?s)a +b +c\n 1 +L +L +W\n +2 +W +W +W\n.*weak: a1 b1 b3 c3\n`:  {"analyse", "--swap-map", "--size", "3"},
		`^{"size":3,"openings":\[{"move":"a1","chance":0,"winner":"second","standing":"weak"}`: {
			"analyse", "--swap-map", "--size", "3", "--json",
		},
	} {
		out, errs, status := runCommand(t, setUp, args...)
		if status != 0 || !regexp.MustCompile(want).MatchString(out) {
			t.Errorf("%v: status %d, %q, %q", args, status, out, errs)
		}
	}
}

func TestAnalysePrintsCandidatesBestFirstAsJSON(t *testing.T) {
	out, errs, _ := runCommand(t, "", "analyse", "--moves", "c2 f6", "--evaluations=100", "--candidates=3", "--json")
	var got struct {
		Chance     float64
		Candidates []struct {
			Move   string
			Chance float64
			Line   []string
		}
	}
	if err := json.Unmarshal([]byte(out), &got); err != nil || len(got.Candidates) != 3 {
		t.Fatalf("%v: %q, %q", err, out, errs)
	}
	for _, c := range got.Candidates {
		if c.Chance <= 0 || c.Chance > got.Chance || got.Chance >= 1 || c.Line[0] != c.Move {
			t.Errorf("%+v in %s", c, out)
		}
	}
}

func TestAnalyseNamesWhatIsWrong(t *testing.T) {
	for want, args := range map[string][]string{
		"absent.sgf":      {"absent.sgf"},
		"but --size is 5": {"-", "--size", "5"},
		"move 1, b2":      {"-", "--moves", "b2"},
		"--turn":          {"--turn", "green"},
		"--candidates":    {"--candidates", "0"},
		"negative":        {"--time=-1s"},
		"takes no file":   {"-", "--swap-map"},
		"size":            {"--swap-map", "--size", "20"},
	} {
		out, errs, status := runCommand(t, setUp, append([]string{"analyse"}, args...)...)
		if status == 0 || out != "" || !strings.Contains(errs, want) {
			t.Errorf("%v: status %d, %q", args, status, errs)
		}
	}
}
