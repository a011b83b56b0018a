package words

import (
	"strconv"

	"hex/hexgame"
	"hex/internal/describe"
)

// Answers that do not depend on the game.
const (
	Help     Message = "answer.help"
	NoStones Message = "answer.noStones"
	NoClock  Message = "answer.noClock"
)

// Contents answers what is on a cell.
func (v Voice) Contents(pos hexgame.Position, c hexgame.Cell) string {
	return v.fill("answer.contents", "label", v.CellLabel(c, pos.At(c), CellMarks{}))
}

// directions lists the six directions clockwise, as steps in rows and columns.
var directions = [...]struct {
	name         Message
	down, across int
}{
	{"direction.left", 0, -1}, {"direction.upperLeft", -1, 0}, {"direction.upperRight", -1, 1},
	{"direction.right", 0, 1}, {"direction.lowerRight", 1, 0}, {"direction.lowerLeft", 1, -1},
}

// Neighbours reads the six cells around c, and the edges where there are none.
func (v Voice) Neighbours(pos hexgame.Position, c hexgame.Cell) string {
	said := []string{v.fill("answer.around", "cell", v.brief(c))}
	row, column := v.Look.Place(c)
	for _, d := range directions {
		if v.Turned {
			d.down, d.across = -d.down, -d.across
		}
		neighbour := v.neighbour(pos, row+d.down, column+d.across)
		said = append(said, v.fill("answer.neighbour", "direction", v.Text(d.name), "neighbour", neighbour))
	}
	return v.Join(said...)
}

// neighbour says what is in a row and a column, either of which may be just off the board.
func (v Voice) neighbour(pos hexgame.Position, row, column int) string {
	offRows := row < 1 || row > pos.Size()
	offColumns := column < 1 || column > pos.Size()
	switch {
	case offRows && offColumns:
		return v.Text("answer.corner")
	case offRows:
		return v.fill("answer.edgeOf", "colour", v.Colour(v.Look.Across().Other()))
	case offColumns:
		return v.fill("answer.edgeOf", "colour", v.Colour(v.Look.Across()))
	}
	return v.briefContents(pos, v.Look.CellAt(row, column))
}

func (v Voice) briefContents(pos hexgame.Position, c hexgame.Cell) string {
	return v.fill("cell.shortLabel", "cell", v.brief(c), "contents", v.contents(pos.At(c)))
}

// Line reads a row or a column. One of line's coordinates names it, and the other is zero.
func (v Voice) Line(pos hexgame.Position, line hexgame.Cell) string {
	var stones []string
	for c := range hexgame.Cells(pos.Size()) {
		if (c.Letter == line.Letter || c.Number == line.Number) && pos.At(c) != hexgame.Nobody {
			stones = append(stones, v.briefContents(pos, c))
		}
	}
	row, _ := v.Look.Place(line)
	name := v.lineName(line)
	var said string
	switch isRow := row != 0; {
	case isRow && len(stones) == 0:
		return v.fill("answer.emptyRow", "line", name)
	case len(stones) == 0:
		return v.fill("answer.emptyColumn", "line", name)
	case isRow:
		said = v.fill("answer.row", "line", name, "stones", v.items(stones))
	default:
		said = v.fill("answer.column", "line", name, "stones", v.items(stones))
	}
	if len(stones) < pos.Size() {
		return v.Join(said, v.Text("answer.restIsEmpty"))
	}
	return said
}

func (v Voice) lineName(line hexgame.Cell) string {
	switch {
	case line.Letter == 0:
		return strconv.Itoa(line.Number)
	case v.Labels == SpelledLabels:
		return v.LetterNames(line.Letter)[0]
	}
	return Letter(line.Letter)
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
		return v.fillSide("answer.hasNoStones", s)
	}
	return v.pluralSide("answer.stones", s, len(stones), "stones", v.allOf(stones))
}

// Shape describes what a side has built, beginning with what matters most.
func (v Voice) Shape(s hexgame.Side, shape describe.Shape) string {
	needs := v.needs(s, shape.Needs)
	if len(shape.Groups) == 0 {
		return v.Join(needs, v.fillSide("answer.hasNoStones", s))
	}
	return v.Join(needs, v.groupsOf(s, shape.Groups), v.bridgesOf(s, shape.Bridges))
}

func (v Voice) needs(s hexgame.Side, stones int) string {
	switch {
	case stones < 0:
		return v.fillSide("shape.cutOff", s)
	case stones == 0:
		return v.fillSide("shape.joined", s)
	}
	return v.pluralSide("shape.needs", s, stones)
}

func (v Voice) groupsOf(s hexgame.Side, groups []describe.Group) string {
	said := each(groups, func(g describe.Group) string {
		stones := v.allOf(each(g.Stones, v.brief))
		if len(g.Edges) == 0 {
			return stones
		}
		edges := each(g.Edges, func(e describe.Edge) string { return v.edge(s, e) })
		return v.fill("shape.touching", "stones", stones, "edges", v.allOf(edges))
	})
	return v.pluralSide("shape.groups", s, len(groups), "groups", v.groups(said))
}

func (v Voice) bridgesOf(s hexgame.Side, bridges []describe.Bridge) string {
	if len(bridges) == 0 {
		return v.Text("shape.noBridges")
	}
	said := each(bridges, func(b describe.Bridge) string {
		return v.fill("shape.bridge", "from", v.brief(b.From), "to", v.bridgeEnd(s, b))
	})
	return v.plural("shape.bridges", len(bridges), "bridges", v.groups(said))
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
		said = append(said, v.fill("effect.threatens", "cells", v.oneOf(each(e.Wins, v.brief))))
	}
	for _, cut := range e.Intrusions {
		owner := e.Mover.Other()
		said = append(said, v.fillSide("effect.intrudes", owner,
			"from", v.brief(cut.Bridge.From), "to", v.bridgeEnd(owner, cut.Bridge), "save", v.brief(cut.Save)))
	}
	if e.Joins > 1 {
		said = append(said, v.plural("effect.joins", e.Joins))
	}
	if e.Reaches != describe.NoEdge {
		said = append(said, v.fill("effect.reaches", "edge", v.edge(e.Mover, e.Reaches)))
	}
	if len(e.Bridges) > 0 {
		ends := each(e.Bridges, func(b describe.Bridge) string { return v.bridgeEnd(e.Mover, b) })
		said = append(said, v.fill("effect.bridges", "ends", v.allOf(ends)))
	}
	return v.Join(said...)
}
