package hexgame

// A Side is one of the two players, or Nobody.
type Side uint8

// The sides. Nobody owns the empty cells and has won an unfinished game.
const (
	Nobody Side = iota
	First
	Second
)

// Other returns the opponent of s. Nobody's opponent is Nobody.
func (s Side) Other() Side {
	switch s {
	case First:
		return Second
	case Second:
		return First
	}
	return Nobody
}

// String returns "first", "second" or "nobody".
func (s Side) String() string {
	switch s {
	case First:
		return "first"
	case Second:
		return "second"
	}
	return "nobody"
}

// Depth returns how far c lies along the way that s must cross: 1 on its near
// edge, and the board's size on its far edge.
func (s Side) Depth(c Cell) int {
	if s == First {
		return c.Number
	}
	return c.Letter
}

func (s Side) plays() bool { return s == First || s == Second }
