package tournaments

import (
	"errors"
	"fmt"
	"net/http"

	"hex/handlers/internal/web"
	"hex/internal/room"
	"hex/internal/tournament"
	"hex/internal/words"
)

// mostWaits is how many long polls follow one press. Browsers give up after 16 to 20 redirections.
const mostWaits = 14

// wait is the stream for a browser without script. A player waits through other
// people's results, until there is a board to go to or a reason why there is none.
func (q *request) wait() error {
	before := q.seenInAddress()
	happened, err := q.longPoll(q.Tournaments.Watch(q.id), func() bool {
		return q.t.Revision != before.revision && (!q.expectsGame() || q.endsWaitForGame(before))
	})
	waits := q.r.Query.Number("waits") + 1
	switch {
	case errors.Is(err, web.ErrClosing): // a redirection, or another wait at once, would find no server
		page := q.page(0)
		page.Status.Text = q.r.Text(words.Restarting)
		return q.respond(http.StatusOK, page)
	case err != nil:
		return err
	case !happened && waits < mostWaits:
		return q.r.Redirect(fmt.Sprintf("%s%s?%s&waits=%d", q.path(), waitPath, before.query(), waits))
	case !happened:
		return q.backToTournament(words.NothingYet)
	case q.myRoom() != "":
		return q.r.Redirect(q.roomAddress(q.myRoom()))
	}
	return q.r.Redirect(q.path())
}

func (q *request) endsWaitForGame(before seen) bool {
	g, paired := q.t.Current().GameOf(q.me.ID)
	switch {
	case q.myRoom() != "", q.t.State == tournament.Finished:
		return true
	case paired && g.Result == tournament.NoResult && g.Pending:
		return false // the room is about to open
	}
	hasNoBoard := paired && g.Result == tournament.NoResult || q.sitsOut() && q.t.Current().Unfinished() > 0
	return hasNoBoard && q.seen().news != before.news
}

// longPoll sets q to each new state of the tournament, until isOver returns true. It closes the watch.
func (q *request) longPoll(watch *tournament.Watch, isOver func() bool) (happened bool, err error) {
	defer watch.Close()
	var readErr error
	happened, err = q.r.LongPoll(q.player.ID, watch.Changed(), func() bool {
		var t tournament.Tournament
		if t, readErr = watch.Tournament(q.r.Context()); readErr != nil {
			return !errors.Is(readErr, room.ErrUnavailable) // the database may be back before the wait is up
		}
		q.set(t)
		return isOver()
	})
	if happened {
		return true, readErr
	}
	return false, err
}
