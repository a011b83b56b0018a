package web

import (
	"net/http"
	"strconv"
	"time"

	"hex/views"
)

const followCookie = "hex_online"

// Following is kept by a browser that has online games, or expects one. Only its pages look for alerts.
type Following struct {
	// Since is the time up to which the player has been shown how games ended.
	Since time.Time
	// Until is how long a game may still come to a player who has none open.
	Until time.Time
}

// An AlertSource returns the line for a page, or nil for none. It may change the browser's Following.
type AlertSource func(*Request, Following) (*views.Alerts, error)

// Following returns false for a browser that follows no games.
func (r *Request) Following() (Following, bool) {
	stored := r.loadFields(followCookie)
	at := func(name string) time.Time {
		ms, _ := strconv.ParseInt(stored.get(name), 10, 64) // or long ago
		return time.UnixMilli(ms)
	}
	return Following{Since: at("since"), Until: at("until")}, stored != nil
}

// SaveFollowing writes the cookie, if anything in it has changed.
func (r *Request) SaveFollowing(f Following) error {
	defer r.RefreshCookies()
	text := func(t time.Time) []string { return []string{strconv.FormatInt(t.UnixMilli(), 10)} }
	return r.SaveCookieIfRoom(followCookie, fields{"since": text(f.Since), "until": text(f.Until)})
}

// StopFollowing removes the cookie.
func (r *Request) StopFollowing() { r.RemoveCookie(followCookie) }

// FollowGames has the browser's pages tell of its online games, for as long as it has any.
// A page that finds the visitor in a seat calls it before Frame.
func (r *Request) FollowGames() error {
	if _, isFollowing := r.Following(); isFollowing {
		return nil
	}
	return r.SaveFollowing(Following{Since: r.site.Now()})
}

// ExpectGame is FollowGames for a player who may be given a game within the given time, as in a tournament.
func (r *Request) ExpectGame(within time.Duration) error {
	f, isFollowing := r.Following()
	now := r.site.Now()
	if !isFollowing {
		f.Since = now
	}
	if f.Until.Before(now.Add(within / 2)) { // so that most pages leave the cookie alone
		f.Until = now.Add(within)
	}
	return r.SaveFollowing(f)
}

// alerts asks the site's source once, and only for a whole page.
func (r *Request) alerts() *views.Alerts {
	if r.FromScript || r.skipsAlerts || r.HTTP().Method == http.MethodHead {
		return r.pageAlerts
	}
	r.skipsAlerts = true
	if f, isFollowing := r.Following(); isFollowing && r.site.Alerts != nil {
		var err error
		if r.pageAlerts, err = r.site.Alerts(r, f); err != nil {
			r.site.Logger.Error("alerts failed", "error", err) // the page is whole without them
		}
	}
	return r.pageAlerts
}
