package rooms

import (
	"errors"
	"net/http"

	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/internal/room"
	"hex/internal/words"
)

// wait is the stream for a browser without script: it answers when something has happened.
func (p *Page) wait(r *web.Request) error {
	q, shown := p.newRequest(r, r.Player()), shownRevision(r)
	watch := p.Rooms.Poll(q.id, q.player.ID)
	defer watch.Close()

	var current room.Room
	var readErr error
	happened, err := r.LongPoll(q.player.ID, watch.Changed(), func() bool {
		current, readErr = watch.Room(r.Context())
		if readErr != nil {
			return !errors.Is(readErr, room.ErrUnavailable) // the database may be back before the wait is up
		}
		before, isFirstLook := q.absenceStage(), q.room.ID == ""
		q.setRoom(current)
		q.wakeForTimedChanges(watch)
		return q.hasNews(shown) || !isFirstLook && q.absenceStage() != before
	})
	switch {
	case errors.Is(err, web.ErrClosing): // a redirection would find no server
		if err := q.load(); err != nil {
			return err
		}
		return q.Show(table.Outcome{Status: http.StatusOK, Flash: web.Flash{Note: r.Text(words.Restarting)}})
	case err != nil:
		return err
	case !happened:
		return r.SeeOther(q.address(), web.Flash{Note: r.Text(words.NothingYet)})
	case readErr != nil:
		return readErr
	case rematchSince(current, shown):
		return r.Redirect(q.addressWithSecret(current.Rematch))
	}
	return r.SeeOther(q.address(), web.Flash{Since: shown, Focus: web.Focus{Cell: current.Game.LastPlaced()}})
}
