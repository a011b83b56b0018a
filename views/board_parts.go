package views

import (
	"sync"

	"github.com/a-h/templ"
	lru "github.com/hashicorp/golang-lru/v2"

	"hex/hexgame"
	"hex/internal/words"
)

// boardParts are the pieces of a board's drawing, rendered once. Rendering every
// cell for every move would be most of a busy server's work.
type boardParts struct {
	*geometry
	background markup
	stones     cellMarkups
}

// cellMarkups are indexed by a cell's place in reading order, then by its owner.
type cellMarkups [][3]markup

// partsCache needs no limit: there are fewer than 120 keys.
var partsCache sync.Map

func partsOf(key layout) *boardParts {
	parts, ok := partsCache.Load(key)
	if !ok {
		parts, _ = partsCache.LoadOrStore(key, newBoardParts(newGeometry(key)))
	}
	return parts.(*boardParts)
}

func newBoardParts(g *geometry) *boardParts {
	stones := make(cellMarkups, len(g.order))
	for i, c := range g.order {
		stones[i][hexgame.First] = rendered(bareStone(hexgame.First, g.translation(c)))
		stones[i][hexgame.Second] = rendered(bareStone(hexgame.Second, g.translation(c)))
	}
	return &boardParts{geometry: g, background: rendered(emptyBoard(g)), stones: stones}
}

// A buttonsKey is all that the labels of a board's cells depend on.
type buttonsKey struct {
	layout
	labels   words.Labels
	language *words.Language
}

// buttonsCache has a limit because each language has about 340 keys, of up to 130 KB each.
var buttonsCache = must(lru.New[buttonsKey, cellMarkups](128))

// plainButtonsOf returns the buttons of cells that have no marks and no focus.
func plainButtonsOf(say words.Voice, g *geometry) cellMarkups {
	key := buttonsKey{g.layout, say.Labels, say.Language}
	if buttons, ok := buttonsCache.Get(key); ok {
		return buttons
	}
	buttons := make(cellMarkups, len(g.order))
	for i, c := range g.order {
		for owner := range hexgame.Second + 1 {
			class, label := cellClass(owner, words.CellMarks{}), say.CellLabel(c, owner, words.CellMarks{})
			buttons[i][owner] = rendered(tableCell(cellButton(c, class, label, false)))
		}
	}
	buttonsCache.Add(key, buttons)
	return buttons
}

// stoneIcon stands beside a side's name.
var stoneIcon = renderedBySide(drawStoneIcon)

var lastStone = renderedBySide(drawLastStone)

// renderedBySide renders a component once for each side.
func renderedBySide(component func(hexgame.Side) templ.Component) func(hexgame.Side) markup {
	bySide := [3]markup{
		hexgame.First:  rendered(component(hexgame.First)),
		hexgame.Second: rendered(component(hexgame.Second)),
	}
	return func(s hexgame.Side) markup { return bySide[s] }
}

// itemsByCell is indexed by a cell's letter, then its number.
type itemsByCell [hexgame.MaxSize + 1][hexgame.MaxSize + 1]markup

// stoneItems are the move list's entries for stones, which are the same in every language.
var stoneItems = sync.OnceValue(func() *itemsByCell {
	var items itemsByCell
	for c := range hexgame.Cells(hexgame.MaxSize) {
		items[c.Letter][c.Number] = rendered(moveItem(c.String()))
	}
	return &items
})

func moveItems(lang *words.Language, moves []hexgame.Move) markups {
	stones := stoneItems()
	items := make(markups, len(moves))
	for i, m := range moves {
		if m.IsSwap() || m.IsPass() {
			items[i] = rendered(moveItem(lang.ListedMove(m)))
		} else {
			items[i] = stones[m.Cell().Letter][m.Cell().Number]
		}
	}
	return items
}
