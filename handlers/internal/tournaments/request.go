package tournaments

import (
	"cmp"
	"net/http"
	"strconv"
	"sync"

	"hex/handlers/internal/web"
	"hex/internal/room"
	"hex/internal/tournament"
	"hex/internal/words"
	"hex/views"
)

// A request is one browser at a tournament as it stands.
type request struct {
	*Page
	r      *web.Request
	say    *words.Language
	id     tournament.ID
	player web.Player

	t tournament.Tournament
	// me is zero unless the visitor plays.
	me        tournament.Entrant
	organiser bool
	// plannedRounds is worked out once, since that takes long in a large round robin.
	plannedRounds func() int
}

func (p *Page) newRequest(r *web.Request) *request {
	return &request{Page: p, r: r, say: r.Language, id: tournament.ID(r.Param("id")), player: r.Player()}
}

func (q *request) set(t tournament.Tournament) {
	q.t, q.organiser = t, t.IsOrganiser(q.player.ID)
	q.me, _ = t.EntrantOf(q.player.ID)
	q.plannedRounds = sync.OnceValue(t.PlannedRounds)
}

func (q *request) load() error {
	t, err := q.Tournaments.Get(q.r.Context(), q.id)
	if err == nil {
		q.set(t)
	}
	return err
}

// loaded reads the address's tournament before h is called.
func (p *Page) loaded(h func(*request) error) web.Handler {
	return withProblems(func(r *web.Request) (err error) {
		q := p.newRequest(r)
		if !refusesCookies(r) {
			if q.player, err = r.EnsurePlayer(); err != nil {
				return err
			}
		}
		if err := q.load(); err != nil {
			return err
		}
		return h(q)
	})
}

// refusesCookies reports whether a form came without the cookie that its page set.
// A program may post without either, and is given a cookie then.
func refusesCookies(r *web.Request) bool { return r.HasField("page") && r.Player().ID == "" }

func organiserOnly(h func(*request) error) func(*request) error {
	return func(q *request) error {
		if !q.organiser {
			return q.refuse(tournament.ErrNotOrganiser, q.render)
		}
		return h(q)
	}
}

// A renderer shows a page with the given code, and says something first.
type renderer func(code int, note string) error

// do carries out an action. After an error, q still holds a tournament to show.
func (q *request) do(a tournament.Action) error {
	t, err := q.Tournaments.Act(q.r.Context(), q.id, q.player.ID, a)
	if t.ID != "" {
		q.set(t)
	}
	return err
}

// refuse shows a page with the reason for err, or returns err if it is a failure.
func (q *request) refuse(err error, show renderer) error {
	code, sentence := Refusals.Explain(err, q.say)
	if code == 0 {
		return err
	}
	return show(code, sentence)
}

// backToTournament leaves a note for the tournament's page.
func (q *request) backToTournament(note words.Message) error {
	return q.r.SeeOther(q.path(), web.Flash{Note: q.r.Text(note)})
}

func (q *request) flashNote() string {
	flash, _ := q.r.TakeFlash()
	return flash.Note
}

// myRoom is where the visitor should be playing now, if anywhere.
func (q *request) myRoom() room.ID {
	g, _ := q.t.LiveGame(q.player.ID)
	return g.Room
}

func (q *request) name(e tournament.EntrantID) string { return q.t.Entrant(e).Name }

func (q *request) title() string {
	return cmp.Or(q.t.Settings.Title, q.r.Text(words.TournamentUntitled))
}

func (q *request) link(label words.Message, address string) views.Link {
	return views.Link{Label: q.r.Text(label), Address: address}
}

func (q *request) button(label words.Message, kind tournament.Kind) views.Button {
	return views.Button{Label: q.r.Text(label), Do: string(kind)}
}

// forOtherDevice makes a link that works on the room's network, where the visitor's own address may not.
func (q *request) forOtherDevice(address string) *views.Invitation {
	origin, warning := q.Origins.ForOtherDevice(q.r)
	return &views.Invitation{Link: origin + address, Warning: q.r.Text(warning)}
}

func status(code int, text string) views.Status {
	if code != http.StatusOK {
		return views.Status{Text: text, Sound: "error"}
	}
	return views.Status{Text: text}
}

// number reads a number that somebody may have typed. Empty text is 0, and anything
// else that is no number is -1, which the tournament refuses wherever it matters.
func number(text string) int {
	n, err := strconv.Atoi(cmp.Or(web.Tidy(text), "0"))
	if err != nil {
		return -1
	}
	return n
}

// numberOrEmpty is the opposite of number.
func numberOrEmpty(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}
