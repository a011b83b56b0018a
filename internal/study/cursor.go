package study

import (
	"slices"

	"hex/hexgame"
	"hex/hexgame/record"
)

// A Cursor is a place in a tree whose moves are all legal. Requests share trees, so no method
// changes one: an edit returns a cursor in a copy. Any other method costs as much as one line of the tree.
type Cursor struct {
	Tree *record.Tree
	Node *record.Node
}

// NewCursor returns the end of a tree's main line.
func NewCursor(tree *record.Tree) Cursor { return Cursor{tree, tree.Root}.End() }

// isStop reports whether n only marks the end of a game, so that the moves tried after that are variations.
func isStop(n *record.Node) bool {
	return n.Parent != nil && len(n.Children) == 0 && n.Move == hexgame.Move{} && !setsUp(n) && !isAnnotated(n)
}

func setsUp(n *record.Node) bool { return len(n.Setup) > 0 || n.Turn != hexgame.Nobody }

func isAnnotated(n *record.Node) bool {
	return n.Comment != "" || len(n.Marks)+len(n.Labels)+len(n.TimeLeft)+len(n.Other) > 0
}

func indexOf(n *record.Node) int { return slices.Index(n.Parent.Children, n) }

func (c Cursor) at(n *record.Node) Cursor {
	if isStop(n) {
		n = n.Parent
	}
	return Cursor{c.Tree, n}
}

// Line returns the game as far as the cursor, from the latest set-up, and with no resignation.
func (c Cursor) Line() hexgame.Game {
	game, _ := c.Tree.Game(c.Node) // the moves are legal
	return game
}

// Shown is Line, with the game's result if the cursor is at its end.
func (c Cursor) Shown() hexgame.Game {
	if c == NewCursor(c.Tree) {
		return c.Game().Game
	}
	return c.Line()
}

// Game returns the main line, with its players and result.
func (c Cursor) Game() record.Record {
	game, _ := c.Tree.Record(c.Tree.Root.End()) // the moves are legal
	return game
}

// Return goes back to the main line.
func (c Cursor) Return() Cursor {
	fork := c.Node
	for n := c.Node; n.Parent != nil; n = n.Parent {
		if n != n.Parent.Children[0] {
			fork = n.Parent
		}
	}
	return c.at(fork)
}

// InVariation reports whether the cursor has left the main line.
func (c Cursor) InVariation() bool { return c.Return() != c }

// VariationStones returns the stones that came after the cursor's line left the main one.
func (c Cursor) VariationStones() []hexgame.Cell {
	if !c.InVariation() {
		return nil
	}
	before, now := c.Return().Line().Position(), c.Line().Position()
	var stones []hexgame.Cell
	for cell := range hexgame.Cells(now.Size()) {
		if side := now.At(cell); side != hexgame.Nobody && side != before.At(cell) {
			stones = append(stones, cell)
		}
	}
	return stones
}

// Start goes to the position before any move.
func (c Cursor) Start() Cursor { return c.at(c.Tree.Root) }

// End goes to the end of the cursor's line.
func (c Cursor) End() Cursor { return c.at(c.Node.End()) }

// Back goes one step towards the start.
func (c Cursor) Back() (Cursor, error) {
	if c.Node.Parent == nil {
		return c, ErrAtStart
	}
	return c.at(c.Node.Parent), nil
}

// Forward goes one step along the cursor's line.
func (c Cursor) Forward() (Cursor, error) {
	if len(c.Node.Children) == 0 || isStop(c.Node.Children[0]) {
		return c, ErrAtEnd
	}
	return c.at(c.Node.Children[0]), nil
}

// GoTo goes to the position after so many moves of [Cursor.Game].
func (c Cursor) GoTo(ply int) (Cursor, error) {
	for _, step := range c.Start().Steps() {
		if step.InGame && step.Number >= ply && ply >= 0 {
			return c.at(step.Node), nil
		}
	}
	return c, ErrNoSuchPly
}

// OtherVariation goes to the next (1) or previous (-1) branch of the nearest fork, and round from the last.
func (c Cursor) OtherVariation(direction int) (Cursor, error) {
	hasSiblings := func(n *record.Node) bool { return n.Parent != nil && len(n.Parent.Children) > 1 }
	n := c.Node
	if !hasSiblings(n) && len(n.Children) > 1 {
		n = n.Children[0]
	}
	for ; n != nil; n = n.Parent {
		if hasSiblings(n) {
			branches := n.Parent.Children
			return c.at(branches[(indexOf(n)+direction+len(branches))%len(branches)]), nil
		}
	}
	return c, ErrNoVariation
}
