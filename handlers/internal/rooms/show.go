package rooms

import (
	"net/http"
	"net/url"

	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/room"
	"hex/views"
)

func (p *Page) show(r *web.Request) error {
	visitor, err := r.EnsurePlayer()
	if err != nil {
		return err
	}
	q := p.newRequest(r, visitor)
	if err := q.load(); err != nil {
		return err
	}
	if q.room.MovedTo != "" && q.seated() {
		return r.Redirect(roomAddress(q.room.MovedTo, q.say.Look))
	}
	if err := r.SaveRecent(r.WithChosenLook()); err != nil {
		return err
	}
	if q.seated() && !q.room.Over() {
		if err := r.FollowGames(); err != nil {
			return err
		}
	}
	o := table.Arrival(r)
	if neverBegan(q.room) {
		o.Status = http.StatusGone
	} else if notice := q.seatLinkNotice(); notice != "" {
		r.Query.Notice(r.Text(notice))
	}
	return q.Show(o)
}

func (q *roomRequest) Show(o table.Outcome) error {
	page := q.page(q.status(o.Since), o)
	if changes, ok := views.RoomChanges(page, table.ShownInForm(q.r)); ok {
		return q.r.Render(o.Status, changes)
	}
	return q.r.RenderEither(o.Status, views.Room(page), views.RoomFragments(page))
}

func (q *roomRequest) page(status views.Status, o table.Outcome) views.RoomPage {
	r, view := q.room, q.tableView(status)
	if view.Status.Sound == views.ResultSound && o.Answer == "" {
		o.Sound = "" // a winning move sounds as a result
	}
	phrases := q.phraseButtons(&o)
	o.AddTo(&view)
	page := views.RoomPage{
		Frame:    q.r.Frame(o.Title(q.tabTitle(), view), q.address()),
		Table:    view,
		Phrases:  phrases,
		Stream:   q.addressOf("/events"),
		Terms:    terms(q.r.Language, r),
		Deadline: q.deadline(),
		Score:    q.say.Tally([3]int{hexgame.First: r.Score.First, hexgame.Second: r.Score.Second}),
		Look:     q.r.LookMenu(q.say.Look),
	}
	page.Notices = q.r.Query.Notices
	if r.Begun() {
		page.Download = roomPath(q.id) + "/export"
	}
	if r.Tournament != "" && q.seated() && !r.Over() {
		page.Stream += "&playing=1"
	}

	switch {
	case neverBegan(r):
		page.Stream = ""
		return page
	case r.State == room.Waiting && q.seated():
		page.Invitation, page.Seeking = q.invitation(), q.seeking()
	case r.State == room.Waiting && q.offeredSeat() == hexgame.Nobody:
		page.Join = &views.Join{Name: q.player.Name, Do: string(join)}
	}
	if r.Tournament != "" {
		page.Tournament = &views.Link{Label: q.say.TournamentRound(r.Title, r.Round), Address: q.tournamentAddress()}
	} else if q.seated() {
		page.MakeSeatLink, page.SeatLinkKey = q.seatLink, r.Seats.Of(q.side).Link.Mask
	} else if q.secret != "" {
		// No form, link or redrawing may lose the offer of the seat.
		page.Address = q.addressWithSecret(q.id)
		page.Table.Form.Action, page.Secret = page.Address, q.secret
		page.Stream += "&seat=" + url.QueryEscape(q.secret)
	}
	return page
}
