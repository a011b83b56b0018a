package record

import (
	"iter"
	"slices"
	"time"

	"hex/hexgame"
)

// A Tree is a game with its variations and annotations: all that an SGF file holds.
// It is plain data, which its owner may change. [Tree.Game] and [WriteTree] check it against the rules.
type Tree struct {
	Rules hexgame.Rules
	// Root has no move. Its first child, that one's first child, and so on, are the main line.
	Root *Node

	// First, Second, Comment and Date are as in a [Record], and Initial and Overtime as in a [Clock].
	First, Second, Comment, Date string
	Initial                      time.Duration
	Overtime                     string

	// Winner and Ending are the result of a main line that ends without a chain. Otherwise they are zero.
	Winner hexgame.Side
	Ending hexgame.Ending
}

// A Node is one step in a [Tree]. Its Setup, Move and Turn take effect in that order, and each may be zero.
type Node struct {
	Parent   *Node
	Children []*Node

	Setup []Stone
	Move  hexgame.Move
	// Side makes the Move, even out of turn. Nobody stands for the side to move.
	Side hexgame.Side
	// Turn is the side to move after this node. Nobody leaves that to the rules.
	Turn hexgame.Side

	Comment string
	Marks   []Mark
	Labels  []Label
	// TimeLeft has the clocks that the record gives at this node.
	TimeLeft map[hexgame.Side]time.Duration
	// Other is what this package does not interpret, kept to be written again.
	Other []Property
}

// A Stone is set up on a cell, in place of whatever is there. A stone of Nobody's empties the cell.
type Stone struct {
	Cell hexgame.Cell
	Side hexgame.Side
}

// A Mark is a shape drawn on a cell.
type Mark struct {
	Cell  hexgame.Cell
	Shape Shape
}

// A Shape is the kind of a [Mark].
type Shape uint8

// The shapes.
const (
	Circle Shape = iota + 1
	Square
	Triangle
	Cross
)

// A Label is a short text on a cell.
type Label struct {
	Cell hexgame.Cell
	Text string
}

// A Property is one of SGF's. Its name is in capital letters, and its values are not escaped.
type Property struct {
	Name   string
	Values []string
}

// Add makes child the last of n's children, and returns child.
func (n *Node) Add(child *Node) *Node {
	child.Parent, n.Children = n, append(n.Children, child)
	return child
}

// Path returns the nodes from the root to n.
func (n *Node) Path() []*Node {
	var path []*Node
	for ; n != nil; n = n.Parent {
		path = append(path, n)
	}
	slices.Reverse(path)
	return path
}

// End returns the last node of the line that goes on from n by first children.
func (n *Node) End() *Node {
	for len(n.Children) > 0 {
		n = n.Children[0]
	}
	return n
}

// All yields n, and then all of each child in turn. Writing a tree and reading it again keeps this order.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for waiting := []*Node{n}; len(waiting) > 0; {
			next := waiting[len(waiting)-1]
			if waiting = waiting[:len(waiting)-1]; !yield(next) {
				return
			}
			for _, child := range slices.Backward(next.Children) {
				waiting = append(waiting, child)
			}
		}
	}
}

func (n *Node) hasMove() bool { return n.Move != hexgame.Move{} }

func (t *Tree) hasSwap() bool {
	for n := range t.Root.All() {
		if n.Move.IsSwap() {
			return true
		}
	}
	return false
}

// walk visits root and all below it in the order of [Node.All]. Each visit changes the state that the
// node's parent left, and may remove children. A state is copied only where the tree branches.
func walk[State any](root *Node, state State, visit func(*Node, *State)) {
	type branch struct {
		node  *Node
		state *State
	}
	for waiting := []branch{{root, new(state)}}; len(waiting) > 0; {
		next := waiting[len(waiting)-1]
		waiting, state = waiting[:len(waiting)-1], *next.state
		for n := next.node; ; n = n.Children[0] {
			if visit(n, &state); len(n.Children) == 0 {
				break
			}
			if others := n.Children[1:]; len(others) > 0 {
				shared := new(state)
				for _, child := range slices.Backward(others) {
					waiting = append(waiting, branch{child, shared})
				}
			}
		}
	}
}
