package study

import (
	"hex/hexgame"
	"hex/hexgame/record"
)

// A Line is as much of a tree as an address holds: a game, and one variation with nothing but moves.
type Line struct {
	record.Record
	// Tried are the moves that follow the game's first Ply.
	Ply   int
	Tried []hexgame.Move
}

// Cursor returns the end of the tried moves, which must be legal. Of the record it keeps only the game and the names.
func (l Line) Cursor() Cursor {
	tree := record.NewTree(record.Record{Game: l.Game, First: l.First, Second: l.Second})
	c, _ := NewCursor(tree).GoTo(l.Ply)
	turn := c.Step().turn
	for _, m := range l.Tried {
		if next, err := c.Forward(); err == nil && next.Node.Move == m {
			c = next
		} else {
			c = c.add(&record.Node{Move: m, Side: turn}, true)
		}
		turn = turn.Other()
	}
	return c
}

// AsLine returns the cursor's tree as a Line, if one holds all of it. With no variation, Ply is the game's last.
func (c Cursor) AsLine() (Line, bool) {
	var branch *record.Node
	for n := range c.Tree.Root.All() {
		isMove := n.Move != hexgame.Move{} && !setsUp(n)
		forks := len(n.Children) > 1
		if isAnnotated(n) || n.Parent != nil && !isMove && !isStop(n) || len(n.Children) > 2 || forks && branch != nil {
			return Line{}, false
		}
		if forks {
			branch = n.Children[1]
		}
	}
	line := Line{Record: c.Game()}
	line.Ply = line.Game.Ply()
	if branch != nil {
		line.Ply = c.at(branch.Parent).Line().Ply()
		line.Tried = c.at(branch).End().Line().Moves()[line.Ply:]
	}
	return line, true
}
