package record_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"hex/hexgame"
	"hex/hexgame/record"
)

// samples finds the folder of other programs' records. They have their own
// licences, so it lies beside the checkout or above it, if anywhere.
func samples(t *testing.T) string {
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		folder := filepath.Join(dir, "shared", "records")
		if _, err := os.Stat(folder); err == nil {
			return folder
		}
	}
	t.Skip("there is no folder of sample records")
	return ""
}

func TestOtherProgramsRecordsReadAsExpected(t *testing.T) {
	folder := samples(t)
	file := func(name string) string {
		data, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	for _, line := range strings.Split(strings.TrimSpace(file("expected.tsv")), "\n")[1:] {
		fields := strings.Split(line, "\t")
		readings := read(t, file(fields[0]))
		r, winner := readings[0], ""
		if r.Game.Winner() != hexgame.Nobody {
			winner = r.Game.Winner().String()
		}
		got := strings.Join([]string{strconv.Itoa(r.Game.Rules().Size), winner, r.Game.Ending().String(), record.MoveList(r.Record)}, "\t")
		if want := strings.Join(fields[1:5], "\t"); len(readings) != 1 || r.Err != nil || got != want {
			t.Errorf("%s: %d games, %v\n got %s\nwant %s", fields[0], len(readings), r.Err, got, want)
		}
	}
}
