package tournaments

import (
	"errors"
	"fmt"
	"net/http"

	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/room"
	"hex/internal/words"
	"hex/views"
)

func (q *request) showProjector() error {
	rooms, err := q.Tournaments.Rooms(q.r.Context(), q.t.Current().Games...)
	if err != nil {
		return err
	}
	return q.r.Render(http.StatusOK, views.Projector(q.projector(rooms)))
}

func (p *Page) streamProjector(r *web.Request) error {
	q := p.newRequest(r)
	s := &pageStream{request: q, seen: q.seenInAddress()}
	watch := p.Tournaments.WatchBoards(q.id)
	return s.follow(watch, func() error {
		rooms, err := watch.Boards(r.Context())
		if err != nil {
			return err
		}
		page := q.projector(rooms)
		return s.send(page.Parts(), page.Status)
	})
}

func (q *request) waitAtProjector() error {
	before := q.seenInAddress()
	_, err := q.longPoll(q.Tournaments.Watch(q.id), func() bool { return q.t.Revision != before.revision })
	switch {
	case errors.Is(err, web.ErrClosing):
		return q.showProjector()
	case err != nil:
		return err
	}
	return q.r.Redirect(q.path() + projectorPath)
}

func (q *request) projector(rooms map[room.ID]room.Room) views.ProjectorPage {
	address, news := q.path()+projectorPath, q.publicNews()
	shown := seen{revision: q.t.Revision, news: digest([]byte(news))}.query()
	page := views.ProjectorPage{
		Frame: q.r.Frame(q.title(), address), TournamentHeading: q.heading(), Status: views.Status{Text: news},
		Stream: address + eventsPath + "?" + shown, Standings: q.standings(q.t.Standings()),
		Back: q.link(words.BackToTournament, q.path()), Wait: q.link(words.WaitForNews, address+waitPath+"?"+shown),
	}
	page.Alerts = nil // the organiser's own games are not for the wall
	if q.takesEntries() {
		page.Invitation = q.forOtherDevice(q.path())
		if page.Invitation.Warning == q.r.Text(words.NetworkLink) {
			page.Invitation.Warning = "" // the link works for everybody who can see the wall
		}
	}
	empty, _ := hexgame.NewPosition(q.t.Settings.Rules) // the rules were checked at the start
	for _, g := range q.t.Current().Games {
		board := views.MiniBoard{Position: empty, Look: q.r.Recent().Look}
		if played, ok := rooms[g.Room]; ok {
			board.Position = played.Game.Position()
		}
		page.Boards = append(page.Boards, views.ProjectedGame{
			Key: fmt.Sprint(g.Board), Facts: q.say.GameFacts(nonEmpty(q.say.BoardNumber(g.Board), q.result(g))),
			First: q.name(g.First), Second: q.name(g.Second), Winner: g.Result.Winner(), Board: board,
		})
	}
	return page
}
