package views

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// A canvas paints shapes, given in the units of geometry, around the middle of an image.
type canvas struct {
	image  *image.RGBA
	scale  float64 // pixels to a unit
	raster vector.Rasterizer
	faces  map[float64]font.Face // by size
}

// A polygon goes clockwise on the screen. Polygons that are filled together add up where they overlap.
type polygon []point

func newCanvas(width, height int, scale float64, paper string) *canvas {
	c := &canvas{image: image.NewRGBA(image.Rect(0, 0, width, height)), scale: scale, faces: map[float64]font.Face{}}
	draw.Draw(c.image, c.image.Bounds(), solid(paper), image.Point{}, draw.Src)
	return c
}

// solid reads one of our own colours, written as in CSS: "#fff" or "#1b2233".
func solid(css string) *image.Uniform {
	digits := strings.TrimPrefix(css, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb := must(strconv.ParseUint(digits, 16, 24))
	return image.NewUniform(color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff})
}

func (c *canvas) pixel(p point) point {
	size := c.image.Bounds().Size()
	return point{float64(size.X)/2 + p.x*c.scale, float64(size.Y)/2 + p.y*c.scale}
}

// fill rasterises only the box around the polygons, which keeps small shapes cheap.
func (c *canvas) fill(colour string, polygons ...polygon) {
	var box image.Rectangle
	for _, p := range slices.Concat(polygons...) {
		at := c.pixel(p)
		x, y := int(math.Floor(at.x)), int(math.Floor(at.y))
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	if box = box.Intersect(c.image.Bounds()); box.Empty() {
		return
	}
	c.raster.Reset(box.Dx(), box.Dy())
	for _, corners := range polygons {
		to := c.raster.MoveTo
		for _, corner := range corners {
			at := c.pixel(corner)
			to(float32(at.x)-float32(box.Min.X), float32(at.y)-float32(box.Min.Y))
			to = c.raster.LineTo
		}
		c.raster.ClosePath()
	}
	c.raster.Draw(c.image, box, solid(colour), image.Point{})
}

var pictureFont = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gobold.TTF)) })

// write centres text on a point.
func (c *canvas) write(colour string, centre point, size float64, text string) {
	face, known := c.faces[size]
	if !known {
		face = must(opentype.NewFace(pictureFont(), &opentype.FaceOptions{Size: size * c.scale, DPI: 72}))
		c.faces[size] = face
	}
	at := c.pixel(point{centre.x, centre.y + .36*size})
	pen := font.Drawer{Dst: c.image, Src: solid(colour), Face: face}
	pen.Dot = fixed.Point26_6{X: fixed.Int26_6(at.x*64) - pen.MeasureString(text)/2, Y: fixed.Int26_6(at.y * 64)}
	pen.DrawString(text)
}

// arc returns points on a circle, from one angle to another in the given number of steps.
func arc(centre point, radius, from, to float64, steps int) polygon {
	points := make(polygon, steps+1)
	for i := range points {
		points[i] = centre.toward(from+(to-from)*float64(i)/float64(steps), radius)
	}
	return points
}

func disc(centre point, radius float64) polygon { return arc(centre, radius, 0, 360, 48) }

// regular returns a polygon with equal sides and a corner at the top.
func regular(centre point, radius float64, corners int) polygon {
	return arc(centre, radius, -90, 270, corners)
}

// stroke returns a line through the points, with round ends and corners.
func stroke(width float64, points ...point) []polygon {
	var pieces []polygon
	for i, to := range points[1:] {
		from := points[i]
		angle := math.Atan2(to.y-from.y, to.x-from.x) * 180 / math.Pi
		pieces = append(pieces,
			slices.Concat(arc(to, width/2, angle-90, angle+90, 6), arc(from, width/2, angle+90, angle+270, 6)))
	}
	return pieces
}
