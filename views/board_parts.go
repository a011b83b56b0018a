package views

import (
	"context"
	"sync"

	"github.com/a-h/templ"

	"hex/hexgame"
	"hex/internal/words"
)

// boardParts are the pieces of a board, rendered once. Rendering every cell for
// every move would be most of a busy server's work.
type boardParts struct {
	*geometry
	background templ.Component
	// Indexed by a cell's place in reading order, then by its owner.
	buttons, stones [][3]templ.Component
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
		var buttons, stones [3]templ.Component
		for owner := range hexgame.Second + 1 {
			buttons[owner] = rendered(cellButton(c, cellClass(owner, words.CellMarks{}), say.CellLabel(c, owner, words.CellMarks{}), false))
			if owner != hexgame.Nobody {
				stones[owner] = rendered(stone(owner, g.translation(c)))
			}
		}
		parts.buttons, parts.stones = append(parts.buttons, buttons), append(parts.stones, stones)
	}
	return parts
}

func rendered(component templ.Component) templ.Component {
	html, err := templ.ToGoHTML(context.Background(), component)
	return templ.Raw(string(html), err)
}
