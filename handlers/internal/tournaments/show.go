package tournaments

import (
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/a-h/templ"

	"hex/handlers/internal/device"
	"hex/internal/room"
	"hex/internal/tournament"
	"hex/internal/words"
	"hex/views"
)

// expectedWithin is how long after a visit a player's other pages look out for a new game.
const expectedWithin = 12 * time.Hour

func (q *request) show() error {
	if from := room.ID(q.r.Query.Values.Get("from")); from != "" {
		return q.comeBack(from)
	}
	if q.me.ID != 0 && q.t.State != tournament.Finished {
		if err := q.r.ExpectGame(expectedWithin); err != nil {
			return err
		}
	}
	return q.render(http.StatusOK, q.flashNote())
}

// comeBack leads from a room to the player's next one, if it is ready. It always
// redirects, so that the browser's Back button never finds a page that sends it forward.
func (q *request) comeBack(from room.ID) error {
	if mine := q.myRoom(); mine != "" && mine != from {
		return q.r.Redirect(q.roomAddress(mine))
	}
	return q.r.Redirect(q.path())
}

func (q *request) render(code int, note string) error {
	page := q.page(q.r.Query.Number("round"))
	page.Status = status(code, note)
	if code == http.StatusOK {
		page.Status.Text = q.say.Join(note, q.news())
		page.Waits = q.expectsGame() && page.Wait.Address != ""
	} else if !q.r.FromScript {
		page.Title = q.say.Join(note, page.Title)
		q.keepTypedNames(&page)
	}
	return q.respond(code, page)
}

func (q *request) respond(code int, page views.TournamentPage) error {
	fragments := append(page.Parts(), views.StatusFragment(page.Status))
	return q.r.RenderEither(code, views.Tournament(page), templ.Join(fragments...))
}

func (q *request) keepTypedNames(page *views.TournamentPage) {
	if page.Join != nil && q.r.HasField("name") {
		page.Join.Name = typed(q.r, "name")
	}
	if page.Desk != nil {
		page.Desk.Typed = typed(q.r, "text")
	}
}

// page lists the games of the given round, or of the latest if there is no such round. It has no status.
func (q *request) page(round int) views.TournamentPage {
	if round >= len(q.t.Rounds) {
		round = 0
	}
	standings := q.t.Standings()
	page := views.TournamentPage{
		Frame: q.r.Frame(q.title(), q.path()), TournamentHeading: q.heading(), Action: q.roundAddress(round),
		Stream:  fmt.Sprintf("%s%s?round=%d&%s", q.path(), eventsPath, round, q.seen().query()),
		Pairing: q.myPairing(standings), Desk: q.desk(), Wait: q.waitLink(),
		Round: q.roundView(round), Standings: q.standings(standings),
		Inviting: q.organiser && q.t.State == tournament.Open,
	}
	if !q.organiser { // who has it on the desk
		page.Links = []views.Link{q.link(words.ProjectorView, q.path()+projectorPath)}
	}
	if q.takesEntries() {
		page.Invitation = q.forOtherDevice(q.path())
	}
	if q.me.ID == 0 && q.t.State != tournament.Finished {
		if q.takesEntries() || q.organiser && !q.full() {
			page.Join = &views.Join{Name: q.player.Name, Do: string(tournament.Join)}
		}
		if !q.organiser && len(q.t.Entrants) > 0 {
			page.CodeAction = q.path() + placePath
		}
	}
	if q.me.ID != 0 && q.t.State != tournament.Finished {
		page.Links = append(page.Links, q.link(words.MyPlace, q.entrantPath(q.me.ID)))
	}
	if len(q.t.Rounds) > 0 {
		page.Links = append([]views.Link{q.link(words.CrossTable, q.path()+crossPath)}, page.Links...)
		page.Downloads = []views.Link{
			q.link(words.DownloadResults, q.path()+resultsPath), q.link(words.DownloadAllGames, q.path()+recordsPath),
		}
	}
	return page
}

func (q *request) full() bool { return len(q.t.Entrants) >= tournament.MaxEntrants }

func (q *request) takesEntries() bool {
	return q.t.State != tournament.Finished && !q.t.Locked && !q.full()
}

func (q *request) heading() views.TournamentHeading {
	s := q.t.Settings
	terms := q.say.Terms(s.Rules, 0, device.ClockName(q.say, s.Clock))
	return views.TournamentHeading{
		Name: q.title(), Terms: q.say.GameFacts([]string{q.r.Text(formatNames[s.Format]), terms}),
	}
}

func (q *request) waitLink() views.Link {
	address := q.path() + waitPath + "?" + q.seen().query()
	switch {
	case q.t.State == tournament.Finished, q.myRoom() != "":
		return views.Link{}
	case q.expectsGame():
		return views.Link{Label: q.r.Text(words.WaitForGame), Address: address, Primary: true}
	}
	return q.link(words.WaitForNews, address)
}

// expectsGame leaves out the organiser, who needs to see every change.
func (q *request) expectsGame() bool { return q.me.ID != 0 && !q.me.Withdrawn && !q.organiser }

// A seen is what a page showed when it was drawn.
type seen struct {
	revision int64
	// news is a digest of the status.
	news string
	// room is the board that the page linked to, and so must not lead to by itself.
	room room.ID
}

func (q *request) seen() seen {
	return seen{revision: q.t.Revision, news: digest([]byte(q.news())), room: q.myRoom()}
}

func (s seen) query() string {
	return url.Values{"at": {fmt.Sprint(s.revision)}, "news": {s.news}, "room": {string(s.room)}}.Encode()
}

func (q *request) seenInAddress() seen {
	query := q.r.Query
	return seen{revision: int64(query.Number("at")), news: query.Get("news"), room: room.ID(query.Values.Get("room"))}
}
