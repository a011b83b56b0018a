package hexgame

import "fmt"

// Rules are what the players agree on before a game.
type Rules struct {
	Size int  // cells along each edge, from MinSize to MaxSize
	Swap bool // whether Second may answer the first stone with the swap
}

// A Position is the board now: its stones and whose turn it is.
type Position struct {
	rules   Rules
	stones  [2]cellSet // First's, then Second's
	joined  cellSet    // the stones that have a chain to their own near edge
	count   int
	opening Cell // the stone that can be swapped, only while the offer stands
	turn    Side
	winner  Side
	// noSwap is set by a pass on the empty board, since only the second move can be the swap.
	noSwap bool
}

// NewPosition returns the empty board, with First to move.
func NewPosition(rules Rules) (Position, error) {
	if rules.Size < MinSize || rules.Size > MaxSize {
		return Position{}, fmt.Errorf("size %d: %w", rules.Size, ErrSize)
	}
	return Position{rules: rules, turn: First}, nil
}

// Rules returns the rules under which p arose.
func (p Position) Rules() Rules { return p.rules }

// Size returns the number of cells along each edge.
func (p Position) Size() int { return p.rules.Size }

// Stones returns the number of stones on the board.
func (p Position) Stones() int { return p.count }

// Turn returns the side to move. It goes on alternating after a winning move.
func (p Position) Turn() Side { return p.turn }

// Winner returns the side that has joined its edges, or Nobody.
func (p Position) Winner() Side { return p.winner }

// CanSwap reports whether the swap is legal now.
func (p Position) CanSwap() bool { return p.opening != Cell{} }

// At returns the owner of c: Nobody if it is empty or off the board.
func (p Position) At(c Cell) Side { return p.at(c) }

func (p *Position) at(c Cell) Side {
	switch {
	case !c.On(p.rules.Size):
		return Nobody
	case p.stones[0].has(c):
		return First
	case p.stones[1].has(c):
		return Second
	}
	return Nobody
}

// Owned returns the cells that s owns, in the order of [Cells].
// Nobody owns the empty ones.
func (p Position) Owned(s Side) []Cell {
	var cells []Cell
	for c := range Cells(p.rules.Size) {
		if p.at(c) == s {
			cells = append(cells, c)
		}
	}
	return cells
}

// Play returns the position after the side to move plays m.
func (p Position) Play(m Move) (Position, error) {
	err := p.play(m)
	return p, err
}

// With returns p with a stone of s added on c, whoever's turn it is, for
// setting up problems. The turn stays, and any offer of the swap ends.
func (p Position) With(s Side, c Cell) (Position, error) {
	if !s.plays() {
		return p, ErrSide
	}
	err := p.put(s, c)
	return p, err
}

// Without returns p with the given cells empty. The turn stays, and taking a stone ends any offer of the swap.
func (p Position) Without(cells ...Cell) Position {
	var gone cellSet
	for _, c := range cells {
		if p.at(c) != Nobody {
			gone.add(c)
		}
	}
	if gone == (cellSet{}) {
		return p
	}
	rest := Position{rules: p.rules, turn: p.turn} // chains may be broken, so they are made again
	for c := range Cells(p.rules.Size) {
		if s := p.at(c); s != Nobody && !gone.has(c) {
			_ = rest.put(s, c) // the cell is on the board, and empty
		}
	}
	return rest
}

// WithTurn returns p with s to move. Changing the turn ends any offer of the swap.
func (p Position) WithTurn(s Side) (Position, error) {
	if !s.plays() {
		return p, ErrSide
	}
	if s != p.turn {
		p.turn, p.opening = s, Cell{}
	}
	return p, nil
}

// play changes p in place, or not at all if it fails.
func (p *Position) play(m Move) error {
	switch {
	case p.winner != Nobody:
		return ErrGameOver
	case m.IsSwap():
		return p.swap()
	case m.IsPass():
		return p.pass()
	}
	opens := p.rules.Swap && !p.noSwap && p.count == 0 && p.turn == First
	if err := p.put(p.turn, m.Cell()); err != nil {
		return err
	}
	if opens {
		p.opening = m.Cell()
	}
	p.turn = p.turn.Other()
	return nil
}

func (p *Position) swap() error {
	if !p.CanSwap() {
		return ErrNoSwap
	}
	mirrored := p.opening.Mirror()
	*p = Position{rules: p.rules, turn: First}
	return p.put(Second, mirrored)
}

func (p *Position) pass() error {
	if !p.turn.plays() {
		return ErrSize // the zero Position has no board
	}
	p.noSwap = p.rules.Swap && p.count == 0
	p.turn, p.opening = p.turn.Other(), Cell{}
	return nil
}

func (p *Position) put(s Side, c Cell) error {
	switch {
	case !c.On(p.rules.Size):
		return ErrOffBoard
	case p.at(c) != Nobody:
		return ErrOccupied
	}
	p.stones[s-First].add(c)
	p.count++
	p.opening, p.noSwap = Cell{}, false
	if p.touchesNearEdge(s, c) {
		p.join(s, c)
	}
	return nil
}

// touchesNearEdge reports whether c lies on the near edge of s, or beside a chain from there.
func (p *Position) touchesNearEdge(s Side, c Cell) bool {
	for next := range c.Neighbours(p.rules.Size) {
		if p.joined.has(next) && p.stones[s-First].has(next) {
			return true
		}
	}
	return s.Depth(c) == 1
}

// join extends the chains from the near edge of s to c, and to its whole group. Each stone is joined at most once.
func (p *Position) join(s Side, c Cell) {
	p.joined.add(c)
	if s.Depth(c) == p.rules.Size {
		p.winner = s
	}
	for next := range c.Neighbours(p.rules.Size) {
		if p.stones[s-First].has(next) && !p.joined.has(next) {
			p.join(s, next)
		}
	}
}
