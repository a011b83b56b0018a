package views

import (
	"slices"
	"strconv"

	"github.com/a-h/templ"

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
	// Named writes on each cell and stone its name, for text that speaks of cells.
	Named bool
	// Notes are written on cells, empty or not.
	Notes map[hexgame.Cell]CellNote
	// Variation has the stones that are not the game's own.
	Variation []hexgame.Cell
	// Turned shows the board from the other side of the table.
	Turned bool
	// Candidates, if set, is drawn over everything else.
	Candidates templ.Component
}

// A board is a game laid out for drawing and for its table of buttons.
type board struct {
	BoardOptions
	*boardParts
	say      words.Voice
	game     hexgame.Game
	position hexgame.Position
	last     hexgame.Cell
	chain    []hexgame.Cell
	// cellsByMove is all of stoneCells, on a numbered board.
	cellsByMove []hexgame.Cell
	// omitBackground is set when the page has this board's cells and edges already.
	omitBackground bool
}

func newBoard(say words.Voice, game hexgame.Game, options BoardOptions) *board {
	b := &board{
		BoardOptions: options, say: say, game: game, position: game.Position(),
		last: game.LastPlaced(),
	}
	if b.Numbered {
		b.cellsByMove = stoneCells(game, 0)
	}
	b.boardParts = partsOf(layout{b.position.Size(), say.Look, options.Turned})
	b.chain = b.position.Chain()
	return b
}

// buttons returns every cell of the table, in reading order.
func (b *board) buttons() markups {
	plain := plainButtonsOf(b.say, b.geometry)
	buttons := make(markups, len(b.order))
	for i, c := range b.order {
		buttons[i] = plain[i][b.position.At(c)]
		if b.marksOn(c) != (words.CellMarks{}) || c == b.Focus || b.isAnnotated(c) {
			buttons[i] = rendered(tableCell(b.button(c)))
		}
	}
	return buttons
}

func (b *board) button(c hexgame.Cell) templ.Component {
	return cellButton(c, cellClass(b.position.At(c), b.marksOn(c)), b.label(c), c == b.Focus)
}

// label is what a screen reader says of a cell.
func (b *board) label(c hexgame.Cell) string {
	label := b.say.CellLabel(c, b.position.At(c), b.marksOn(c))
	if slices.Contains(b.Variation, c) {
		label = b.say.NotedCell(label, b.say.Text(words.VariationStone))
	}
	return b.say.NotedCell(label, b.Notes[c].Spoken)
}

func (b *board) marksOn(c hexgame.Cell) words.CellMarks {
	marks := words.CellMarks{
		Last: c == b.last, Winning: slices.Contains(b.chain, c), Selected: c == b.Selected, Suggested: c == b.Suggested,
	}
	if b.Numbered {
		if i := slices.Index(b.cellsByMove, c); i >= 0 {
			marks.Ply = i + 1
		}
	}
	return marks
}

// earlierStones returns a side's stones in the order in which they came, except the last one played.
func (b *board) earlierStones(side hexgame.Side) markups {
	var setup []hexgame.Cell
	if b.game.HasSetup() {
		setup = b.game.Start().Owned(side)
	}
	return b.stonesOn(append(setup, stoneCells(b.game, 0)...), side)
}

// stonesOn returns the side's stones that are on the given cells, except the last one played.
func (b *board) stonesOn(cells []hexgame.Cell, side hexgame.Side) markups {
	stones := make(markups, 0, len(cells)/2+1)
	for _, c := range cells {
		if c != b.last && b.position.At(c) == side {
			row, column := b.place(c)
			stones = append(stones, b.stones[(row-1)*b.size+column-1][side])
		}
	}
	return stones
}

// withoutBackground is the board for fragments, which need not draw the empty board again.
func (b *board) withoutBackground() *board {
	b.omitBackground = true
	return b
}

// stoneCells returns the cell of each move's stone, after the first few moves. It gives a
// swapped stone to the swap, and the zero Cell to the move before it and to a pass.
func stoneCells(game hexgame.Game, after int) []hexgame.Cell {
	cells := make([]hexgame.Cell, game.Ply()-after)
	for i := range cells {
		m := game.Move(after + i + 1)
		cells[i] = m.Cell()
		if m.IsSwap() {
			clear(cells)
			cells[i] = game.At(after + i + 1).LastStone()
		}
	}
	return cells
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

func (b *board) emptyCells() []hexgame.Cell { return b.position.Owned(hexgame.Nobody) }

func (b *board) hasSuggestion() bool { return b.Suggested != hexgame.Cell{} }
func (b *board) hasLast() bool       { return b.last != hexgame.Cell{} }
func (b *board) hasSelection() bool  { return b.Selected != hexgame.Cell{} }

func lookClass(l look.Look) string { return "look-" + l.String() }
