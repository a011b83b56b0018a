package views

import (
	"sync"

	"hex/hexgame"
	"hex/internal/words"
)

// boardParts are the pieces of a board, rendered once. Rendering every cell for
// every move would be most of a busy server's work.
type boardParts struct {
	*geometry
	background markup
	// Indexed by a cell's place in reading order, then by its owner.
	plainButtons, stones [][3]markup
}

// A boardKind is all that the parts depend on. There are about 150 kinds.
type boardKind struct {
	size   int
	look   words.Look
	labels words.Labels
}

var partsByKind sync.Map

func partsOf(kind boardKind) *boardParts {
	parts, ok := partsByKind.Load(kind)
	if !ok {
		parts, _ = partsByKind.LoadOrStore(kind, newBoardParts(kind))
	}
	return parts.(*boardParts)
}

func newBoardParts(kind boardKind) *boardParts {
	say, g := words.Voice{Look: kind.look, Labels: kind.labels}, newGeometry(kind.size, kind.look)
	parts := &boardParts{geometry: g, background: rendered(emptyBoard(g))}
	for _, c := range g.order {
		var buttons, stones [3]markup
		for owner := range hexgame.Second + 1 {
			buttons[owner] = rendered(cellButton(c, cellClass(owner, words.CellMarks{}), say.CellLabel(c, owner, words.CellMarks{}), false))
			if owner != hexgame.Nobody {
				stones[owner] = rendered(bareStone(owner, g.translation(c)))
			}
		}
		parts.plainButtons, parts.stones = append(parts.plainButtons, buttons), append(parts.stones, stones)
	}
	return parts
}

var stoneIcons = sync.OnceValue(func() [3]markup {
	return [3]markup{hexgame.First: rendered(drawStoneIcon(hexgame.First)), hexgame.Second: rendered(drawStoneIcon(hexgame.Second))}
})

// stoneIcon stands beside a side's name.
func stoneIcon(s hexgame.Side) markup { return stoneIcons()[s] }

var itemsByMove = sync.OnceValue(func() map[hexgame.Move]markup {
	items := map[hexgame.Move]markup{
		hexgame.Swap(): rendered(moveItem(hexgame.Swap())),
		hexgame.Pass(): rendered(moveItem(hexgame.Pass())),
	}
	for c := range hexgame.Cells(hexgame.MaxSize) {
		items[hexgame.Place(c)] = rendered(moveItem(hexgame.Place(c)))
	}
	return items
})

func moveItems(moves []hexgame.Move) markups {
	items := make(markups, len(moves))
	for i, m := range moves {
		items[i] = itemsByMove()[m]
	}
	return items
}
