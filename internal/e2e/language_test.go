package e2e

import (
	"fmt"
	"testing"

	"hex/internal/words"
)

func TestEveryLanguageFitsTheNarrowestPhone(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.phone(320, 700)
	const textFitsItsButton = "$$('.button, .badge').every((e) => e.clientWidth <= 1 || e.scrollWidth <= e.clientWidth + 1)"
	for _, language := range words.Shipped().Choices() {
		for _, address := range []string{"/", "/rooms", "/review", "/learn", "/rules", "/preferences"} {
			b.open(address + "?lang=" + language.Tag)
			b.holds(fmt.Sprintf("document.documentElement.lang == %q && %s && %s", language.Tag, pageFits, textFitsItsButton),
				address+" in "+language.Tag)
		}
	}
}

func TestKeysWorkOnAKeyboardThatIsNotLatin(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.open("/?opponent=human&size=5")
	b.play("c3")
	press := func(key string) {
		eval[bool](b, "document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {bubbles: true, "+key+"})); true")
	}
	press("key: 'ь', code: 'KeyM'")
	b.says("Rose has no stones.")
	press("key: 'Process', code: 'KeyO'")
	b.says("Sky has 1 stone")
	press("key: 'm', code: 'Semicolon'") // on a French keyboard, the letter counts
	b.says("Rose has no stones.")

	press("key: 'ш', code: 'KeyI'")
	press("key: 'Escape', isComposing: true")
	b.holds("document.activeElement == $('#text')", "Escape ends a composition, and no more")
	press("key: 'Escape'")
	b.holds("document.activeElement == cell('c3')", "Escape leads back to the board")
}
