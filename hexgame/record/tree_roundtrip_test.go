package record_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"hex/hexgame"
	"hex/hexgame/record"
)

// outline prints a tree without the writer, so that what the writer drops is noticed.
func outline(tree *record.Tree) string {
	facts := *tree
	facts.Root = nil
	lines := []string{fmt.Sprint(facts)}
	for n := range tree.Root.All() {
		stones := map[string]hexgame.Side{}
		for _, s := range n.Setup {
			stones[s.Cell.String()] = s.Side
		}
		marks := slices.Clone(n.Marks)
		slices.SortStableFunc(marks, func(a, b record.Mark) int { return int(a.Shape) - int(b.Shape) })
		var other []string
		for _, p := range n.Other {
			for _, value := range p.Values {
				other = append(other, p.Name+"="+value)
			}
		}
		lines = append(lines, fmt.Sprintf("%d %v %v %v %v %q %v %v %v %q",
			len(n.Children), stones, n.Move, n.Side, n.Turn, n.Comment, marks, n.Labels, n.TimeLeft, other))
	}
	return strings.Join(lines, "\n")
}

func FuzzTreeRoundTrip(f *testing.F) {
	for _, nodes := range wholeRecords {
		f.Add("(;GM[11]" + nodes + ")")
	}
	f.Add("(;EV[hex.ch.1]SO[littlegolem]PB[a]b]SZ[5]RE[B];W[cb];B[swap];W[aa];B[resign])")
	f.Add("/review?size=5&stones1=a1&turn=second&moves=swap,pass&ply=1&try=c3")
	f.Add("https://hexworld.org/board/#5c1,a1:Sb2,:pc3:rw")
	f.Fuzz(func(t *testing.T, text string) {
		trees, err := record.ReadTrees(strings.NewReader(text), record.Options{})
		if err != nil {
			return
		}
		first := trees.At(0)
		if first.Tree == nil {
			return
		}
		if _, err := first.Tree.Game(first.Current); err != nil {
			t.Fatal(err)
		}
		written := treeSGF(t, first.Tree)
		again := readTree(t, written).Tree
		if got, want := outline(again), outline(first.Tree); first.Err == nil && got != want {
			t.Fatalf("%s\n got %s\nwant %s", written, got, want)
		}
	})
}

func TestAnyLegalTreeComesBackAsItWas(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for range 500 {
		tree := randomTree(rng)
		written := treeSGF(t, tree)
		if got, want := outline(readTree(t, written).Tree), outline(tree); got != want {
			t.Fatalf("%s\n got %s\nwant %s", written, got, want)
		}
	}
}

// randomTree is such as an editor might build, with texts that look like SGF.
func randomTree(rng *rand.Rand) *record.Tree {
	const size = 4
	sometimes := func() bool { return rng.IntN(5) == 0 }
	cell := func() hexgame.Cell { return hexgame.Cell{Letter: 1 + rng.IntN(size), Number: 1 + rng.IntN(size)} }
	side := func() hexgame.Side { return hexgame.Side(1 + rng.IntN(2)) }
	pieces := []string{
		"]", "[", `\`, "\n", "\n> ", "(;GM[1]", ")", ";B[a1]", "\u00a0", "\u200b", "é", "littlegolem", ":",
	}
	text := func() string { return pieces[rng.IntN(len(pieces))] + pieces[rng.IntN(len(pieces))] }

	tree := &record.Tree{Rules: hexgame.Rules{Size: size, Swap: rng.IntN(2) == 0}, Root: &record.Node{Comment: text()}}
	nodes := []*record.Node{tree.Root}
	for range rng.IntN(40) {
		n := &record.Node{Parent: nodes[max(0, len(nodes)-1-rng.IntN(3))]}
		switch rng.IntN(8) {
		case 0:
			n.Setup = []record.Stone{{Cell: cell(), Side: hexgame.Side(rng.IntN(3))}, {Cell: cell(), Side: side()}}
		case 1:
			n.Move, n.Side = hexgame.Pass(), side()
		case 2:
			n.Move, n.Side = hexgame.Swap(), hexgame.Second
		case 3:
		default:
			n.Move, n.Side = hexgame.Place(cell()), side()
		}
		if sometimes() {
			n.Turn = side()
		}
		if sometimes() {
			n.Comment, n.Other = text(), []record.Property{{Name: "SO", Values: []string{text(), text()}}}
			n.Marks = []record.Mark{{Cell: cell(), Shape: record.Shape(1 + rng.IntN(4))}}
			n.Labels = []record.Label{{Cell: cell(), Text: "a]:"}}
			n.TimeLeft = map[hexgame.Side]time.Duration{side(): 1500 * time.Millisecond}
		}
		if _, err := tree.Game(n); err == nil {
			nodes = append(nodes, n.Parent.Add(n))
		}
	}
	if game, _ := tree.Game(tree.Root.End()); !game.Over() && sometimes() {
		tree.Winner, tree.Ending = side(), hexgame.ByTime
	}
	return tree
}
