package e2e

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	cellWidth    = "Math.min(box(cell('a1')).width, box(cell('a1')).height)"
	pageFits     = "document.documentElement.scrollWidth <= document.documentElement.clientWidth"
	boardScrolls = "$('.board-frame').scrollWidth > $('.board-frame').clientWidth"
	allInView    = "[$('#status'), $('.board')].map(box)" +
		".every((r) => r.top >= 0 && r.left >= 0 && r.bottom <= innerHeight && r.right <= innerWidth)"
	noCellIsCovered = "$$('[name=cell]').map(box)" +
		".every((c) => !document.elementFromPoint(c.x + c.width / 2, c.y + c.height / 2)?.closest('#prompt'))"
	twoOnTheBoard = "/?opponent=human&size=11"
)

func TestTheBoardFitsTheScreen(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	for _, screen := range [][2]int64{{1280, 720}, {390, 844}, {844, 390}, {667, 375}, {320, 700}} {
		b.phone(screen[0], screen[1])
		b.open("/")
		t.Logf("%v: cells of %.1f px", screen, eval[float64](b, cellWidth))
		fits := fmt.Sprintf("%s && %s && %s >= 28 && !(%s)", allInView, pageFits, cellWidth, boardScrolls)
		b.holds(fits, fmt.Sprint(screen))
	}
	b.open("/?size=19")
	b.holds(fmt.Sprintf("%s && %s >= 28 && %s", pageFits, cellWidth, boardScrolls), "a big board scrolls in its frame")
	for _, address := range []string{"/rules", "/rooms", "/preferences"} {
		b.open(address)
		b.holds(pageFits, address)
	}

	for width, size := range map[int64]int{300: 9, 250: 7} {
		b.phone(width, 600)
		eval[bool](b, "location.assign('/?look=classic'); true")
		b.until("$$('[name=cell]').length == %d && $('#look').value == 'classic' && %s && !(%s)",
			size*size, pageFits, boardScrolls)
		b.open("/?size=11")
		b.holds("$$('[name=cell]').length == 121", "a size in the address is kept")
	}
}

func TestABigBoardScrollsToTheLatestStone(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.phone(390, 844)
	b.open("/?opponent=human&size=19")
	const framed = "box(cell(%q)).left >= 0 && box(cell(%[1]q)).right <= 390 && " +
		"box(cell(%[1]q)).top >= box($('#board')).top && box(cell(%[1]q)).bottom <= box($('#board')).bottom"
	b.until(framed, "j10")
	for _, cell := range []string{"s19", "a1"} {
		b.click("$('#text')")
		b.keys(cell + kb.Enter)
		b.until(framed, cell)
	}
}

func TestTheSwapOfferCoversNoCell(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.open(twoOnTheBoard + "&swap=on")
	b.play("c2")
	for _, screen := range [][2]int64{{390, 844}, {375, 667}, {667, 375}, {320, 700}} {
		b.phone(screen[0], screen[1])
		b.holds(noCellIsCovered+" && box(named('Swap')).bottom <= innerHeight", fmt.Sprint(screen))
	}
}

func TestEveryCornerOfEveryCellIsItsOwnHoweverTheBoardIsTurned(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	// The points come from the drawing, so this also checks that the buttons lie over it.
	const misses = `const toScreen = $(".cells").getScreenCTM();
		$$("#board tr").flatMap((tr, row) => [...tr.cells].flatMap((td, column) =>
			[0, 1, 2, 3, 4, 5].flatMap((corner) => {
			const angle = (corner + 0.5) * Math.PI / 3, reach = 0.88 * 57.7;
			const x = (column - 5 + (row - 5) / 2) * 100, y = (row - 5) * 86.6;
			const p = new DOMPoint(x + reach * Math.cos(angle), y + reach * Math.sin(angle)).matrixTransform(toScreen);
			return document.elementFromPoint(p.x, p.y) == td.firstChild ? [] : [td.firstChild.value + ":" + corner];
		})))`
	const names = "$$('[name=cell]').map((c) => c.value + c.ariaLabel).join()"
	b.open(twoOnTheBoard)
	flat := eval[string](b, names)
	for _, screen := range [][2]int64{{1280, 720}, {390, 844}, {320, 700}} {
		b.phone(screen[0], screen[1])
		if missed := eval[[]string](b, misses); len(missed) > 0 || eval[string](b, names) != flat {
			t.Errorf("%v: a cell was renamed, or these corners belong to another: %v", screen, missed)
		}
	}
}

