package views

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hex/hexgame"
	"hex/internal/look"
	"hex/internal/words"
)

// The drawing is centred on the origin, and a cell is 100 units across the
// flats. board.css lays the buttons over it with the same proportions.
const (
	cellWidth   = 100.0
	cellRadius  = 57.735 // to a corner
	rowPitch    = 86.603
	edgeWidth   = 110.0 // from the centres of the outer cells to the rim
	labelOffset = 84.0
)

type point struct{ x, y float64 }

func (p point) String() string { return number(p.x) + " " + number(p.y) }

func number(f float64) string { return strconv.FormatFloat(math.Round(f*10)/10, 'f', -1, 64) }

// toward returns the point at a distance from p, the angle being in degrees clockwise from the right.
func (p point) toward(degrees, distance float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return point{p.x + distance*cos, p.y + distance*sin}
}

// translate rounds to a hundredth of a cell, which nobody sees, and which saves bytes on every stone.
func (p point) translate() string {
	return "translate(" + point{math.Round(p.x), math.Round(p.y)}.String() + ")"
}

// A layout decides where on the screen each cell is.
type layout struct {
	size   int
	look   look.Look
	turned bool // by half a turn
}

// place returns a cell's row and column on the screen, from 1.
func (l layout) place(c hexgame.Cell) (row, column int) { return l.turn(l.look.Place(c)) }

func (l layout) cellAt(row, column int) hexgame.Cell { return l.look.CellAt(l.turn(row, column)) }

func (l layout) turn(row, column int) (int, int) {
	if l.turned {
		return l.size + 1 - row, l.size + 1 - column
	}
	return row, column
}

// A geometry is all of a board's drawing that no move changes.
type geometry struct {
	layout
	viewBox string
	cells   string // one path for every hexagon
	edges   []edge
	order   []hexgame.Cell // row by row
}

// An edge is a coloured band along one side of the board.
type edge struct {
	side   hexgame.Side
	path   string
	mark   string // where its dot or diamond goes
	labels []label
}

type label struct{ text, at string }

func newGeometry(l layout) *geometry {
	size := l.size
	g := &geometry{layout: l, order: l.look.ReadingOrder(size)}
	if l.turned {
		slices.Reverse(g.order)
	}
	// A square as wide as the board, cropped by its frame, serves for the flat and the upright board.
	width := 1.5*float64(size-1)*cellWidth + 2*edgeWidth
	g.viewBox = fmt.Sprint(point{-width / 2, -width / 2}, " ", point{width, width})

	const hexagonThenNext = "l50 28.87v57.73l-50 28.87-50-28.87v-57.73zm100 0"
	for row := 1; row <= size; row++ {
		g.cells += "M" + g.centre(row, 1).toward(270, cellRadius).String() + strings.Repeat(hexagonThenNext, size)
	}
	g.edges = g.newEdges()
	return g
}

func (g *geometry) centre(row, column int) point {
	middle := float64(g.size+1) / 2
	r, c := float64(row)-middle, float64(column)-middle
	return point{(c + r/2) * cellWidth, r * rowPitch}
}

func (g *geometry) translation(c hexgame.Cell) string { return g.centre(g.place(c)).translate() }

// newEdges builds the top and left edges, and the two opposite them.
// Each runs from an acute corner to an obtuse one, and ends on the corners' bisectors.
func (g *geometry) newEdges() []edge {
	const acuteBisector = 210
	var edges []edge
	for _, e := range []struct {
		side                           hexgame.Side
		outward, obtuseBisector, label float64 // angles
		at                             func(i int) (row, column int)
	}{
		{g.look.Across().Other(), 270, 300, 240, func(i int) (int, int) { return 1, i }},
		{g.look.Across(), 150, 120, 180, func(i int) (int, int) { return i, 1 }},
	} {
		sweep := 0
		if e.outward > acuteBisector {
			sweep = 1
		}
		for _, turn := range []float64{0, 180} {
			place := func(i int) (int, int) {
				row, column := e.at(i)
				if turn != 0 {
					return g.size + 1 - row, g.size + 1 - column
				}
				return row, column
			}
			acute, obtuse := g.centre(place(1)), g.centre(place(g.size))
			rim := func(p point, angle float64) point { return p.toward(angle+turn, edgeWidth) }
			arc := fmt.Sprintf("A%v %v 0 0 %d ", edgeWidth, edgeWidth, sweep)
			band := edge{
				side: e.side,
				path: fmt.Sprint("M", acute, "L", rim(acute, acuteBisector), arc, rim(acute, e.outward),
					"L", rim(obtuse, e.outward), arc, rim(obtuse, e.obtuseBisector), "L", obtuse, "z"),
				mark: obtuse.toward((2*e.outward+e.obtuseBisector)/3+turn, labelOffset).translate(),
			}
			for i := 1; i <= g.size; i++ {
				c := g.cellAt(place(i))
				text := strconv.Itoa(c.Number)
				if e.side == hexgame.First { // its edges run along the letters
					text = words.Letter(c.Letter)
				}
				at := g.centre(place(i)).toward(e.label+turn, labelOffset)
				band.labels = append(band.labels, label{text, at.translate()})
			}
			edges = append(edges, band)
		}
	}
	return edges
}

// outline returns a path around the given cells, taken together.
func (g *geometry) outline(cells []hexgame.Cell) string {
	// The neighbours in steps of rows and columns, clockwise from the right.
	steps := [6][2]int{{0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}}
	var path strings.Builder
	for _, c := range cells {
		row, column := g.place(c)
		for i, step := range steps {
			if !slices.Contains(cells, g.cellAt(row+step[0], column+step[1])) {
				centre, angle := g.centre(row, column), 60*float64(i)
				fmt.Fprint(&path, "M", centre.toward(angle-30, cellRadius), "L", centre.toward(angle+30, cellRadius))
			}
		}
	}
	return path.String()
}
