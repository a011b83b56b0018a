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

// Cursor returns the end of the tried moves, which must be legal.
func (l Line) Cursor() Cursor {
	c, _ := NewCursor(record.NewTree(l.Record)).GoTo(l.Ply)
	for _, m := range l.Tried {
		if next, err := c.Forward(); err == nil && next.Node.Move == m {
			c = next
		} else {
			c = c.add(&record.Node{Move: m, Side: c.Step().turn}, true)
		}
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
