package views

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"hex/hexgame"
	"hex/internal/look"
)

func TestPicturesHaveTheColoursOfThePage(t *testing.T) {
	css, err := os.ReadFile("../public/css/board.css")
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range look.All() {
		_, rule, _ := strings.Cut(strings.ReplaceAll(string(css), "var(--light, ", ""), "."+lookClass(l)+" {")
		rule, _, _ = strings.Cut(strings.ReplaceAll(rule, ")", ";"), "}")
		p := paints[l]
		want := []string{"--cell-fill: " + p[hexgame.Nobody].fill, "--cell-line: " + p[hexgame.Nobody].line}
		for _, s := range []hexgame.Side{hexgame.First, hexgame.Second} {
			want = append(want,
				fmt.Sprintf("--%v: %s", s, p[s].fill),
				fmt.Sprintf("--%v-line: %s", s, p[s].line),
				fmt.Sprintf("--%v-ink: %s", s, p[s].ink))
		}
		for _, declaration := range want {
			if !strings.Contains(rule, declaration+";") {
				t.Errorf("%v: board.css no longer has %q", l, declaration)
			}
		}
	}
}
