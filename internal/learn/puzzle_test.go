package learn

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

func checkPuzzle(t *testing.T, p *Puzzle) {
	t.Helper()
	if got := prove(t, p.Start.Position(), true).WinningMoves; !slices.Equal(got, []hexgame.Move{p.key}) {
		t.Errorf("puzzle %d: the winning moves are %v, want only %v", p.Number, got, p.key)
	}
	grade, ok := p.Rating.grade()
	if !ok || grade != p.Grade || !slices.Contains(grades[grade].sizes, p.Start.Rules().Size) {
		t.Errorf("puzzle %d: %+v is not %v", p.Number, p.Rating, p.Grade)
	}
	if obvious(p.Start, p.key) {
		t.Errorf("puzzle %d is a reflex", p.Number)
	}
}

func TestEveryPuzzleHasExactlyOneWinningMove(t *testing.T) {
	for _, p := range Puzzles() {
		checkPuzzle(t, p)
	}
}

func TestPuzzlesRunFromEasyToHardOnEverySize(t *testing.T) {
	sizes := map[int]bool{}
	for i, p := range Puzzles() {
		sizes[p.Start.Rules().Size] = true
		if i > 0 && p.Grade < Puzzles()[i-1].Grade {
			t.Errorf("puzzle %d is easier than the one before", p.Number)
		}
	}
	if len(sizes) != 5 || len(Puzzles()) < 100 {
		t.Errorf("%d puzzles on the sizes %v", len(Puzzles()), sizes)
	}
}

func TestGenerateRepeatsItselfAndItsFileReadsBack(t *testing.T) {
	var files [2]strings.Builder
	order := Order{Seed: 7, Each: 1, Grades: []Grade{Easy}}
	for i := range files {
		puzzles, err := Generate(t.Context(), order)
		if err != nil {
			t.Fatal(err)
		}
		if err := WritePuzzles(&files[i], "a test", puzzles); err != nil {
			t.Fatal(err)
		}
	}
	if files[0].String() != files[1].String() {
		t.Errorf("one seed gave\n%s\nand\n%s", &files[0], &files[1])
	}
	puzzles, err := ReadPuzzles(files[0].String())
	if err != nil || len(puzzles) != order.Total() {
		t.Fatalf("read %d puzzles: %v", len(puzzles), err)
	}
	for _, p := range puzzles {
		checkPuzzle(t, p)
	}
}

func TestABadPuzzleFileNamesItsLine(t *testing.T) {
	const good = "easy 5 d2 4 4 4 a2 c2 b4 a3 b3 b2\r\n"
	for bad, want := range map[string]string{
		"easy 5 d2":                         "columns",
		"easy five d2 4 4 4 a2":             "columns",
		"grim 5 d2 4 4 4 a2":                `unknown grade "grim"`,
		"easy 5 d2 4 4 4 a2 ??":             "not a cell",
		"easy 5 d2 4 4 4 a2 d2":             "taken",
		"easy 99 d2 4 4 4 a2":               "size",
		"hard 5 e5 9 0 0 b3 b2 b4 a3 a2 c2": "earlier puzzle",
	} {
		_, err := ReadPuzzles("# a comment\n" + good + bad)
		if err == nil || !strings.Contains(err.Error(), "line 3") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want line 3 and %q", bad, err, want)
		}
	}
}

func TestIDsAreDistinctAndNeverChange(t *testing.T) {
	if got := idOf(hextest.Game(t, 5, "c3 b2").Position()).String(); got != "c3ec2af9" {
		t.Errorf("the id is %s, so stored progress and links would be lost", got)
	}
	seen := map[ID]bool{}
	for _, step := range Steps() {
		seen[step.ID] = true
	}
	for _, p := range Puzzles() {
		seen[p.ID] = true
	}
	if want := len(Steps()) + len(Puzzles()); len(seen) != want {
		t.Errorf("%d ids for %d exercises", len(seen), want)
	}
}
