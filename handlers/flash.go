package handlers

import (
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"hex/hexgame"
)

const (
	flashCookie  = "hex_flash"
	flashSeconds = 60
)

// seeOther leads to another page. What the next page should say
// and focus travels in a cookie, to keep the address fit for a bookmark.
func (s *server) seeOther(c echo.Context, address string, o outcome) error {
	target, err := url.Parse(address)
	if err != nil {
		return err
	}
	flash := fields{
		"path": {target.Path}, "note": {o.note}, "focus": {o.focus.String()}, "control": {o.control},
		"box": {strconv.FormatBool(o.inBox)}, "since": {strconv.FormatInt(o.since, 10)}, "notice": o.notices,
	}
	if err := s.cookies.save(c, flashCookie, flash, flashSeconds); err != nil {
		return err
	}
	return redirect(c, address)
}

// takeFlash returns the outcome that seeOther left for this page, once.
func (s *server) takeFlash(c echo.Context) outcome {
	o := outcome{status: http.StatusOK}
	var flash fields
	if s.cookies.load(c, flashCookie, &flash) != nil || flash.get("path") != c.Request().URL.Path {
		return o
	}
	s.cookies.remove(c, flashCookie)
	o.acted, o.note, o.inBox = true, flash.get("note"), flash.get("box") == "true"
	o.control, o.notices = flash.get("control"), flash["notice"]
	// Either may be absent, and zero then.
	o.focus, _ = hexgame.ParseCell(flash.get("focus"))
	o.since, _ = strconv.ParseInt(flash.get("since"), 10, 64)
	return o
}
