package webtest

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// A Page is an answer from the server. It keeps the forms that it came with, like an old tab.
type Page struct {
	*goquery.Document
	HTML     string
	Response *http.Response // nil for an event
	client   *Client
}

// Address returns the path and query at which the page was found.
func (p *Page) Address() string { return p.Response.Request.URL.RequestURI() }

// Read returns an element's text, with its white space tidied.
func (p *Page) Read(selector string) string {
	return strings.Join(strings.Fields(p.Find(selector).Text()), " ")
}

// Status returns the live region's text.
func (p *Page) Status() string { return p.Read("#status") }

// Moves returns the move list, as in "c2 swap".
func (p *Page) Moves() string { return p.Read("#moves") }

// Label returns what a screen reader says of a cell.
func (p *Page) Label(cell string) string { return p.cell(cell).AttrOr("aria-label", "") }

func (p *Page) cell(name string) *goquery.Selection {
	return p.Find("button[name=cell][value='" + name + "']")
}

func (p *Page) button(start string) *goquery.Selection {
	return p.Find("button:not([disabled])").FilterFunction(func(_ int, b *goquery.Selection) bool {
		return strings.HasPrefix(b.Text(), start)
	}).First()
}

// Offers reports whether there is an enabled button whose text starts so.
func (p *Page) Offers(start string) bool { return p.button(start).Length() > 0 }

// Press presses the button whose text starts so, after filling in fields, given as names and values.
func (p *Page) Press(start string, fields ...string) *Page {
	p.client.T.Helper()
	return p.client.Post(p.formOf(p.button(start), start, fields))
}

// Type sends text through the typing box.
func (p *Page) Type(text string) *Page {
	p.client.T.Helper()
	return p.Press("Send", "text", text)
}

// Play presses cells one after another, each on the page that the last one gave.
func (p *Page) Play(cells string) *Page {
	p.client.T.Helper()
	for cell := range strings.FieldsSeq(cells) {
		p = p.client.Post(p.MoveForm(cell))
	}
	return p
}

// MoveForm returns what pressing a cell would post, and where.
func (p *Page) MoveForm(cell string) (string, url.Values) {
	p.client.T.Helper()
	return p.formOf(p.cell(cell), cell, nil)
}

// FirstEmpty returns the first empty cell in reading order.
func (p *Page) FirstEmpty() string {
	return p.Find("button[name=cell][aria-label$=empty]").AttrOr("value", "")
}

func (p *Page) formOf(button *goquery.Selection, name string, fields []string) (string, url.Values) {
	p.client.T.Helper()
	if button.Length() == 0 {
		p.client.T.Fatalf("there is no button %q; the status is %q", name, p.Status())
	}
	form, values := button.Closest("form"), url.Values{}
	sent := form.Find("input:not([type=radio], [type=checkbox]), input[checked]").AddSelection(button.Filter("[name]"))
	for _, input := range sent.EachIter() {
		values.Set(input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	for _, option := range form.Find("select:not([disabled]) option[selected]").EachIter() {
		values.Set(option.Closest("select").AttrOr("name", ""), option.AttrOr("value", ""))
	}
	for i := 0; i+1 < len(fields); i += 2 {
		values.Set(fields[i], fields[i+1])
	}
	return form.AttrOr("action", ""), values
}

// Link returns the address of the link with the given text, or nothing.
func (p *Page) Link(text string) string {
	hasText := func(_ int, a *goquery.Selection) bool { return a.Text() == text }
	return p.Find("a").FilterFunction(hasText).AttrOr("href", "")
}

// Says fails the test unless the status has each of the phrases, in order.
func (p *Page) Says(phrases ...string) *Page {
	p.client.T.Helper()
	rest := p.Status()
	for _, phrase := range phrases {
		var found bool
		if _, rest, found = strings.Cut(rest, phrase); !found {
			p.client.T.Fatalf("the status is %q, want %q", p.Status(), phrases)
		}
	}
	return p
}

// Shows fails the test unless an element has exactly the given text.
func (p *Page) Shows(selector, want string) *Page {
	p.client.T.Helper()
	if got := p.Read(selector); got != want {
		p.client.T.Fatalf("%s is %q, want %q; the status is %q", selector, got, want, p.Status())
	}
	return p
}

// Answered fails the test unless the page came with the given HTTP status.
func (p *Page) Answered(want int) *Page {
	p.client.T.Helper()
	if p.Response.StatusCode != want {
		p.client.T.Fatalf("answered %d with %q, want %d", p.Response.StatusCode, p.Status(), want)
	}
	return p
}
