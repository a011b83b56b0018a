package views

import (
	"slices"
	"strconv"

	"hex/hexgame"
	"hex/internal/words"
)

// BoardOptions are what sets one use of the board apart from another.
type BoardOptions struct {
	// CanMove shows a faint stone under the pointer.
	CanMove bool
	// Focus is the cell that takes the focus when the board arrives, if any.
	Focus hexgame.Cell
	// Selected is the cell that awaits confirmation, if any.
	Selected hexgame.Cell
	// Marks are empty cells to point out.
	Marks []hexgame.Cell
}

// A board is a game laid out for drawing and for its table of buttons.
type board struct {
	BoardOptions
	*geometry
	say   words.Voice
	pos   hexgame.Position
	last  hexgame.Cell
	chain []hexgame.Cell
	rows  [][]boardCell
}

type boardCell struct {
	name, label, at string
	owner           hexgame.Side
	last, focus     bool
}

func newBoard(say words.Voice, game hexgame.Game, options BoardOptions) *board {
	b := &board{BoardOptions: options, say: say, pos: game.Position(), last: game.LastStone()}
	b.geometry, b.chain = geometryOf(b.pos.Size(), say.Look), b.pos.Chain()
	cells := make([]boardCell, len(b.order))
	for i, c := range b.order {
		owner := b.pos.At(c)
		marks := words.CellMarks{Last: c == b.last, Winning: slices.Contains(b.chain, c), Selected: c == b.Selected}
		cells[i] = boardCell{
			name: b.names[i], label: say.CellLabel(c, owner, marks), at: b.translations[i],
			owner: owner, last: marks.Last, focus: c == b.Focus,
		}
	}
	b.rows = slices.Collect(slices.Chunk(cells, b.size))
	return b
}

func (b *board) class() string {
	class := "board n" + strconv.Itoa(b.size)
	if b.CanMove {
		class += " turn-" + b.pos.Turn().String()
	}
	return class
}

func (b *board) hasLast() bool      { return b.last != hexgame.Cell{} }
func (b *board) hasSelection() bool { return b.Selected != hexgame.Cell{} }

func lookClass(look words.Look) string { return "look-" + look.String() }
