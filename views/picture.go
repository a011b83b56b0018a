package views

import (
	"fmt"
	"maps"

	"github.com/a-h/templ"

	"hex/hexgame"
	"hex/internal/look"
	"hex/internal/words"
)

// A Picture is a board as a file of its own, with the players named below it.
type Picture struct {
	Say      words.Voice
	Game     hexgame.Game
	Numbered bool
	// Board has any notes on cells, and says whether the board is numbered or turned.
	Board BoardOptions
}

const pixelsPerUnit = 0.6

// A pictureLayout is in the units of geometry, from the top left.
type pictureLayout struct {
	size, board point
	margin      float64
	captions    []caption
}

// A caption is one line, drawn at the size of a stone and then scaled.
type caption struct {
	side            hexgame.Side // whose stone stands before it, if any
	text, transform string
}

func (p Picture) boardSize() point {
	steps := float64(p.Game.Rules().Size - 1)
	return point{1.5*steps*cellWidth + 2*edgeWidth, steps*rowPitch + 2*edgeWidth}
}

func (p Picture) layout() pictureLayout {
	board := p.boardSize()
	l := pictureLayout{board: board, margin: board.x / 40}
	for _, side := range []hexgame.Side{hexgame.First, hexgame.Second} {
		l.captions = append(l.captions, caption{side: side, text: p.Say.Legend(side)})
	}
	if p.Game.Over() {
		l.captions = append(l.captions, caption{text: p.Say.Result(p.Game)})
	}

	// Text cannot be measured here. Its length in bytes allows for scripts with wide characters.
	const byteWidth, lineHeight, shortestLine = 40.0, 110.0, 80
	longest := shortestLine
	for _, c := range l.captions {
		longest = max(longest, len(c.text)+3)
	}
	scale := board.x / (float64(longest) * byteWidth)
	y := board.y + 2*l.margin
	for i := range l.captions {
		start := point{l.margin + scale*lineHeight/2, y + scale*lineHeight/2}
		l.captions[i].transform = fmt.Sprintf("%s scale(%.3f)", start.translate(), scale)
		y += scale * lineHeight
	}
	l.size = point{board.x + 2*l.margin, y + l.margin}
	return l
}

// board leaves out the options that only serve a page.
func (p Picture) board() *board {
	notes := maps.Clone(p.Board.Notes)
	maps.DeleteFunc(notes, func(_ hexgame.Cell, n CellNote) bool { return n.Shape == Branch || !n.isDrawn() })
	return newBoard(p.Say, p.Game, BoardOptions{
		Numbered: p.numbered(), Notes: notes, Variation: p.Board.Variation, Turned: p.Board.Turned,
	})
}

func (p Picture) numbered() bool { return p.Numbered || p.Board.Numbered }

type paint struct{ fill, line, ink string }

// paints repeats the light scheme of board.css, since editors of SVG know no
// CSS variables. Each look is indexed by side, with the cells under Nobody.
var paints = map[look.Look][3]paint{
	look.Sky:        {{"#fffdf9", "#98937f", ""}, {"#86cbf7", "#1f6ba1", "#0f2f4a"}, {"#bd2660", "#7d123c", "#fff"}},
	look.Classic:    {{"#e9cb93", "#80622e", ""}, {"#fbfaf6", "#57503f", "#22201c"}, {"#22211f", "#000", "#fff"}},
	look.Tournament: {{"#f3f4f6", "#878c97", ""}, {"#f76b5f", "#a3231a", "#2b0603"}, {"#1b3c9c", "#0e2260", "#fff"}},
}

const (
	pictureStyle = `
svg svg{overflow:visible}
.paper{fill:#fff}
text{font-family:Inter,system-ui,sans-serif;font-size:32px;font-weight:600;text-anchor:middle}
.caption{fill:#1b2233;font-size:64px;font-weight:500;text-anchor:start}
.cells{fill:%s;stroke:%s;stroke-width:2.5;stroke-linejoin:round}
.band{stroke-width:2;stroke-linejoin:round}
.stone{stroke-width:3.5}
.rim,.rim-shade{fill:none;stroke-linecap:round}
.rim{stroke:#ffb81f;stroke-width:8}
.rim-shade{stroke:#1b2233;stroke-width:13}
.notes text{font-size:42px}
.notes .small text{font-size:29px}
.nobody text{fill:#1b2233}
.tint{fill:none}
.shape{fill:none;stroke:#1b2233;stroke-width:6;stroke-linecap:round;stroke-linejoin:round}
.variation circle{fill:none;stroke-width:4.5;stroke-dasharray:9 7}
`
	pictureSideStyle = `.%[1]v .band,.%[1]v .stone{fill:%[2]s;stroke:%[3]s}
.%[1]v .cover{fill:%[2]s}
.%[1]v .mark,.%[1]v text{fill:%[4]s}
.variation .%[1]v,.%[1]v .shape{stroke:%[4]s}
`
	// Numbers take the place of the stones' marks.
	numberedStyle = ".turned .stone+.mark{display:none}\n"
)

func (p Picture) style() templ.Component {
	colours := paints[p.Say.Look]
	css := fmt.Sprintf(pictureStyle, colours[hexgame.Nobody].fill, colours[hexgame.Nobody].line)
	for _, side := range []hexgame.Side{hexgame.First, hexgame.Second} {
		css += fmt.Sprintf(pictureSideStyle, side, colours[side].fill, colours[side].line, colours[side].ink)
	}
	if p.numbered() {
		css += numberedStyle
	}
	return templ.Raw("<style>" + css + "</style>")
}
