package record

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"hex/hexgame"
)

// The version is that of the way in which we write SGF.
const sgfHeader = "(;FF[4]GM[11]CA[UTF-8]AP[Hex:1]"

// WriteSGF writes r as Hex SGF. Black is the first player, and the result is in
// RE alone, because some importers cannot read a resign node.
func WriteSGF(w io.Writer, r Record) error {
	size := r.Game.Rules().Size
	if size == 0 {
		return hexgame.ErrSize
	}
	var sgf strings.Builder
	fmt.Fprintf(&sgf, "%sSZ[%d]", sgfHeader, size)
	initial := ""
	if r.Clock.Initial > 0 {
		initial = sgfSeconds(r.Clock.Initial)
	}
	for _, p := range [][2]string{
		{"PB", r.First}, {"PW", r.Second}, {"DT", r.Date}, {"TM", initial}, {"OT", r.Clock.Overtime},
		{"RE", sgfResult(r.Game)}, {"GC", r.Comment},
	} {
		if name, value := p[0], p[1]; value != "" {
			fmt.Fprintf(&sgf, "%s[%s]", name, sgfEscaper.Replace(strings.ToValidUTF8(value, "\uFFFD")))
		}
	}
	if r.Game.HasSetup() {
		sgf.WriteString(sgfSetup(r.Game.Start()))
	}
	for i, move := range r.Game.Moves() {
		const movesPerLine = 10
		if i%movesPerLine == 0 {
			sgf.WriteByte('\n')
		}
		text := move.String()
		if move.IsSwap() {
			text = "swap-pieces"
		}
		colour := sgfColour(r.Game.Mover(i + 1))
		fmt.Fprintf(&sgf, ";%s[%s]", colour, text)
		if i < len(r.Clock.Left) {
			fmt.Fprintf(&sgf, "%sL[%s]", colour, sgfSeconds(r.Clock.Left[i]))
		}
	}
	sgf.WriteString(")\n")
	_, err := io.WriteString(w, sgf.String())
	return err
}

// sgfSetup returns a node of its own, which is where HexGui writes set-up stones.
func sgfSetup(start hexgame.Position) string {
	node := "\n;"
	for _, side := range []hexgame.Side{hexgame.First, hexgame.Second} {
		if stones := start.Owned(side); len(stones) > 0 {
			node += "A" + sgfColour(side) + "[" + join(stones, "][") + "]"
		}
	}
	return node + "PL[" + sgfColour(start.Turn()) + "]"
}

var sgfEscaper = strings.NewReplacer(`\`, `\\`, `]`, `\]`)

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