func TestSmallCellsAreConfirmedByTouch(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.phone(320, 700)
	b.open(twoOnTheBoard)
	b.tap("c3")
	b.says("Selected row C, column 3.")
	b.tap("g7")
	b.says("Selected row G, column 7.")
	b.phone(700, 320)
	b.holds("cell('g7').ariaLabel.endsWith('selected') && $('.selected').checkVisibility() && !$('#moves li')",
		"the selection outlasts a turn of the phone")
	b.tap("g7")
	b.hasMoves("g7")

	b.phone(390, 844)
	b.tap("a1")
	b.hasMoves("g7 a1")
}

func TestNothingShiftsDuringAGameAndResignIsFarFromTheCells(t *testing.T) {
	server := startServer(t)
	for _, screen := range [][2]int64{{1280, 720}, {390, 844}} {
		b := newBrowser(t, server.addr)
		b.resize(screen[0], screen[1])
		b.open("/?opponent=human&size=3&swap=on")
		placesOf := func(parts string) string {
			return eval[string](b, fmt.Sprintf("$$(%q).map((e) => [box(e).x, box(e).y + scrollY]).join()", parts))
		}
		const fixed, buttons = ".board, #status", ", #actions, #leave, #scores"
		want, wantAtTheEnd := placesOf(fixed+buttons), placesOf(fixed)
		for _, step := range []func(){
			func() { b.play("a2") },
			func() { b.press("Swap"); b.hasMoves("a2 swap") },
			func() { b.play("c1 a1 c2 b2") },
		} {
			if step(); placesOf(fixed+buttons) != want {
				t.Errorf("%v: after %q things stand at %s, not %s",
					screen, b.text("#moves"), placesOf(fixed+buttons), want)
			}
		}
		if b.play("c3"); placesOf(fixed) != wantAtTheEnd {
			t.Errorf("%v: the end of the game moves the board or the status", screen)
		}
		b.holds("box(named('Play again')).bottom <= innerHeight", "the next game is in view")
		b.says("Sky wins")
		b.holds(`$$('[name=cell]').map(box).every((c) =>
			Math.hypot(c.x - box($('[value=resign]')).x, c.y - box($('[value=resign]')).y) > 150)`,
			"Resign is far from every cell")
	}
}

func TestMarksDifferInGreyAndInForcedColours(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.open("/?opponent=human&size=5")
	b.play("e3 e1 c1 a1 c2 a2 c3 a3 c4 a4 c5")
	for _, media := range [][2]string{
		{"prefers-color-scheme", "light"}, {"prefers-color-scheme", "dark"}, {"forced-colors", "active"},
	} {
		for _, look := range []string{"sky", "classic", "tournament"} {
			b.prefers(media[0], media[1])
			b.open("/?opponent=human&size=5&look=" + look)
			eval[bool](b, "document.getAnimations().forEach((a) => a.finish()); true")
			shot, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
			b.must(shot, err)
			picture, err := png.Decode(bytes.NewReader(shot))
			b.must(picture, err)

			// grey reads the screen at some hundredths of a cell from a cell's centre.
			grey := func(name string, dx, dy int) int {
				at := eval[[2]float64](b, fmt.Sprintf(`const r = box(cell(%q));
					[r.x + r.width * (.5 + %d / 100), r.y + r.height / 2 + r.width * %d / 100]`, name, dx, dy))
				return int(color.GrayModel.Convert(picture.At(int(at[0]), int(at[1]))).(color.Gray).Y)
			}
			// unlike is the most that two cells differ on the way to their upper right neighbours.
			unlike := func(a, b string) (most int) {
				for r := 34; r <= 54; r += 4 {
					d := grey(a, r/2, -r*866/1000) - grey(b, r/2, -r*866/1000)
					most = max(most, d, -d)
				}
				return most
			}
			for what, difference := range map[string]int{
				"the two sides' stones":              grey("c2", 25, 0) - grey("a2", 25, 0),
				"the two sides' edges":               grey("a1", -105, 0) - grey("a1", 0, -100),
				"a stone and its dot":                grey("c2", 25, 0) - grey("c2", 0, 0),
				"a stone and a diamond":              grey("a2", 25, 0) - grey("a2", 0, 0),
				"a stone in the chain and out of it": unlike("c3", "e3"),
				"the last stone and another":         unlike("c5", "c3"),
			} {
				if max(difference, -difference) < 45 {
					t.Errorf("%s, %v: %s differ by only %d of 255", look, media, what, difference)
				}
			}
		}
	}
}
