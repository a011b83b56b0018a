package words

import (
	"strconv"
	"strings"

	"hex/hexgame"
	"hex/internal/describe"
)

// Answers that do not depend on the game.
const (
	Help = "Type a cell such as B2 to play there, or: swap, undo, hint, resign, new game; online, also rematch, void, accept, decline, withdraw. " +
		"To ask, type: last, moves, turn, describe, mine, theirs, row B, column 2, neighbours B2, what is B2, " +
		"go to B2, jump, next stone, time. On the board, arrow keys move and Enter plays."
	NoStones = "There are no stones on the board."
	NoClock  = "This game has no clock."
)

// Contents answers what is on a cell.
func (v Voice) Contents(pos hexgame.Position, c hexgame.Cell) string {
	return v.CellLabel(c, pos.At(c), CellMarks{}) + "."
}

// around lists the six directions clockwise, as steps in rows and columns.
var around = [...]struct {
	name         string
	down, across int
}{
	{"Left", 0, -1}, {"Upper left", -1, 0}, {"Upper right", -1, 1},
	{"Right", 0, 1}, {"Lower right", 1, 0}, {"Lower left", 1, -1},
}

// Neighbours reads the six cells around c, and the edges where there are none.
func (v Voice) Neighbours(pos hexgame.Position, c hexgame.Cell) string {
	said := []string{fill("Around {cell}.", "cell", v.brief(c))}
	row, column := v.Look.Place(c)
	for _, way := range around {
		r, col := row+way.down, column+way.across
		offRows, offColumns := r < 1 || r > pos.Size(), col < 1 || col > pos.Size()
		var there string
		switch next := v.Look.CellAt(r, col); {
		case offRows && offColumns:
			there = "the corner"
		case offRows:
			there = fill("{colour}’s edge", "colour", v.Colour(v.Look.Across().Other()))
		case offColumns:
			there = fill("{colour}’s edge", "colour", v.Colour(v.Look.Across()))
		default:
			there = v.briefContents(pos, next)
		}
		said = append(said, fill("{way}: {there}.", "way", way.name, "there", there))
	}
	return Join(said...)
}

func (v Voice) briefContents(pos hexgame.Position, c hexgame.Cell) string {
	return fill("{cell} {contents}", "cell", v.brief(c), "contents", v.contents(pos.At(c)))
}

// Line reads the row or column whose cells share a letter or a number with
// through, in which the other coordinate is zero.
func (v Voice) Line(pos hexgame.Position, through hexgame.Cell) string {
	var stones []string
	for c := range hexgame.Cells(pos.Size()) {
		if (c.Letter == through.Letter || c.Number == through.Number) && pos.At(c) != hexgame.Nobody {
			stones = append(stones, v.briefContents(pos, c))
		}
	}
	line := v.lineName(through)
	switch len(stones) {
	case 0:
		return fill("{line} is empty.", "line", line)
	case pos.Size():
		return fill("{line}: {stones}.", "line", line, "stones", strings.Join(stones, ", "))
	}
	return fill("{line}: {stones}. The rest is empty.", "line", line, "stones", strings.Join(stones, ", "))
}

func (v Voice) lineName(through hexgame.Cell) string {
	name := strconv.Itoa(through.Number)
	switch {
	case through.Letter != 0 && v.Labels == SpelledLabels:
		name = Alphabet[through.Letter-1]
	case through.Letter != 0:
		name = Letter(through.Letter)
	}
	if row, _ := v.Look.Place(through); row != 0 {
		return fill("Row {name}", "name", name)
	}
	return fill("Column {name}", "name", name)
}

// Stones lists a side's stones, row by row.
func (v Voice) Stones(pos hexgame.Position, s hexgame.Side) string {
	var stones []string
	for _, c := range v.Look.ReadingOrder(pos.Size()) {
		if pos.At(c) == s {
			stones = append(stones, v.brief(c))
		}
	}
	if len(stones) == 0 {
		return v.noStones(s)
	}
	return v.about(s, "You have {count}: {stones}.", "{Who} has {count}: {stones}.",
		"count", count(len(stones), "{n} stone", "{n} stones"), "stones", allOf(stones))
}

func (v Voice) noStones(s hexgame.Side) string {
	return v.about(s, "You have no stones.", "{Who} has no stones.")
}

// Shape describes what a side has built, beginning with what matters most.
func (v Voice) Shape(s hexgame.Side, shape describe.Shape) string {
	said := []string{v.needs(s, shape.Needs)}
	if len(shape.Groups) == 0 {
		return Join(said[0], v.noStones(s))
	}
	groups := each(shape.Groups, func(g describe.Group) string {
		stones := allOf(each(g.Stones, v.brief))
		if len(g.Edges) == 0 {
			return stones
		}
		edges := each(g.Edges, func(e describe.Edge) string { return v.edge(s, e) })
		return fill("{stones}, touching {edges}", "stones", stones, "edges", allOf(edges))
	})
	said = append(said, v.about(s, "You have {count}: {groups}.", "{Who} has {count}: {groups}.",
		"count", count(len(groups), "{n} group", "{n} groups"), "groups", strings.Join(groups, "; ")))

	if len(shape.Bridges) == 0 {
		return Join(append(said, "No bridges.")...)
	}
	bridges := each(shape.Bridges, func(b describe.Bridge) string {
		return fill("{from} to {to}", "from", v.brief(b.From), "to", v.bridgeEnd(s, b))
	})
	return Join(append(said, fill("{count}: {bridges}.",
		"count", count(len(bridges), "{n} bridge", "{n} bridges"), "bridges", strings.Join(bridges, "; ")))...)
}

func (v Voice) needs(s hexgame.Side, stones int) string {
	switch {
	case stones < 0:
		return v.about(s, "You are cut off.", "{Who} is cut off.")
	case stones == 0:
		return v.about(s, "You have joined {edges}.", "{Who} has joined {edges}.")
	}
	return v.about(s, "You need at least {count} to join {edges}.", "{Who} needs at least {count} to join {edges}.",
		"count", count(stones, "{n} more stone", "{n} more stones"))
}

func (v Voice) bridgeEnd(s hexgame.Side, b describe.Bridge) string {
	if b.Edge != describe.NoEdge {
		return v.edge(s, b.Edge)
	}
	return v.brief(b.To)
}

// Effect says what a move did, the most urgent first. It is empty if there is nothing to say.
func (v Voice) Effect(e describe.Effect) string {
	var said []string
	if len(e.Wins) > 0 {
		said = append(said, fill("It threatens to win at {cells}.", "cells", oneOf(each(e.Wins, v.brief))))
	}
	for _, cut := range e.Intrusions {
		said = append(said, v.about(e.Mover.Other(),
			"It cuts into your bridge between {from} and {to}; {save} saves it.",
			"It cuts into {colour}’s bridge between {from} and {to}; {save} saves it.",
			"from", v.brief(cut.Bridge.From), "to", v.bridgeEnd(e.Mover.Other(), cut.Bridge), "save", v.brief(cut.Save)))
	}
	if e.Joins > 1 {
		said = append(said, fill("It joins {n} groups.", "n", strconv.Itoa(e.Joins)))
	}
	if e.Reaches != describe.NoEdge {
		said = append(said, fill("It reaches {edge}.", "edge", v.edge(e.Mover, e.Reaches)))
	}
	if len(e.Bridges) > 0 {
		ends := each(e.Bridges, func(b describe.Bridge) string { return v.bridgeEnd(e.Mover, b) })
		said = append(said, fill("It bridges to {ends}.", "ends", allOf(ends)))
	}
	return Join(said...)
}
