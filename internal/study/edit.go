package study

import (
	"io"
	"slices"

	"hex/hexgame"
	"hex/hexgame/record"
)

// clone returns the same place in a copy of the tree, whose nodes may be changed.
func (c Cursor) clone() Cursor {
	tree, copies := *c.Tree, map[*record.Node]*record.Node{}
	for n := range c.Tree.Root.All() {
		twin := *n
		twin.Children = nil
		twin.Setup, twin.Marks, twin.Labels = slices.Clone(n.Setup), slices.Clone(n.Marks), slices.Clone(n.Labels)
		if copies[n] = &twin; n.Parent != nil {
			copies[n.Parent].Add(&twin)
		}
	}
	tree.Root = copies[c.Tree.Root]
	return Cursor{&tree, copies[c.Node]}
}

// IsRecord reports whether the main line is a game that was played, which only [Cursor.Promote] lengthens.
func (c Cursor) IsRecord() bool {
	return c.Tree.First != "" || c.Tree.Second != "" || c.Game().Game.Over()
}

// add puts a node after the cursor's, in a tree that may be changed.
func (c Cursor) add(n *record.Node, aside bool) Cursor {
	switch children := c.Node.Children; {
	case len(children) == 0 && aside && !c.InVariation():
		c.Node.Add(&record.Node{})
	case len(children) == 1 && isStop(children[0]) && !aside:
		c.Node.Children = nil
	}
	return Cursor{c.Tree, c.Node.Add(n)}
}

// Play follows the branch that begins with a move, or else adds one.
func (c Cursor) Play(m hexgame.Move) (Cursor, error) { return c.play(m, c.IsRecord()) }

// Try is Play, but never lengthens the main line.
func (c Cursor) Try(m hexgame.Move) (Cursor, error) { return c.play(m, true) }

func (c Cursor) play(m hexgame.Move, aside bool) (Cursor, error) {
	line := c.Line()
	if _, err := line.Play(m); err != nil {
		return c, err
	}
	for _, n := range c.Node.Children {
		if n.Move == m && n.Side != line.Turn().Other() && len(n.Setup) == 0 {
			return c.at(n), nil
		}
	}
	return c.clone().add(&record.Node{Move: m, Side: line.Turn()}, aside), nil
}

// WithSwapRule returns the same place in a tree whose rules allow the swap.
func (c Cursor) WithSwapRule() Cursor {
	c = c.clone()
	c.Tree.Rules.Swap = true
	return c
}

// Promote makes the cursor's line the main one, and the old main line a variation.
func (c Cursor) Promote() (Cursor, error) {
	if !c.InVariation() {
		return c, ErrMainLine
	}
	c = c.clone()
	for _, n := range c.Node.Path()[1:] {
		goes := func(other *record.Node) bool { return other == n || isStop(other) }
		n.Parent.Children = slices.Insert(slices.DeleteFunc(n.Parent.Children, goes), 0, n)
	}
	c.dropResult()
	return c, nil
}

// Delete removes the cursor's node and all that follows it.
func (c Cursor) Delete() (Cursor, error) {
	if c.Node.Parent == nil {
		return c, ErrAtStart
	}
	c = c.clone()
	if !c.InVariation() {
		c.dropResult()
	}
	return c.detach(), nil
}

func (c Cursor) detach() Cursor {
	parent, i := c.Node.Parent, indexOf(c.Node)
	parent.Children = slices.Delete(parent.Children, i, i+1)
	if len(parent.Children) == 1 && isStop(parent.Children[0]) {
		parent.Children = nil
	}
	return c.at(parent)
}

// dropResult is for when the main line has a new end, at which nobody resigned.
func (c Cursor) dropResult() { c.Tree.Winner, c.Tree.Ending = hexgame.Nobody, hexgame.Unfinished }

// SetStone puts a side's stone on a cell, whatever is there. Nobody empties it.
func (c Cursor) SetStone(cell hexgame.Cell, side hexgame.Side) (Cursor, error) {
	switch pos := c.Line().Position(); {
	case !cell.On(pos.Size()):
		return c, hexgame.ErrOffBoard
	case pos.At(cell) == side:
		return c, nil
	}
	// A position that was set up can be corrected under its moves, as long as they stay legal.
	if c.isOpenToSetUp() || len(c.Node.Setup) > 0 && c.Node.Move == (hexgame.Move{}) && !c.IsRecord() {
		if next := c.clone().setStoneHere(cell, side); record.WriteTree(io.Discard, next.Tree) == nil {
			return next, nil
		}
	}
	return c.clone().add(&record.Node{Setup: []record.Stone{{Cell: cell, Side: side}}}, c.IsRecord()), nil
}

func (c Cursor) isOpenToSetUp() bool {
	return c.Node.Move == hexgame.Move{} && len(c.Node.Children) == 0
}

func (c Cursor) setStoneHere(cell hexgame.Cell, side hexgame.Side) Cursor {
	n := c.Node
	n.Setup = slices.DeleteFunc(n.Setup, func(s record.Stone) bool { return s.Cell == cell })
	if c.Line().Position().At(cell) != side {
		n.Setup = append(n.Setup, record.Stone{Cell: cell, Side: side})
	}
	return c.unlessEmpty()
}

// unlessEmpty leaves a node that an edit has emptied, and removes it.
func (c Cursor) unlessEmpty() Cursor {
	switch {
	case !isStop(c.Node):
		return c
	case c.Node == c.Tree.Root.End() && len(c.Node.Parent.Children) > 1:
		return c.at(c.Node) // it stays as a stop, or a variation would become part of the game
	}
	return c.detach()
}

// SetTurn gives a side the next move.
func (c Cursor) SetTurn(side hexgame.Side) Cursor {
	switch {
	case c.Line().Position().Turn() == side:
		return c
	case !c.isOpenToSetUp():
		return c.clone().add(&record.Node{Turn: side}, c.IsRecord())
	}
	c = c.clone()
	if c.Node.Turn = hexgame.Nobody; c.Line().Position().Turn() != side {
		c.Node.Turn = side
	}
	return c.unlessEmpty()
}
