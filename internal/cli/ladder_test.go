package cli

import (
	"regexp"
	"strings"
	"testing"
)

func TestLadderReportsEachStepAndTheScripts(t *testing.T) {
	out, errs, status := runCommand(t, "", "ladder", "--size=7", "--games=4", "--lowest=10", "--highest=EXPERT")
	const figures = ` +\d of 4 +\d+% +\d+ to \d+% +(met|missed: .*)\n`
	want := "^Level .*\n11 +10" + figures
	for _, opponent := range []string{"11", "runner", "racer", "blocker"} {
		want += "12 expert +" + opponent + figures
	}
	if status != 0 || !regexp.MustCompile(want+"$").MatchString(out) {
		t.Errorf("status %d\n%s\n%s", status, out, errs)
	}
}

func TestLadderNamesWhatIsWrong(t *testing.T) {
	for want, args := range map[string][]string{
		"from 1 to 15":       {"--highest", "16"},
		"below --highest":    {"--lowest", "hard", "--highest", "medium"},
		"in pairs":           {"--games", "3"},
		"board size":         {"--size", "20"},
		"cannot be negative": {"--threads=-1"},
		"not a weights file": {"--weights", "cli.go"},
	} {
		out, errs, status := runCommand(t, "", append([]string{"ladder"}, args...)...)
		if status == 0 || out != "" || !strings.Contains(errs, want) {
			t.Errorf("%v: status %d, %q, %q", args, status, out, errs)
		}
	}
}
