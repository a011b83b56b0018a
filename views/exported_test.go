package views_test

import (
	"strings"
	"testing"

	"github.com/a-h/templ"

	"hex/internal/testkit/hextest"
	"hex/views"
)

func TestAModelWithNoLanguageIsDrawnInEnglish(t *testing.T) {
	table := views.Table{Game: hextest.Game(t, 5, "c2 swap")}
	for want, page := range map[string]templ.Component{
		"Row B, column 3, Rose": views.Game(views.GamePage{Table: table}),
		"About this game":       views.Room(views.RoomPage{Table: table}),
		"Winning":               views.Guide(views.GuidePage{}),
	} {
		if html, err := templ.ToGoHTML(t.Context(), page); err != nil || !strings.Contains(string(html), want) {
			t.Errorf("a page lacks %q: %v", want, err)
		}
	}
}
