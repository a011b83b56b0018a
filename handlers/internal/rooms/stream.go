package rooms

import (
	"errors"
	"slices"

	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/internal/room"
	"hex/internal/words"
	"hex/views"
)

// stream sends whatever differs from the revision that the page shows,
// starting at once, so that nothing is missed between a page and its stream.
func (p *Page) stream(r *web.Request) error {
	q, shown := p.newRequest(r, r.Player()), shownRevision(r)
	watch := p.Rooms.Watch(q.id, q.player.ID)
	defer watch.Close()
	return r.Stream(q.player.ID, watch.Changed(), func() error {
		current, err := watch.Room(r.Context())
		if err != nil {
			return reportOutage(r, err)
		}
		q.setRoom(current)
		since := shown
		shown = current.Revision
		switch {
		case rematchSince(current, since):
			return r.SendEvent("go", []byte(roomAddress(current.Rematch, q.say.Look)))
		case current.Revision == since:
			return r.SendFragments(views.TimeFragments(r.Language, q.seats(), q.deadline()))
		}
		return r.SendFragments(views.RoomFragments(q.page(table.Outcome{Flash: web.Flash{Since: since}})))
	})
}

// reportOutage tells a stream that the database is away, and keeps it open. It returns any other error.
func reportOutage(r *web.Request, err error) error {
	if !errors.Is(err, room.ErrUnavailable) {
		return err
	}
	return r.SendEvent("away", []byte(r.Language.Sentence(r.Language.Problem(words.RoomsAway))))
}

// wait is the stream for a browser without script: it answers when something has happened.
func (p *Page) wait(r *web.Request) error {
	q, shown := p.newRequest(r, r.Player()), shownRevision(r)
	watch := p.Rooms.Watch(q.id, q.player.ID)
	defer watch.Close()

	var current room.Room
	var readErr error
	happened, err := r.LongPoll(q.player.ID, watch.Changed(), func() bool {
		current, readErr = watch.Room(r.Context())
		// The database may be back before the wait is up.
		return !errors.Is(readErr, room.ErrUnavailable) && (readErr != nil || current.Revision != shown)
	})
	switch {
	case err != nil:
		return err
	case !happened:
		return r.SeeOther(q.address(), web.Flash{Note: r.Text(words.NothingYet)})
	case readErr != nil:
		return readErr
	case rematchSince(current, shown):
		return r.Redirect(roomAddress(current.Rematch, q.say.Look))
	}
	return r.SeeOther(q.address(), web.Flash{Since: shown, Focus: web.Focus{Cell: current.Game.LastStone()}})
}

func shownRevision(r *web.Request) int64 { return int64(r.Query.Number("revision")) }

// rematchSince reports whether a rematch was agreed after a page was drawn, so that it should move on.
func rematchSince(r room.Room, shown int64) bool {
	isRematch := func(e room.Event) bool { return e.Kind == room.Rematched }
	return r.Rematch != "" && slices.ContainsFunc(r.Since(shown), isRematch)
}
