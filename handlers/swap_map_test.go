package handlers_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

func TestEveryCellOfEverySwapMapSaysHowItStands(t *testing.T) {
	browser := newApp(t).browser()
	for size := 3; size <= 19; size++ {
		page := browser.Open(fmt.Sprintf("/swap-map?size=%dx%d", size, size)).Answered(http.StatusOK)
		said := `[aria-label$="%"]`
		if size <= 7 {
			said = `[aria-label*="Proved"]`
		}
		if page.Find(said).Length() != size*size || page.Find(".notes text").Length() != size*size {
			t.Errorf("size %d: a1 is %q", size, page.Label("a1"))
		}
	}
	browser.Open("/swap-map?size=5").Shows(".tint5 dt", "Proved win Swap it.").
		Shows(".tint5 dd", "e1, b2 to e2, b3 to d3, a4 to d4, a5")
	if page := browser.Open("/swap-map?size=40&cell=z9"); !strings.Contains(page.Read("#notice"), "size") {
		t.Error("a bad size has no notice")
	}
}

func TestTheGuideTheMapAndTheReviewAgreeOnOpenings(t *testing.T) {
	browser := newApp(t).browser()
	guide := browser.Open("/rules")
	swapMap := browser.Open(guide.Link("Swap map"))
	fairest := swapMap.Read("#fairest")
	cells := regexp.MustCompile(`\b[a-k]\d+\b`).FindAllString(fairest, -1)
	if len(cells) != 3 || !strings.Contains(guide.Read("#swap"), fairest) {
		t.Fatalf("the Guide lacks %q", fairest)
	}
	for _, cell := range append(cells, "c2") {
		label := strings.Split(swapMap.Label(cell), ", ")
		standing, percent := label[len(label)-2], label[len(label)-1]
		page := browser.Open("/review?size=11&analyse=on&ply=1&moves=" + cell + ",swap").Says("“" + standing + "”")
		if page.Find("#moves .missed").Length() > 0 || cell != "c2" && standing != "Fair" {
			t.Errorf("%s is %s, and the review faults %q", cell, standing, page.Read("#moves .missed"))
		}
		if summary := page.Read("#summary"); !strings.HasPrefix(summary, "The game is still open") {
			t.Errorf("%s and the swap are summed up as %q", cell, summary)
		}
		page.Press("Forward").Says("Chances for Rose: " + percent)
	}
}

func TestPressingACellOfTheMapStudiesThatOpening(t *testing.T) {
	browser := newApp(t).browser()
	page := browser.Open("/swap-map?size=5&look=classic&cell=C3").Says("White played")
	if !page.Offers("Swap") || !strings.Contains(page.Address(), "engine=on") ||
		page.Link("Swap map") != "/swap-map?size=5&look=classic" {
		t.Errorf("it leads to %s, and back to %s", page.Address(), page.Link("Swap map"))
	}
}
