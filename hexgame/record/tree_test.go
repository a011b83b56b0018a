package record_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/testkit/hextest"
)

func readTree(t testing.TB, text string) record.TreeReading {
	t.Helper()
	r, err := record.ReadTree(strings.NewReader(text), record.Options{})
	if err != nil {
		t.Fatalf("%.200q: %v", text, err)
	}
	return r
}

func treeSGF(t testing.TB, tree *record.Tree) string {
	t.Helper()
	var sgf strings.Builder
	if err := record.WriteTree(&sgf, tree); err != nil {
		t.Fatal(err)
	}
	return sgf.String()
}

// brief is a tree's SGF without the header that all share, and without line breaks between nodes.
func brief(t testing.TB, tree *record.Tree) string {
	sgf := strings.TrimPrefix(treeSGF(t, tree), "(;FF[4]GM[11]CA[UTF-8]AP[Hex:1]")
	return strings.NewReplacer("\n;", ";", "\n(", "(").Replace(strings.TrimSuffix(sgf, ")\n"))
}

// linkAt is the query of the game at a node.
func linkAt(t testing.TB, tree *record.Tree, n *record.Node) string {
	t.Helper()
	r, err := tree.Record(n)
	if err != nil {
		t.Fatal(err)
	}
	return record.EncodeQuery(record.Query(r))
}

// wholeRecords are written exactly as they are read.
var wholeRecords = []string{
	"SZ[5]",
	"SZ[5]AB[b4][d2]AW[c3]PL[W];W[c2]",
	"SZ[5];B[a1];W[b2];AB[c3]AW[a1]AE[b2]PL[W];W[b2]",
	"SZ[5];B[a1];W[e5];B[b2];B[pass];W[c3];W[d4]",
	"SZ[7];B[b5];W[d4](;B[e3](;W[e2])(;W[f2];B[a1]))(;B[c3];W[c5])(;B[a1])",
	"SZ[7](;B[b5];W[swap-pieces];W[a1])(;B[c3];W[swap-pieces])",
	"SZ[7]RE[W+Resign];B[b5](;)(;W[c3];B[resign])",
	"SZ[7]C[Club night];B[b5]C[> quoted\n\n  a [bracket\\], a \\\\ and a\u00a0! (;B[a1\\])]",
	"SZ[7];B[b5]CR[a1]SQ[a2][a3]TR[c5]MA[d4]LB[a1:A][b2:é:2]",
	"SZ[7]PB[Ann]PW[Bo]DT[2024-01-02]TM[600]OT[fischer 5]RE[B+Time]GC[Final];B[b5]BL[59.5]WL[600];W[a1]",
	"SZ[7]EV[Cup]HA[N/S]XY[1][2][];B[b5]TE[1]ZZ[a\\]b]",
	"SZ[7]RE[Void];B[b5]",
	"RU[swap]SZ[7];B[b5];W[c3]",
	"HA[2]SZ[7];B[b5];W[pass];B[c3];W[pass];B[d4];W[a1]",
}

func TestATreeIsWrittenAsItWasRead(t *testing.T) {
	for _, nodes := range wholeRecords {
		r := readTree(t, "(;GM[11]AP[Hex:1]"+nodes+")")
		if got := brief(t, r.Tree); got != nodes {
			t.Errorf("got  %s\nwant %s", got, nodes)
		}
	}
}

