package words

import (
	"slices"

	"hex/hexgame"
)

// The swap map.
const (
	SwapMap         Message = "swapMap.name"
	SwapMapIntro    Message = "swapMap.intro"
	SwapMapProved   Message = "swapMap.proved"
	SwapMapEstimate Message = "swapMap.estimate"
	SwapMapInWords  Message = "swapMap.inWords"
	SkipSwapMap     Message = "swapMap.skip"
	ShowSwapMap     Message = "swapMap.show"
	SwapRuleLink    Message = "swapMap.rule"
)

// A Standing is how a first stone stands, and what to do about it.
type Standing struct{ Name, Advice Message }

// Standings go from the weakest first stones to the strongest.
var Standings = []Standing{
	{"standing.weak.name", "standing.weak.advice"},
	{"standing.slightlyWeak.name", "standing.slightlyWeak.advice"},
	{"standing.fair.name", "standing.fair.advice"},
	{"standing.slightlyStrong.name", "standing.slightlyStrong.advice"},
	{"standing.strong.name", "standing.strong.advice"},
}

// These take the place of the Standings on a board that is solved.
var (
	ProvedToLose = Standing{"standing.loses.name", "standing.loses.advice"}
	ProvedToWin  = Standing{"standing.wins.name", "standing.wins.advice"}
)

// SwapMapHeading names the map of one board.
func (l *Language) SwapMapHeading(size int) string {
	return l.fill("swapMap.heading", "size", l.Size(size))
}

// OpeningLabel is heard on a cell of the map.
func (l *Language) OpeningLabel(s Standing, p Prospect) string {
	if p.Winner != hexgame.Nobody {
		return l.Text(s.Name)
	}
	return l.fill("swapMap.cell", "standing", l.Text(s.Name), "percent", l.percent(p.Chance))
}

// OpeningStands tells the reader of an analysis what the map says of the first stone.
func (l *Language) OpeningStands(c hexgame.Cell, s Standing) string {
	return l.fill("swapMap.stands", "cell", Name(c), "standing", l.Text(s.Name))
}

// FairestOpenings names the first stones to choose under the swap rule.
func (l *Language) FairestOpenings(size int, cells []hexgame.Cell) string {
	return l.fill("swapMap.fairest", "size", l.Size(size), "cells", l.allOf(each(cells, Name)))
}

// CellRuns lists cells that are in the order of [hexgame.Cells], giving "a1 to d1" for three or more in a line.
func (l *Language) CellRuns(cells []hexgame.Cell) string {
	var parts []string
	for len(cells) > 0 {
		n := 1
		for n < len(cells) && cells[n] == (hexgame.Cell{Letter: cells[0].Letter + n, Number: cells[0].Number}) {
			n++
		}
		if n < 3 {
			parts = slices.Concat(parts, each(cells[:n], Name))
		} else {
			parts = append(parts, l.fill("swapMap.run", "from", Name(cells[0]), "to", Name(cells[n-1])))
		}
		cells = cells[n:]
	}
	return l.items(parts)
}
