package record

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"hex/hexgame"
)

// sgfProgram has the version of the way in which we write SGF.
const sgfProgram = "Hex:1"

// WriteSGF writes r as Hex SGF, as [WriteTree] does.
func WriteSGF(w io.Writer, r Record) error {
	t := NewTree(r)
	if r.Game.HasSetup() { // in a node of its own, which is where HexGui writes set-up stones
		start := t.Root
		t.Root = &Node{}
		t.Root.Add(start)
	}
	return WriteTree(w, t)
}

// WriteTree writes t as Hex SGF. Black is the first player, and the result is in RE alone, because some
// importers cannot read a resign node. HA gives a handicap, and RU[swap] a swap rule that nobody used.
// If any node breaks the rules or lies off the board, it writes nothing and returns the reason.
func WriteTree(w io.Writer, t *Tree) error {
	main, err := t.Record(t.Root.End())
	if err != nil {
		return err
	}
	if t.Root.hasMove() {
		return fault(ErrSyntax, 1, t.Root.Move.String())
	}
	var sgf sgfWriter
	start, _ := hexgame.NewPosition(t.Rules) // the main line has been played on it
	walk(t.Root, board{pos: start}, func(n *Node, b *board) {
		if n == t.Root {
			sgf.header(t, main.Game)
		} else {
			sgf.openNode(n, b.moves)
		}
		mover := cmp.Or(n.Side, b.pos.Turn())
		err = cmp.Or(err, b.enter(n, func(hexgame.Move) {}), checkAnnotations(n, t.Rules.Size))
		sgf.node(n, mover)
		sgf.closeVariations(n)
	})
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, sgf.String()+")\n")
	return err
}

type sgfWriter struct {
	strings.Builder
	hasResult bool
}

func (w *sgfWriter) header(t *Tree, main hexgame.Game) {
	w.WriteString("(;FF[4]GM[11]CA[UTF-8]AP[" + sgfProgram + "]")
	if t.Rules.Swap && !t.hasSwap() {
		w.property("RU", "swap")
	}
	statesHandicap := slices.ContainsFunc(t.Root.Other, func(p Property) bool { return p.Name == "HA" })
	if main.Handicap() > 0 && !statesHandicap {
		w.property("HA", strconv.Itoa(main.Handicap()))
	}
	initial := ""
	if t.Initial > 0 {
		initial = sgfSeconds(t.Initial)
	}
	for _, p := range [][2]string{
		{"SZ", strconv.Itoa(t.Rules.Size)}, {"PB", t.First}, {"PW", t.Second}, {"DT", t.Date},
		{"TM", initial}, {"OT", t.Overtime}, {"RE", sgfResult(main)}, {"GC", t.Comment},
	} {
		if name, value := p[0], p[1]; value != "" {
			w.property(name, value)
		}
	}
	w.hasResult = main.Over()
}

func (w *sgfWriter) openNode(n *Node, movesBefore int) {
	const movesPerLine = 10
	switch {
	case len(n.Parent.Children) > 1:
		w.WriteString("\n(")
	case movesBefore%movesPerLine == 0, len(n.Setup) > 0, n.Comment != "":
		w.WriteByte('\n')
	}
	w.WriteByte(';')
}

// closeVariations ends every variation of which n is the last node.
func (w *sgfWriter) closeVariations(n *Node) {
	for last := len(n.Children) == 0; last && n.Parent != nil; n = n.Parent {
		siblings := n.Parent.Children
		if last = n == siblings[len(siblings)-1]; len(siblings) > 1 {
			w.WriteByte(')')
		}
	}
}

func (w *sgfWriter) node(n *Node, mover hexgame.Side) {
	w.setup(n.Setup)
	switch {
	case n.Move.IsSwap():
		w.property("W", "swap-pieces")
	case n.hasMove():
		w.property(sgfColour(mover), n.Move.String())
	}
	if n.Turn != hexgame.Nobody {
		w.property("PL", sgfColour(n.Turn))
	}
	for _, side := range sides {
		if left, known := n.TimeLeft[side]; known {
			w.property(sgfColour(side)+"L", sgfSeconds(max(0, left)))
		}
	}
	if n.Comment != "" {
		w.property("C", n.Comment)
	}
	w.marks(n)
	for _, p := range n.Other {
		if p.Name != "RE" || n.Parent != nil || !w.hasResult {
			w.property(p.Name, p.Values...)
		}
	}
}

// setup writes only the last stone for each cell, as SGF allows no more.
func (w *sgfWriter) setup(stones []Stone) {
	last := map[hexgame.Cell]int{}
	for i, s := range stones {
		last[s.Cell] = i
	}
	cells := map[hexgame.Side][]string{}
	for i, s := range stones {
		if last[s.Cell] == i {
			cells[s.Side] = append(cells[s.Side], s.Cell.String())
		}
	}
	w.property("AB", cells[hexgame.First]...)
	w.property("AW", cells[hexgame.Second]...)
	w.property("AE", cells[hexgame.Nobody]...)
}

func (w *sgfWriter) marks(n *Node) {
	for shape := Circle; shape <= Cross; shape++ {
		var cells []string
		for _, m := range n.Marks {
			if m.Shape == shape {
				cells = append(cells, m.Cell.String())
			}
		}
		w.property(sgfShapes[shape], cells...)
	}
	var labels []string
	for _, l := range n.Labels {
		text := oneLine(l.Text, maxName)
		if strings.HasSuffix(text, ":") {
			text += " " // HexGui splits a label at colons, and fails if nothing is left
		}
		if text != "" {
			labels = append(labels, l.Cell.String()+":"+text)
		}
	}
	w.property("LB", labels...)
}

var sgfEscaper = strings.NewReplacer(`\`, `\\`, `]`, `\]`, "\r\n", "\n", "\r", "\n", "\x00", "")

// property writes nothing if there are no values.
func (w *sgfWriter) property(name string, values ...string) {
	if len(values) > 0 {
		w.WriteString(name)
	}
	for _, value := range values {
		w.WriteString("[" + sgfEscaper.Replace(strings.ToValidUTF8(value, "\uFFFD")) + "]")
	}
}

func sgfSeconds(d time.Duration) string {
	return strconv.FormatFloat(float64(d.Milliseconds())/1000, 'f', -1, 64)
}

func sgfColour(s hexgame.Side) string {
	if s == hexgame.First {
		return "B"
	}
	return "W"
}

func sgfResult(g hexgame.Game) string {
	if !g.Over() {
		return ""
	}
	reasons := map[hexgame.Ending]string{
		hexgame.ByResignation: "Resign", hexgame.ByTime: "Time", hexgame.ByForfeit: "Forfeit",
	}
	return sgfColour(g.Winner()) + "+" + reasons[g.Ending()]
}
