package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"hex/hexgame/record"
)

func (b *tab) paste(text string) {
	b.t.Helper()
	eval[string](b, fmt.Sprintf("$('#record').value = %q", text))
	b.click("$('.import form.card button')")
}

func (b *tab) upload(contents string) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), "game.sgf")
	b.must(nil, os.WriteFile(path, []byte(contents), 0o600))
	b.do(chromedp.SetUploadFiles("#file", []string{path}))
	b.click("$('.import form.card button')")
}

func TestImportingWithoutScript(t *testing.T) {
	b := newBrowser(t, startServer(t).addr)
	b.withoutScript()
	b.open("/import")
	b.upload(strings.Repeat(" ", 5*record.MaxBytes))
	b.until("$('#notice')?.textContent.includes('too large')")

	b.paste("c2\nd3\nc2")
	b.until("document.activeElement.textContent.includes('Move 3')")
	b.press("Open the game up to move 2")
	b.hasMoves("c2 d3")

	b.open("/import")
	b.upload("(;GM[11];B[a2];W[swap-pieces];W[c5])")
	b.hasMoves("a2 swap e3")
	b.holds("$('#notice').textContent.includes('swapped sides')", "the note reaches the review")
}