func TestOtherProgramsTreesAreBroughtIntoOurFrame(t *testing.T) {
	for _, c := range []struct {
		name, sgf, want string
		notes           []record.Note
	}{
		{"White begins", "(;GM[11]SZ[5];W[c2];B[a1])", "SZ[5]PL[W];W[c2];B[a1]", nil},
		{"no PL", "(;GM[11]SZ[5];AB[a1];W[c2])", "SZ[5];AB[a1]PL[W];W[c2]", nil},
		{"a move in the root", "(;GM[11]SZ[5]B[c2]C[x]W[a1])", "SZ[5];B[c2]C[x];W[a1]", nil},
		{"old passes", "(;GM[11]SZ[5];B[];W[tt])", "SZ[5];B[pass];W[pass]", nil},
		{"two comments", "(;GM[11]SZ[5];B[a1]C[one]C[two])", "SZ[5];B[a1]C[one\ntwo]", nil},
		{"a resign node", "(;GM[11]SZ[5];B[a1];W[resign])", "SZ[5]RE[B+Resign];B[a1]", nil},
		{"one added to ours", "(;GM[11]AP[Hex:1]SZ[5];B[a1];W[resign])", "SZ[5]RE[B+Resign];B[a1];W[resign]", nil},
		{"its comment", "(;GM[11]SZ[5];B[a1];W[resign]C[gg])", "SZ[5]RE[B+Resign];B[a1];C[gg]", nil},
		{"ranges", "(;GM[11]SZ[5]AB[a1:b2]AW[ee:de]TR[c1:c2])", "SZ[5]AB[a1][a2][b1][b2]AW[d5][e5]TR[c1][c2]", nil},
		{"quoted", "> (;GM[11]SZ[5];B[a1]C[one\n> two])", "SZ[5];B[a1]C[one\ntwo]", nil},
		{
			"Little Golem", "(;EV[hex.ch.1]PB[A]SZ[5]RE[B];W[cb];B[swap];W[aa];B[resign])",
			"SZ[5]PB[A]RE[B+Resign]EV[hex.ch.1];B[c2];W[swap-pieces];B[a1]", nil,
		}, {
			"a swap of sides", "(;GM[11]SZ[5];B[c2];W[swap-pieces]TR[c2](;W[a2]WL[5]LB[a3:x];AB[e1])(;W[a4]))",
			"SZ[5];B[c2];W[swap-pieces]TR[b3](;B[b1]BL[5]LB[c1:x];AW[a5])(;B[d1])", []record.Note{record.SidesSwapped},
		}, {
			"White is swapped", "(;GM[11]SZ[5]PW[A];W[c2];B[swap-pieces];W[a2])",
			"SZ[5]PB[A];B[b3];W[swap-pieces];B[b1]", []record.Note{record.WhiteFirst},
		}, {
			"twice running", "(;GM[11]SZ[5];B[a1];W[b1];W[c1])",
			"SZ[5];B[a1];W[b1];W[c1]", []record.Note{record.OutOfTurn},
		}, {
			"an illegal variation", "(;GM[11]SZ[5];B[a1](;W[b1])(;W[c1];B[a1];W[d1]))",
			"SZ[5];B[a1](;W[b1])(;W[c1])", []record.Note{record.VariationCut},
		}, {
			"damage between variations", "(;GM[11]SZ[5];B[a1](;W[b1]) see also (;W[c1])(;W[d1]))",
			"SZ[5];B[a1];W[b1]", []record.Note{record.RestDamaged},
		}, {
			"marks off the board", "(;GM[11]SZ[5];B[a1]TR[f1][b1]LB[north:x])",
			"SZ[5];B[a1]TR[b1]", []record.Note{record.MarksDropped},
		},
	} {
		r := readTree(t, c.sgf)
		if got := brief(t, r.Tree); got != c.want || !slices.Equal(r.Notes, c.notes) {
			t.Errorf("%s:\n got %s %v\nwant %s %v", c.name, got, r.Notes, c.want, c.notes)
		}
	}
}

func TestTheGameAtANodeStartsAfterTheLatestSetUp(t *testing.T) {
	tree := readTree(t, "(;GM[11]SZ[5]RE[B+R];B[a1];B[b2];AE[a1]AW[c3];W[d4];PL[W];W[e5])").Tree
	for i, want := range []string{
		"", "&moves=a1", "&moves=a1,pass,b2",
		"&stones1=b2&stones2=c3&turn=second", "&stones1=b2&stones2=c3&turn=second&moves=d4",
		"&stones1=b2&stones2=c3,d4&turn=second",
		"&stones1=b2&stones2=c3,d4&turn=second&moves=e5&winner=first&ending=resign",
	} {
		n := tree.Root.End().Path()[i]
		if got := linkAt(t, tree, n); got != "size=5"+want {
			t.Errorf("node %d: got %s, want %s", i, got, want)
		}
		if game, _ := tree.Game(n); game.Over() {
			t.Errorf("node %d: play cannot go on", i)
		}
	}
}

