package handlers

import (
	"errors"
	"slices"
	"time"

	"github.com/labstack/echo/v4"

	"hex/internal/room"
	"hex/internal/words"
	"hex/views"
)

// longestWait stays under the minute after which proxies commonly give up.
const longestWait = 50 * time.Second

func shownRevision(c echo.Context) int64 { return int64(readQuery(c.QueryString()).number("revision")) }

// rematchSince reports whether a rematch was agreed after a page was drawn, so that it should move on.
func rematchSince(r room.Room, shown int64) bool {
	return r.Rematch != "" && slices.ContainsFunc(r.Since(shown), func(e room.Event) bool { return e.Kind == room.Rematched })
}

// streamRoom sends whatever differs from the revision that the page shows,
// starting at once, so that nothing is missed between a page and its stream.
func (s *server) streamRoom(c echo.Context) error {
	v, shown := s.newVisit(c, s.player(c)), shownRevision(c)
	watch := s.Rooms.Watch(v.id, v.player.id)
	defer watch.Close()
	return s.follow(c, v.player.id, watch.Changed(), func() error {
		r, err := watch.Room(c.Request().Context())
		if err != nil {
			return err
		}
		v.see(r, s.Rooms.Now())
		since := shown
		shown = r.Revision
		switch {
		case rematchSince(r, since):
			return sendEvent(c, "go", []byte(roomAddress(r.Rematch, v.look)))
		case r.Revision == since:
			return sendFragments(c, views.SeatFragments(english, v.seats()))
		}
		return sendFragments(c, views.RoomFragments(v.page(outcome{since: since})))
	})
}

// waitInRoom is the stream for a browser without script: it answers when something has happened.
func (s *server) waitInRoom(c echo.Context) error {
	v, shown := s.newVisit(c, s.player(c)), shownRevision(c)
	release, err := s.streams.admit(v.player.id, s.limitedAddress(c))
	if err != nil {
		return err
	}
	defer release()
	watch := s.Rooms.Watch(v.id, v.player.id)
	defer watch.Close()
	extendDeadline(c, longestWait+eventTimeout)

	back := roomAddress(v.id, v.look)
	for timeout := time.After(longestWait); ; {
		select {
		case <-c.Request().Context().Done():
			return nil
		case <-s.Closing:
			return s.seeOther(c, back, outcome{note: english.Text(words.NothingYet)})
		case <-timeout:
			return s.seeOther(c, back, outcome{note: english.Text(words.NothingYet)})
		case <-watch.Changed():
		}
		switch r, err := watch.Room(c.Request().Context()); {
		case errors.Is(err, room.ErrUnavailable): // it may be back before the wait is up
		case err != nil:
			return err
		case rematchSince(r, shown):
			return redirect(c, roomAddress(r.Rematch, v.look))
		case r.Revision != shown:
			return s.seeOther(c, back, outcome{since: shown, focus: r.Game.LastStone()})
		}
	}
}
