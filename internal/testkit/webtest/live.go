package webtest

import (
	"net/url"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// Shown returns what the page's script would say that it shows.
func (p *Page) Shown() string { return p.Find("#board").AttrOr("data-shown", "") }

// ListenForChanges opens the page's stream as today's script does.
func (p *Page) ListenForChanges() *Stream {
	p.client.T.Helper()
	return p.client.Listen(p.StreamAddress() + "&shown=" + p.Shown())
}

// PostForChanges posts fields from a whole page as today's script does, and returns the answer's text.
func (p *Page) PostForChanges(fields string) *Page {
	p.client.T.Helper()
	action, form := p.formOf(p.Find("#typing button"), "Send", nil)
	form.Del("text")
	form.Set("shown", p.Shown())
	given, err := url.ParseQuery(fields)
	if err != nil {
		p.client.T.Fatal(err)
	}
	for name := range given {
		form.Set(name, given.Get(name))
	}
	return p.client.AsScript().Post(action, form)
}

// Patch does to a whole page what public/js/page.js would, but by replacing elements.
// It returns false if the text was made for another page, and this one is left behind.
func (p *Page) Patch(text string) bool {
	fields := []string{"", "", text}
	if !strings.HasPrefix(text, "<") {
		fields = strings.Split(text, "\t")
	}
	before, after := fields[0], fields[1]
	if !strings.HasPrefix(p.Shown(), before) {
		return p.Shown() == after
	}
	for _, fresh := range p.client.parse("<body>" + fields[2]).Find("body > *").EachIter() {
		old := p.Find("#" + fresh.AttrOr("id", ""))
		fresh.Find("[data-same]").ReplaceWithSelection(old.Find(".turned > :first-child"))
		old.ReplaceWithSelection(fresh)
	}
	for edits := fields[3:]; len(edits) > 0; edits = edits[3:] {
		edit(p.Find(edits[0]), edits[1], edits[2])
	}
	if after != "" {
		p.Find("#board").SetAttr("data-shown", after)
	}
	return true
}

func edit(elements *goquery.Selection, operation, value string) {
	switch operation {
	case "-":
		elements.Remove()
	case "+":
		elements.AppendHtml(value)
	case "":
		elements.ReplaceWithHtml(value)
	default:
		elements.SetAttr(operation, value)
	}
}
