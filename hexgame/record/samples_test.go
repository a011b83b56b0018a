package record_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hex/hexgame"
	"hex/hexgame/record"
)

// Other programs' records have their own licences, so they are kept outside the project and named by this flag.
var samples = flag.String("samples", "testdata/samples", "a folder of records, with their readings in expected.tsv")

func TestSampleFilesReadAsExpected(t *testing.T) {
	file := func(name string) string {
		data, err := os.ReadFile(filepath.Join(*samples, name))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	rows := strings.Split(strings.TrimSpace(file("expected.tsv")), "\n")[1:]
	if len(rows) == 0 {
		t.Fatal("expected.tsv names no file")
	}
	for _, row := range rows {
		fields := strings.Split(strings.TrimSpace(row), "\t")
		readings := read(t, file(fields[0]))
		r, winner := readings[0], ""
		if r.Game.Winner() != hexgame.Nobody {
			winner = r.Game.Winner().String()
		}
		got := fmt.Sprintf("%d\t%s\t%v\t%s", r.Game.Rules().Size, winner, r.Game.Ending(), record.MoveList(r.Record))
		if want := strings.Join(fields[1:5], "\t"); len(readings) != 1 || r.Err != nil || got != want {
			t.Errorf("%s: %d games, %v\n got %s\nwant %s", fields[0], len(readings), r.Err, got, want)
		}
		tree := readTree(t, file(fields[0])).Tree
		if got, want := linkAt(t, tree, tree.Root.End()), record.EncodeQuery(record.Query(r.Record)); got != want {
			t.Errorf("%s as a tree:\n got %s\nwant %s", fields[0], got, want)
		}
	}
}
