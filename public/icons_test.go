package public_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

func TestEachIconIsNamedForItsRow(t *testing.T) {
	_, drawing := get(t, "icons.svg", http.Header{})
	_, styles := get(t, "hex.css", http.Header{})
	icons := regexp.MustCompile(`id="(\w+)" transform="translate\(0 (\d+)\)"`).FindAllStringSubmatch(drawing, -1)
	if named := strings.Count(styles, "{ --icon:"); named != len(icons) || named == 0 {
		t.Fatalf("%d icons are drawn, and %d named", len(icons), named)
	}
	for row, icon := range icons {
		rule := fmt.Sprintf("[data-icon=%s] { --icon: %d; }", icon[1], row)
		if icon[2] != fmt.Sprint(24*row) || !strings.Contains(styles, rule) {
			t.Errorf("%s is drawn at %s, or the styles lack %s", icon[1], icon[2], rule)
		}
	}
}
