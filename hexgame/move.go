package hexgame

import "strings"

// A Move is a stone, the swap or a pass. Moves are comparable; the zero Move is never legal.
type Move struct {
	// Narrow, because a game is mostly a list of these.
	letter, number uint8
	swap, pass     bool
}

// Place returns the move that puts a stone on c.
func Place(c Cell) Move {
	if !c.On(MaxSize) {
		return Move{}
	}
	return Move{letter: uint8(c.Letter), number: uint8(c.Number)}
}

// Swap returns the move with which Second takes over the first stone.
func Swap() Move { return Move{swap: true} }

// Pass returns the move that only gives the turn away.
func Pass() Move { return Move{pass: true} }

// ParseMove reads a cell's name, "swap" or "pass", in either letter case.
func ParseMove(text string) (Move, error) {
	switch {
	case strings.EqualFold(text, "swap"):
		return Swap(), nil
	case strings.EqualFold(text, "pass"):
		return Pass(), nil
	}
	c, err := ParseCell(text)
	return Place(c), err
}

// ParseMoves reads moves separated by white space or commas.
func ParseMoves(text string) ([]Move, error) {
	var moves []Move
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		m, err := ParseMove(word)
		if err != nil {
			return nil, err
		}
		moves = append(moves, m)
	}
	return moves, nil
}

// IsSwap reports whether m is the swap.
func (m Move) IsSwap() bool { return m.swap }

// IsPass reports whether m is a pass.
func (m Move) IsPass() bool { return m.pass }

// IsStone reports whether m puts a stone on its Cell.
func (m Move) IsStone() bool { return m.letter != 0 }

// Cell returns where m puts its stone, or the zero Cell for the swap or a pass.
func (m Move) Cell() Cell { return Cell{int(m.letter), int(m.number)} }

// String returns the cell's name, "swap" or "pass".
func (m Move) String() string {
	switch {
	case m.swap:
		return "swap"
	case m.pass:
		return "pass"
	}
	return m.Cell().String()
}
