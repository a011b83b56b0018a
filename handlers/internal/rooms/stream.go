package rooms

import (
	"errors"
	"runtime"
	"slices"
	"time"

	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/internal/room"
	"hex/internal/words"
	"hex/views"
)

// stream sends whatever differs from what the page shows, starting at once,
// so that nothing is missed between a page and its stream.
func (p *Page) stream(r *web.Request) error {
	v := p.newViewer(r, r.Player())
	state := &streamState{
		revision: shownRevision(r), shown: views.ParseShown(r.Query.Values.Get("shown")),
		takesChanges: r.Query.Values.Has("shown"), drawnInPlay: r.Query.Values.Has("playing"),
	}
	watch := p.Rooms.Watch(v.id, v.player.ID)
	return r.Stream(v.player.ID, watch, func() error {
		current, err := watch.Room(r.Context())
		if err != nil {
			return reportOutage(r, err)
		}
		growStack(false) // not sooner, or all who wait for the database would hold one
		s := &roomStream{&roomRequest{viewer: v}, state}
		err = s.send(current)
		watch.WakeAt(state.leaveAt)
		s.wakeForTimedChanges(watch)
		return err
	})
}

// A roomStream is made anew for each event, so that thousands of idle streams hold no copy of their room.
type roomStream struct {
	*roomRequest
	*streamState
}

// streamState is how far a stream has brought its page.
type streamState struct {
	// revision is the latest that the page has announced.
	revision int64
	shown    views.Shown
	// takesChanges is false for the first release's script, which takes only whole fragments.
	takesChanges bool
	begun        bool
	// stage is that of the absence which the page shows.
	stage absenceStage
	// drawnInPlay says that the page was loaded by a tournament's player during their game.
	drawnInPlay bool
	// wasSeated stays true when the seat moves to another device.
	wasSeated bool
	// leaveAt is when the page goes back to its tournament, or zero.
	leaveAt time.Time
}

func (s *roomStream) send(current room.Room) error {
	s.setRoom(current)
	if rematchSince(current, s.revision) {
		return s.r.SendEvent("go", []byte(s.addressWithSecret(current.Rematch)))
	}
	if s.planReturn(); !s.leaveAt.IsZero() && !s.now.Before(s.leaveAt) {
		return s.r.SendEvent("go", []byte(s.tournamentAddress()))
	}
	if current.MovedTo != "" && s.seated() {
		return s.r.SendEvent("go", []byte(roomAddress(current.MovedTo, s.say.Look)))
	}
	next, err := s.nextEvent()
	if err == nil {
		err = s.r.SendEvent("patch", next.text)
	}
	if err == nil && s.takesChanges {
		err = s.r.PingOften(current.State == room.Playing && current.Settings.Clock.Minutes > 0)
	}
	s.revision, s.shown, s.begun = current.Revision, next.shown, true
	s.stage = s.absenceStage()
	return err
}

func (s *roomStream) nextEvent() (event, error) {
	if s.takesChanges && !s.seated() && s.secret == "" && s.room.State != room.Waiting {
		return s.forWatchers.get(s.watcherKey(), s.render)
	}
	return s.render()
}

func (s *roomStream) render() (event, error) {
	absenceNews := s.absenceChange()
	if !s.takesChanges && s.room.Revision == s.revision && absenceNews == "" {
		return newEvent(views.TimeFragments(s.r.Language, s.seats(), s.deadline()), views.Shown{})
	}
	page := s.page(s.news(absenceNews), table.Outcome{})
	if !s.takesChanges {
		return newEvent(views.RoomFragments(page), views.Shown{})
	}
	if s.seated() && s.room.State == room.Playing {
		table.KeepQuestion(&page.Table, s.shown)
	}
	after := page.Shown()
	if s.isOwnMove() {
		return newEvent(views.Expect(after), after) // the answer to the post brings it
	}
	if changes, ok := views.RoomChanges(page, s.shown); ok {
		return newEvent(changes, after)
	}
	if s.shown == (views.Shown{}) {
		return newEvent(views.RoomFragments(page), after)
	}
	return newEvent(views.Whole(page, s.shown), after)
}

// news is the status to send, which is empty if the page's own should stay.
func (s *roomStream) news(absenceNews string) views.Status {
	switch {
	case s.takesChanges && s.isOwnMove():
		return views.Status{}
	case s.hasNews(s.revision):
		return s.status(s.revision)
	case absenceNews != "" && s.absenceStage() == stayedAway:
		return views.Status{Text: absenceNews, Sound: views.OfferSound}
	}
	return views.Status{Text: absenceNews}
}

// absenceChange says that the opponent has left, stayed away or come back, if the page does not know yet.
func (s *roomStream) absenceChange() string {
	switch stage := s.absenceStage(); {
	case !s.begun && s.takesChanges && s.shown.HasPrompt(s.prompt()), stage == s.stage:
		return ""
	case stage == notAbsent && s.present(s.side.Other()):
		return s.say.Join(s.say.CameBack(s.side.Other()), s.whatNext())
	}
	return s.whatNext()
}

// isOwnMove reports whether all the news is a move of this player's. A new stream is sent
// even that, since it was opened by a page that lacks something.
func (s *roomStream) isOwnMove() bool {
	last := s.room.Last()
	isOnlyNews := s.room.Revision == s.revision+1 && last.Revision == s.room.Revision
	return s.begun && isOnlyNews && last.Kind == room.Moved && last.Side == s.side
}

// reportOutage tells a stream that the database is away, and keeps it open. It returns any other error.
func reportOutage(r *web.Request, err error) error {
	if !errors.Is(err, room.ErrUnavailable) {
		return err
	}
	return r.SendEvent("away", []byte(r.Language.Sentence(r.Language.Problem(words.RoomsAway))))
}

func shownRevision(r *web.Request) int64 { return int64(r.Query.Number("revision")) }

// rematchSince reports whether a rematch was agreed after a page was drawn, so that it should move on.
func rematchSince(r room.Room, shown int64) bool {
	isRematch := func(e room.Event) bool { return e.Kind == room.Rematched }
	return r.Rematch != "" && slices.ContainsFunc(r.Since(shown), isRematch)
}

// growStack makes room for rendering in one step. Go would double the stack several times, and copy every frame
// each time. The call reserves the array whatever touch is, and with false spends no time on clearing it.
//
//go:noinline
func growStack(touch bool) {
	if touch {
		var room [40 << 10]byte
		runtime.KeepAlive(&room)
	}
}
