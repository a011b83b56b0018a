package views

import (
	"slices"
	"strconv"

	"github.com/a-h/templ"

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
	*boardParts
	turn  hexgame.Side
	last  hexgame.Cell
	owner hexgame.Side // of the last stone
	chain []hexgame.Cell
	rows  [][]templ.Component // of buttons
	// settled are all the stones but the last.
	settled []templ.Component
}

func newBoard(say words.Voice, game hexgame.Game, options BoardOptions) *board {
	pos, last := game.Position(), game.LastStone()
	b := &board{
		BoardOptions: options, boardParts: partsOf(boardKind{pos.Size(), say.Look, say.Labels}),
		turn: pos.Turn(), last: last, owner: pos.At(last), chain: pos.Chain(),
	}
	buttons := make([]templ.Component, len(b.order))
	for i, c := range b.order {
		owner := pos.At(c)
		marks := words.CellMarks{Last: c == last, Winning: slices.Contains(b.chain, c), Selected: c == b.Selected}
		if buttons[i] = b.buttons[i][owner]; marks != (words.CellMarks{}) || c == b.Focus {
			buttons[i] = cellButton(c, cellClass(owner, marks), say.CellLabel(c, owner, marks), c == b.Focus)
		}
		if owner != hexgame.Nobody && !marks.Last {
			b.settled = append(b.settled, b.stones[i][owner])
		}
	}
	b.rows = slices.Collect(slices.Chunk(buttons, b.size))
	return b
}

func cellClass(owner hexgame.Side, marks words.CellMarks) string {
	switch {
	case marks.Last:
		return "taken latest"
	case owner != hexgame.Nobody:
		return "taken"
	}
	return ""
}

func (b *board) class() string {
	class := "board n" + strconv.Itoa(b.size)
	if b.CanMove {
		class += " turn-" + b.turn.String()
	}
	return class
}

func (b *board) hasLast() bool      { return b.last != hexgame.Cell{} }
func (b *board) hasSelection() bool { return b.Selected != hexgame.Cell{} }

func lookClass(look words.Look) string { return "look-" + look.String() }