func TestAFaultOnTheMainLineKeepsWhatCameBefore(t *testing.T) {
	for _, c := range []struct {
		nodes, kept string
		want        error
	}{
		{";B[a1];W[a1];B[b1])", ";B[a1]", hexgame.ErrOccupied},
		{";B[a1](;W[f1])(;W[b1]))", ";B[a1](;)(;W[b1])", hexgame.ErrOffBoard},
		{";B[a1];AB[f1])", ";B[a1]", record.ErrSetupCell},
		{";B[a1];AB[a1:f3];W[b1])", ";B[a1]", record.ErrSetupCell},
		{";B[a1];AB[a1:];W[b1])", ";B[a1]", record.ErrSetupCell},
		{";B[a1];PL[green])", ";B[a1]", record.ErrTurn},
		{";B[a1];W[b1]", ";B[a1];W[b1]", record.ErrCutShort},
		{";AB[a1][a2][a3][a4][a5];W[b1])", ";AB[a1][a2][a3][a4][a5]PL[W]", hexgame.ErrGameOver},
	} {
		r, err := record.ReadTree(strings.NewReader("(;GM[11]SZ[5]"+c.nodes), record.Options{})
		got := strings.Replace(brief(t, r.Tree), "RE[B+]", "", 1)
		if !errors.Is(err, c.want) || got != "SZ[5]"+c.kept {
			t.Errorf("%s: kept %s, with %v", c.nodes, got, err)
		}
	}
}

func TestAnUnsoundTreeIsNotWritten(t *testing.T) {
	a1, f1 := hextest.Cell(t, "a1"), hextest.Cell(t, "f1")
	for name, n := range map[string]*record.Node{
		"a taken cell":       {Move: hexgame.Place(a1)},
		"a stone outside":    {Setup: []record.Stone{{Cell: f1, Side: hexgame.First}}},
		"a mark outside":     {Marks: []record.Mark{{Cell: f1, Shape: record.Circle}}},
		"a move as property": {Other: []record.Property{{Name: "W", Values: []string{"b1"}}}},
		"a name with signs":  {Other: []record.Property{{Name: "X];W", Values: []string{"b1"}}}},
	} {
		tree := record.NewTree(record.Record{Game: hextest.Game(t, 5, "a1 b2")})
		tree.Root.Children[0].Add(n)
		var sgf strings.Builder
		if err := record.WriteTree(&sgf, tree); err == nil || sgf.Len() > 0 {
			t.Errorf("%s: wrote %s", name, sgf.String())
		}
	}
}

func TestATreeMayBeAsDeepAsItIsLarge(t *testing.T) {
	const forks = (record.MaxNodes - 1) / 2
	comb := "(;GM[11]SZ[5]" + strings.Repeat("(;)(;", forks) + strings.Repeat(")", forks+1)
	again := readTree(t, treeSGF(t, readTree(t, comb).Tree)).Tree
	if nodes := len(slices.Collect(again.Root.All())); nodes != 2*forks+1 {
		t.Errorf("%d nodes came back", nodes)
	}
	for _, piece := range []string{";", "(;", "X[][][][][]", "TR[a1:c3]"} {
		text := "(;GM[11]" + strings.Repeat(piece, record.MaxNodes+1) + ")"
		if _, err := record.ReadTree(strings.NewReader(text), record.Options{}); !errors.Is(err, record.ErrTreeSize) {
			t.Errorf("too many of %q: %v", piece, err)
		}
	}
}

