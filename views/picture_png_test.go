package views

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/png"
	"strings"
	"testing"

	"hex/hexgame"
	"hex/internal/look"
	"hex/internal/testkit/hextest"
	"hex/internal/words"
)

// notedPicture has set-up stones on a1 and b3, the move c2, a mark on d4 and a label on e1.
func notedPicture(t *testing.T, l look.Look, turned bool) Picture {
	game, err := hexgame.NewFrom(hextest.Position(t, 5, "a1", "b3", hexgame.Second), hextest.Moves(t, "c2")...)
	if err != nil {
		t.Fatal(err)
	}
	notes := map[hexgame.Cell]CellNote{hextest.Cell(t, "d4"): {Shape: Cross}, hextest.Cell(t, "e1"): {Text: "<I>"}}
	say := words.Voice{Language: words.English(), Look: l}
	return Picture{Say: say, Game: game, Board: BoardOptions{Notes: notes, Turned: turned}}
}

func TestAPreviewShowsEachStoneAndNoteOnItsCell(t *testing.T) {
	for i, l := range look.All() {
		p := notedPicture(t, l, i == 1)
		file, err := PNG(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(bytes.NewReader(file))
		if err != nil || picture.Bounds() != image.Rect(0, 0, previewWidth, previewHeight) {
			t.Fatal(picture.Bounds(), err)
		}
		b, scale := p.board(), 586/p.boardSize().y
		for _, c := range []struct {
			cell   string
			offset float64 // beside a stone's dot or diamond
			want   string
		}{
			{"a1", 24, paints[l][hexgame.First].fill}, {"b3", 24, paints[l][hexgame.Second].fill},
			{"c2", 42, pictureGold}, {"c3", 0, paints[l][hexgame.Nobody].fill},
			{"d4", 0, pictureInk}, {"e1", 0, pictureInk},
		} {
			at := b.centre(b.place(hextest.Cell(t, c.cell))).toward(0, c.offset)
			got := picture.At(previewWidth/2+int(at.x*scale), previewHeight/2+int(at.y*scale))
			if got != solid(c.want).C {
				t.Errorf("%v: %s is %v, want %s", l, c.cell, got, c.want)
			}
		}
	}
}

func TestAnSVGShowsSetUpStonesMarksAndLabels(t *testing.T) {
	var file strings.Builder
	if err := SVG(notedPicture(t, look.Sky, false)).Render(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	for part, want := range map[string]int{
		`class="stone"`: 3 + 2, shapePaths[Cross]: 1, "&lt;I&gt;": 1, ".shape{": 3, // two stones are in the legend
	} {
		if got := strings.Count(file.String(), part); got != want {
			t.Errorf("%s is there %d times, want %d", part, got, want)
		}
	}
}

func TestNoPreviewIsDrawnForARequestThatHasGone(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := PNG(ctx, notedPicture(t, look.All()[0], false)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkPreview(b *testing.B) {
	game, _ := hexgame.New(hexgame.Rules{Size: hexgame.MaxSize})
	for c := range hexgame.Cells(hexgame.MaxSize) {
		game, _ = game.Play(hexgame.Place(c)) // until somebody has won
	}
	p := Picture{Say: words.Voice{Language: words.English()}, Game: game, Board: BoardOptions{Numbered: true}}
	b.ReportAllocs()
	for b.Loop() {
		_, _ = PNG(b.Context(), p)
	}
}
