package views

import (
	"slices"
	"strconv"

	"hex/hexgame"
	"hex/internal/look"
	"hex/internal/words"
)

// BoardOptions are what differs between the pages that show a board.
type BoardOptions struct {
	// CanMove shows a faint stone under the pointer.
	CanMove bool
	// Focus is the cell that takes the focus when the board arrives, if any.
	Focus hexgame.Cell
	// Selected is the cell that awaits confirmation, if any.
	Selected hexgame.Cell
	// Marks are empty cells to point out.
	Marks []hexgame.Cell
	// Suggested is the empty cell that the engine recommends, if any.
	Suggested hexgame.Cell
	// Numbered shows on each stone the number of its move.
	Numbered bool
	// Named writes on each empty cell its name, for text that speaks of cells.
	Named bool
}

// A board is a game laid out for drawing and for its table of buttons.
type board struct {
	BoardOptions
	*boardParts
	lang      *words.Language
	position  hexgame.Position
	last      hexgame.Cell
	lastOwner hexgame.Side
	chain     []hexgame.Cell
	buttons   markups // in reading order
	// earlierStones are each side's stones, except the last one played.
	earlierStones [3]markups
	// omitBackground is set when the page has this board's cells and edges already.
	omitBackground bool
	// numberedCells are the stones' cells in the order of their moves, if they are to be numbered.
	numberedCells []hexgame.Cell
	// named are the cells that show their names.
	named []hexgame.Cell
}

func newBoard(say words.Voice, game hexgame.Game, options BoardOptions) *board {
	pos, last := game.Position(), game.LastStone()
	b := &board{
		BoardOptions: options, boardParts: partsOf(pos.Size(), say.Look), lang: say.Language,
		position: pos, last: last, lastOwner: pos.At(last), chain: pos.Chain(),
	}
	if options.Named {
		b.named = pos.Owned(hexgame.Nobody)
	}
	if options.Numbered {
		b.numberedCells = cellsByMove(game)
	}
	plainButtons := plainButtonsOf(say, b.geometry)
	b.buttons = make(markups, len(b.order))
	for _, side := range []hexgame.Side{hexgame.First, hexgame.Second} {
		b.earlierStones[side] = make(markups, 0, game.Ply()/2+1) // enough unless the game began with stones
	}
	for i, c := range b.order {
		owner := pos.At(c)
		marks := words.CellMarks{
			Last: c == last, Winning: slices.Contains(b.chain, c), Selected: c == b.Selected,
			Suggested: c == b.Suggested, Ply: slices.Index(b.numberedCells, c) + 1,
		}
		b.buttons[i] = plainButtons[i][owner]
		if marks != (words.CellMarks{}) || c == b.Focus {
			b.buttons[i] = renderButton(say, c, owner, marks, c == b.Focus)
		}
		if owner != hexgame.Nobody && !marks.Last {
			b.earlierStones[owner] = append(b.earlierStones[owner], b.stones[i][owner])
		}
	}
	return b
}

// withoutBackground is the board for fragments, which need not draw the empty board again.
func (b *board) withoutBackground() *board {
	b.omitBackground = true
	return b
}

// cellsByMove gives a swapped stone to the swap, and no cell to the move before it or to a pass.
func cellsByMove(game hexgame.Game) []hexgame.Cell {
	cells := make([]hexgame.Cell, game.Ply())
	for i, m := range game.Moves() {
		cells[i] = m.Cell()
		if m.IsSwap() {
			clear(cells)
			cells[i] = game.At(i + 1).LastStone()
		}
	}
	return cells
}

func renderButton(say words.Voice, c hexgame.Cell, owner hexgame.Side, marks words.CellMarks, focus bool) markup {
	return rendered(cellButton(c, cellClass(owner, marks), say.CellLabel(c, owner, marks), focus))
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
		class += " turn-" + b.position.Turn().String()
	}
	if b.Numbered {
		class += " numbered"
	}
	return class
}

func (b *board) hasSuggestion() bool { return b.Suggested != hexgame.Cell{} }
func (b *board) hasLast() bool       { return b.last != hexgame.Cell{} }
func (b *board) hasSelection() bool  { return b.Selected != hexgame.Cell{} }

func lookClass(l look.Look) string { return "look-" + l.String() }
