package handlers_test

import (
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"hex/handlers"
)

// lineWriter passes on each line of the log.
type lineWriter chan string

func (w lineWriter) Write(line []byte) (int, error) { w <- string(line); return len(line), nil }

func TestTheLogNamesRoutesAndNothingPrivate(t *testing.T) {
	log := make(lineWriter, 100)
	app := newApp(t, func(c *handlers.Config) {
		c.Logger = slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	})
	browser := app.browser()
	room := browser.Open("/rooms").Press("Create room", "name", "Zenobia")
	seatLink := strings.TrimPrefix(room.Find("#seat-link").AttrOr("value", ""), origin)
	path, seat, _ := strings.Cut(seatLink, "?seat=")
	browser.Open(seatLink)
	browser.Send("BREW", path, nil)
	browser.Post("/no"+seatLink, url.Values{}).Answered(http.StatusNotFound)

	var all string
	app.close() // waits for the requests, whose lines may follow their answers
	for len(log) > 0 {
		all += <-log
	}
	for _, private := range []string{path, seat, "Zenobia", "BREW", secret, browser.Cookies()["hex_player"]} {
		if strings.Contains(all, private) {
			t.Errorf("the log holds %q:\n%s", private, all)
		}
	}
	for _, want := range []string{"method=GET route=/rooms/:id status=200", "method=POST route=/rooms status=303", "route=other status=404"} {
		if !strings.Contains(all, want) {
			t.Errorf("the log lacks %q:\n%s", want, all)
		}
	}
}
