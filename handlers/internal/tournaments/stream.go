package tournaments

import (
	"bytes"
	"errors"
	"hash/fnv"
	"strconv"
	"time"

	"github.com/a-h/templ"

	"hex/handlers/internal/web"
	"hex/internal/room"
	"hex/internal/tournament"
	"hex/internal/words"
	"hex/views"
)

// restPerEntrant spaces the drawings of an open page, so that all of a field's pages together
// cost about 125 drawings a second at most. In the largest field a page is up to a second behind.
const restPerEntrant = 8 * time.Millisecond

// stream keeps the tournament's page up to date, and sends a player to each new board.
func (p *Page) stream(r *web.Request) error {
	q := p.newRequest(r)
	s, round := &pageStream{request: q, seen: q.seenInAddress()}, r.Query.Number("round")
	watch := p.Tournaments.Watch(q.id)
	var shown shownInvitation
	return s.follow(watch, func() error {
		mine, before := q.myRoom(), s.seen.room
		s.seen.room = mine
		if mine != "" && mine != before {
			return r.SendEvent("go", []byte(q.roomAddress(mine)))
		}
		if !watch.Pace(restPerEntrant * time.Duration(len(q.t.Entrants))) {
			return nil
		}
		page := q.page(round)
		page.InvitationShown = page.Invitation != nil && shown == invitationOn(page)
		shown = invitationOn(page)
		return s.send(page.Parts(), q.newsStatus())
	})
}

type shownInvitation struct {
	views.Invitation
	open bool
}

func invitationOn(page views.TournamentPage) shownInvitation {
	if page.Invitation == nil {
		return shownInvitation{}
	}
	return shownInvitation{*page.Invitation, page.Inviting}
}

// newsStatus names its revision, so that it is spoken once though both an answer and the stream bring it.
func (q *request) newsStatus() views.Status {
	return views.Status{Text: q.news(), News: q.t.Revision}
}

// A pageStream sends only the parts of a page that differ from those it sent last.
type pageStream struct {
	*request
	seen seen
	// sent has a digest for each part, by its place in the list.
	sent map[int]string
}

// follow calls update with each new state of the tournament.
func (s *pageStream) follow(watch *tournament.Watch, update func() error) error {
	s.sent = map[int]string{}
	return s.r.Stream(s.player.ID, watch, func() error {
		t, err := watch.Tournament(s.r.Context())
		if err == nil {
			s.set(t)
			err = update()
		}
		switch {
		case errors.Is(err, room.ErrUnavailable):
			return s.r.SendEvent("away", []byte(s.say.Sentence(s.say.Problem(words.RoomsAway))))
		case errors.Is(err, tournament.ErrNotFound): // the page will say so
			return s.r.SendEvent("go", []byte(s.path()))
		}
		return err
	})
}

func (s *pageStream) send(parts []templ.Component, status views.Status) error {
	var event bytes.Buffer
	for i, part := range parts {
		start := event.Len()
		if err := part.Render(s.r.Context(), &event); err != nil {
			return err
		}
		if sum := digest(event.Bytes()[start:]); sum != s.sent[i] {
			s.sent[i] = sum
		} else {
			event.Truncate(start)
		}
	}
	if news := digest([]byte(status.Text)); news != s.seen.news {
		s.seen.news = news
		if err := views.StatusFragment(status).Render(s.r.Context(), &event); err != nil {
			return err
		}
	}
	if event.Len() == 0 { // an event is still sent, since it tells the page that an outage is over
		event.WriteString("<!---->")
	}
	return s.r.SendEvent("patch", event.Bytes())
}

func digest(text []byte) string {
	sum := fnv.New64a()
	sum.Write(text)
	return strconv.FormatUint(sum.Sum64(), 36)
}
