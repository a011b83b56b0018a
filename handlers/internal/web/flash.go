package web

import (
	"net/http"
	"net/url"
	"strconv"

	"hex/hexgame"
)

// A Flash is what a page says and focuses after an action. Across a 303 it
// travels in a cookie, which keeps the address fit for a bookmark.
type Flash struct {
	// Note goes before the page's usual status.
	Note    string
	Notices []string
	Focus   Focus
	// Since is the revision that the visitor saw last, so that the page can tell what came after it.
	Since int64
	// Question asks the player to confirm the Selected cell or, if there is none, to resign.
	Question string
	Selected hexgame.Cell
}

// Focus is what takes the keyboard's focus. The zero Focus leaves it alone.
type Focus struct {
	Cell hexgame.Cell
	// Button is the value of a button.
	Button string
	// Box is the box for typing.
	Box bool
}

// SeeOther leads to another page, and leaves a flash for it.
func (r *Request) SeeOther(address string, f Flash) error {
	target, err := url.Parse(address)
	if err != nil {
		return err
	}
	err = r.SaveCookie(flashCookie, fields{
		"path":     {target.Path},
		"note":     {f.Note},
		"notice":   f.Notices,
		"focus":    {f.Focus.Cell.String()},
		"control":  {f.Focus.Button},
		"box":      {strconv.FormatBool(f.Focus.Box)},
		"since":    {strconv.FormatInt(f.Since, 10)},
		"question": {f.Question},
		"selected": {f.Selected.String()},
	})
	if err != nil {
		return err
	}
	return r.Redirect(address)
}

// TakeFlash returns the flash that was left for this page. Later requests do not find it.
func (r *Request) TakeFlash() (f Flash, found bool) {
	if !r.flashTaken {
		r.flashTaken, r.flash = true, r.removeFlash()
	}
	if r.flash == nil {
		return Flash{}, false
	}
	return *r.flash, true
}

func (r *Request) untakenNote() string {
	if r.flashTaken || r.HTTP().Method != http.MethodGet {
		return ""
	}
	flash, _ := r.TakeFlash()
	return flash.Note
}

func (r *Request) removeFlash() *Flash {
	stored := r.loadFields(flashCookie)
	if stored.get("path") != r.HTTP().URL.Path {
		return nil
	}
	r.RemoveCookie(flashCookie)
	f := Flash{Note: stored.get("note"), Notices: stored["notice"], Question: stored.get("question")}
	f.Focus = Focus{Button: stored.get("control"), Box: stored.get("box") == "true"}
	// These may be absent, and are zero then.
	f.Selected, _ = hexgame.ParseCell(stored.get("selected"))
	f.Focus.Cell, _ = hexgame.ParseCell(stored.get("focus"))
	f.Since, _ = strconv.ParseInt(stored.get("since"), 10, 64)
	return &f
}
