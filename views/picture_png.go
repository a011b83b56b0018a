package views

import (
	"bytes"
	"context"
	"image/png"
	"slices"
	"strconv"

	"golang.org/x/sync/semaphore"

	"hex/hexgame"
	"hex/internal/words"
)

// The size of a [PNG], in pixels, which is the one that link previews ask for.
const (
	previewWidth  = 1200
	previewHeight = 630
)

const (
	previewPaper = "#f5f2ec"
	pictureInk   = "#1b2233"
	pictureGold  = "#ffb81f"
)

// painters bounds the pictures being drawn at once, since each takes up to 15 MB and a core.
var painters = semaphore.NewWeighted(2)

// PNG draws p's board for a link preview. It has no captions, because a preview shows a title beside it.
// It waits for its turn only as long as ctx lasts.
func PNG(ctx context.Context, p Picture) ([]byte, error) {
	if err := painters.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer painters.Release(1)

	const margin = 22 // pixels
	scale := (previewHeight - 2*margin) / p.boardSize().y
	r := rasterBoard{newCanvas(previewWidth, previewHeight, scale, previewPaper), p.board(), paints[p.Say.Look]}
	r.drawEdges()
	r.drawCells()
	for _, c := range r.order {
		r.drawStone(c)
		r.drawNote(c)
	}
	r.drawChain()
	var file bytes.Buffer
	err := png.Encode(&file, r.image)
	return file.Bytes(), err
}

// A rasterBoard draws what board.templ does, in pixels.
type rasterBoard struct {
	*canvas
	*board
	paints [3]paint
}

func (r rasterBoard) at(c hexgame.Cell) point { return r.centre(r.place(c)) }

func (r rasterBoard) drawEdges() {
	// Clockwise from the top left. Each corner is halved at its angle, and each edge faces its own.
	corners := [4]point{r.centre(1, 1), r.centre(1, r.size), r.centre(r.size, r.size), r.centre(r.size, 1)}
	halves, faces := [5]float64{210, 300, 390, 480, 570}, [4]float64{270, 330, 450, 510}
	for i, from := range corners {
		to, side := corners[(i+1)%4], r.look.Across()
		if i%2 == 0 {
			side = side.Other()
		}
		band := slices.Concat(
			arc(from, edgeWidth, halves[i], faces[i], 12), arc(to, edgeWidth, faces[i], halves[i+1], 12),
			polygon{to, from})
		r.fill(r.paints[side].fill, band)
		r.fill(r.paints[side].line, stroke(2, append(band, band[0])...)...)
	}
	for i := 1; i <= r.size; i++ {
		r.drawEdgeLabel(1, i, 240, r.look.Across().Other())
		r.drawEdgeLabel(r.size, i, 60, r.look.Across().Other())
		r.drawEdgeLabel(i, 1, 180, r.look.Across())
		r.drawEdgeLabel(i, r.size, 0, r.look.Across())
	}
}

func (r rasterBoard) drawEdgeLabel(row, column int, angle float64, side hexgame.Side) {
	c := r.cellAt(row, column)
	text := strconv.Itoa(c.Number)
	if side == hexgame.First {
		text = words.Letter(c.Letter)
	}
	r.write(r.paints[side].ink, r.centre(row, column).toward(angle, labelOffset), 32, text)
}

func (r rasterBoard) drawCells() {
	const halfLine = 1.45 // along a radius
	var outer, inner []polygon
	for _, c := range r.order {
		outer = append(outer, regular(r.at(c), cellRadius+halfLine, 6))
		inner = append(inner, regular(r.at(c), cellRadius-halfLine, 6))
	}
	r.fill(r.paints[hexgame.Nobody].line, outer...)
	r.fill(r.paints[hexgame.Nobody].fill, inner...)
}

func (r rasterBoard) drawStone(c hexgame.Cell) {
	side, at, size := r.position.At(c), r.at(c), 1.0
	if side == hexgame.Nobody {
		return
	}
	if c == r.last {
		size = .8
		r.fill(pictureInk, disc(at, 48.5))
		r.fill(pictureGold, disc(at, 46))
		r.fill(pictureInk, disc(at, 38))
	}
	paint := r.paints[side]
	r.fill(paint.line, disc(at, 41.75*size))
	r.fill(paint.fill, disc(at, 38.25*size))
	switch ply := r.marksOn(c).Ply; {
	case r.Notes[c].isDrawn():
	case ply > 0:
		r.write(paint.ink, at, 36, strconv.Itoa(ply))
	case side == hexgame.First:
		r.fill(paint.ink, disc(at, 11*size))
	default:
		r.fill(paint.ink, polygon{
			at.toward(270, 17*size), at.toward(0, 14*size), at.toward(90, 17*size), at.toward(180, 14*size)})
	}
}

func (r rasterBoard) drawNote(c hexgame.Cell) {
	const lineWidth = 6
	note, at, ink := r.Notes[c], r.at(c), pictureInk
	if side := r.position.At(c); side != hexgame.Nobody {
		ink = r.paints[side].ink
	}
	switch note.Shape {
	case Circle:
		r.fill(ink, stroke(lineWidth, disc(at, 24)...)...)
	case Square:
		r.fill(ink, stroke(lineWidth, arc(at, 28, 45, 405, 4)...)...)
	case Triangle:
		r.fill(ink, stroke(lineWidth, regular(at, 28, 3)...)...)
	case Cross:
		r.fill(ink, stroke(lineWidth, arc(at, 27, 45, 225, 1)...)...)
		r.fill(ink, stroke(lineWidth, arc(at, 27, 135, 315, 1)...)...)
	}
	if text := note.shortText(); len([]rune(text)) > 2 || note.Shape != "" {
		r.write(ink, at, 29, text)
	} else {
		r.write(ink, at, 42, text)
	}
}

// drawChain goes around the winning stones.
func (r rasterBoard) drawChain() {
	steps := [6][2]int{{0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}} // clockwise from the right
	var shade, rim []polygon
	for _, c := range r.chain {
		row, column := r.place(c)
		for i, step := range steps {
			if !slices.Contains(r.chain, r.cellAt(row+step[0], column+step[1])) {
				side := arc(r.at(c), cellRadius, 60*float64(i)-30, 60*float64(i)+30, 1)
				shade, rim = append(shade, stroke(13, side...)...), append(rim, stroke(8, side...)...)
			}
		}
	}
	r.fill(pictureInk, shade...)
	r.fill(pictureGold, rim...)
}
