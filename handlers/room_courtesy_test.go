package handlers_test

import (
	"net/http"
	"strings"
	"testing"
	"time"
)

func TestAPhraseIsToldToTheOpponentAndSpoilsNoMove(t *testing.T) {
	m := newMatch(t)
	thinking := m.annSees()
	stream := thinking.Listen()
	stream.Until("patch", "Bo")
	m.boSees().Press("Good luck").Says("You said “Good luck”.")
	stream.Until("patch", "Bo says").Says("Bo says “Good luck”. Your move.").Shows(".seat-second .says", "Good luck")
	m.browser().Open(m.address).Shows(".says, #phrases", "")
	thinking.Play("c3").Answered(http.StatusOK).Type("thanks").Says("You said “Thank you”.")

	m.boSees().Type("gg").Type("one moment").Press("Hello").Answered(http.StatusTooManyRequests).Says("enough phrases")
	m.advance(15 * time.Second)
	m.annSees().Shows(".says", "")
}

func TestAMutedPhraseIsNeitherShownNorSpoken(t *testing.T) {
	for name, mute := range map[string]func(match){
		"InOneGame":  func(m match) { m.annSees().Press("Mute").Says("You will not see") },
		"Everywhere": func(m match) { m.ann.Open("/preferences").Press("Save", "phrases", "off") },
	} {
		t.Run(name, func(t *testing.T) {
			m := newMatch(t)
			mute(m)
			m.play("c3")
			waiting := m.annSees()
			m.boSees().Press("Well played").Says("You said").Play("d4")
			page := m.ann.Open(waiting.Link("Wait for the move")).Says("Bo played").Shows(".says", "")
			if strings.Contains(page.Status(), "Well played") {
				t.Errorf("the status is %q", page.Status())
			}
		})
	}
}
