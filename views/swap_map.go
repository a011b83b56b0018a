package views

import (
	"hex/hexgame"
	"hex/internal/words"
)

// A SwapMapPage shows how each first stone stands on one board.
type SwapMapPage struct {
	Frame
	Say   words.Voice
	Empty hexgame.Game
	Notes map[hexgame.Cell]CellNote
	// Action is the page's path, to which the menus and a pressed cell are sent.
	Action     string
	Size, Look Select
	// Basis says whether the map is proved, and Fairest what to play.
	Basis, Fairest string
	Groups         []OpeningGroup
}

// An OpeningGroup is the first stones that stand alike.
type OpeningGroup struct {
	Tint                int
	Name, Advice, Cells string
}

func (p SwapMapPage) board() *board { return newBoard(p.Say, p.Empty, BoardOptions{Notes: p.Notes}) }

func swapMapFrame() frameOptions {
	options := plainFrame(reviewSection)
	options.skipTo, options.skipLabel = "#in-words", words.SkipSwapMap
	return options
}