func TestSeveralTreesAreReadOneByOne(t *testing.T) {
	const text = "(;GM[11]SZ[5];B[a1]C[x])\n(;GM[1];B[aa])\n(;GM[11]SZ[7];B[b2])"
	trees, err := record.ReadTrees(strings.NewReader(text), record.Options{})
	if err != nil || trees.Len() != 3 {
		t.Fatal(trees, err)
	}
	if got := brief(t, trees.At(2).Tree); got != "SZ[7];B[b2]" || !errors.Is(trees.At(1).Err, record.ErrOtherGame) {
		t.Errorf("got %s and %v", got, trees.At(1).Err)
	}
	if _, err := record.ReadTree(strings.NewReader(text), record.Options{}); !errors.Is(err, record.ErrSeveral) {
		t.Errorf("one tree from three: %v", err)
	}
}

func TestALinkOpensWhereItStood(t *testing.T) {
	for _, c := range [][3]string{
		{"https://hexworld.org/board/#5c1,a1b2,c3d4:rb", "SZ[5]RE[W+Resign];B[a1];W[b2];B[c3];W[d4]", "&moves=a1,b2"},
		{"https://hexworld.org/board/#5c1,,a1", "SZ[5];B[a1]", ""},
		{"/review?size=5&moves=a1,pass,c3&ply=1", "HA[1]SZ[5];B[a1];W[pass];B[c3]", "&moves=a1"},
		{"/review?size=5&moves=a1,b2&ply=1&try=c3,d4", "SZ[5];B[a1](;W[b2])(;W[c3];B[d4])", "&moves=a1,c3,d4"},
		{"/review?size=5&moves=a1,b2&try=c3", "SZ[5];B[a1](;W[b2])(;W[b2];B[c3])", "&moves=a1,b2,c3"},
	} {
		r := readTree(t, c[0])
		if got, at := brief(t, r.Tree), linkAt(t, r.Tree, r.Current); got != c[1] || at != "size=5"+c[2] {
			t.Errorf("%s: got %s at %s", c[0], got, at)
		}
	}
}

func TestLossesNameWhatAFormatCannotHold(t *testing.T) {
	const (
		plain = "RU[swap]SZ[5]PB[Ann]RE[B+Time];AB[a1];W[b2]"
		rich  = "SZ[5]DT[2024];B[a1]BL[5]C[x];AW[b2]TR[a1](;W[c3])(;W[d4])"
	)
	all := []record.Loss{
		record.LossVariations, record.LossEarlierMoves, record.LossComments, record.LossMarks, record.LossClocks,
		record.LossDetails,
	}
	for _, c := range []struct {
		nodes  string
		format record.Format
		want   []record.Loss
	}{
		{rich, record.FormatSGF, nil},
		{rich, record.FormatLink, all},
		{plain, record.FormatLink, nil},
		{plain, record.FormatJSON, []record.Loss{record.LossSwapRule}},
		{plain, record.FormatMoves, []record.Loss{record.LossNames, record.LossSwapRule, record.LossSetup}},
		{"SZ[5]RE[B+Time];B[a1]", record.FormatHexWorld, []record.Loss{record.LossTimeout}},
		{"SZ[5];B[a1];W[pass];B[b1]", record.FormatMoves, nil},
	} {
		if got := readTree(t, "(;GM[11]"+c.nodes+")").Tree.Losses(c.format); !slices.Equal(got, c.want) {
			t.Errorf("%s as %s: got %v, want %v", c.nodes, c.format, got, c.want)
		}
	}
}

func ExampleReadTree() {
	const sgf = "(;GM[11]SZ[5];AB[d2]PL[W](;W[c3]C[The centre.])(;W[b2];B[pass]))"
	reading, _ := record.ReadTree(strings.NewReader(sgf), record.Options{})
	for n := range reading.Tree.Root.All() {
		if game, _ := reading.Tree.Game(n); len(n.Children) == 0 {
			fmt.Printf("%v %q\n", game.Moves(), n.Comment)
		}
	}
	// Output:
	// [c3] "The centre."
	// [b2 pass] ""
}
