package views

import (
	"fmt"
	"strings"

	"hex/hexgame"
	"hex/internal/look"
)

// A MiniBoard is a position too small to read, by which a game can be recognised.
type MiniBoard struct {
	Position hexgame.Position
	Look     look.Look
}

// A MiniBoard draws each stone as the round end of a line of no length, so that it takes a
// few bytes. Its cells are this far apart; the widths of the lines are in games.css.
const miniAcross, miniDown = 14, 12

// miniPoint takes a row and a column from 1. The edges run along 0 and size + 1.
func miniPoint(row, column int) string {
	return fmt.Sprintf("%d %d", miniAcross*column+miniAcross/2*row, miniDown*row)
}

func (m MiniBoard) size() int { return m.Position.Rules().Size }

func (m MiniBoard) viewBox() string {
	const margin = 4
	steps := m.size() + 1
	return fmt.Sprintf("-%d -%[1]d %d %d", margin, miniAcross*3/2*steps+2*margin, miniDown*steps+2*margin)
}

func (m MiniBoard) outline() string {
	end := m.size() + 1
	return "M0 0L" + miniPoint(0, end) + " " + miniPoint(end, end) + " " + miniPoint(end, 0) + "z"
}

func (m MiniBoard) edges(s hexgame.Side) string {
	end := m.size() + 1
	near, far := miniPoint(0, end), miniPoint(end, 0)
	if s == m.Look.Across() {
		near, far = far, near
	}
	return "M0 0L" + near + "M" + far + "L" + miniPoint(end, end)
}

// rows are lines, which the style sheet dashes into a dot for each cell.
func (m MiniBoard) rows() string {
	var path strings.Builder
	for row := 1; row <= m.size(); row++ {
		fmt.Fprintf(&path, "M%sh%d", miniPoint(row, 1), miniAcross*(m.size()-1)+1)
	}
	return path.String()
}

func (m MiniBoard) stones(s hexgame.Side) string {
	var path strings.Builder
	for _, cell := range m.Position.Owned(s) {
		path.WriteString("M" + miniPoint(m.Look.Place(cell)) + "h0")
	}
	return path.String()
}
