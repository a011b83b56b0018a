package tournaments

import (
	"net/url"

	"hex/internal/tournament"
	"hex/internal/words"
)

// A private link only asks. A chat's preview, or a second look, must not use it up.

func (q *request) askToOrganise() error {
	secret := q.r.Query.Values.Get("key")
	switch {
	case q.organiser:
		return q.r.Redirect(q.path())
	case !q.t.IsOrganiserSecret(secret):
		return q.refuse(tournament.ErrSecret, q.render)
	}
	address := q.path() + organisePath + "?key=" + url.QueryEscape(secret)
	heading := q.r.Text(words.OrganiseQuestion)
	page := q.question(heading, address, words.OrganiseText, words.OrganiseHere, tournament.Organise)
	page.Links[0].Address = q.path()
	return q.ask(page)
}

func (q *request) organise() error {
	if err := q.do(tournament.Action{Kind: tournament.Organise, Secret: q.r.Query.Values.Get("key")}); err != nil {
		return q.refuse(err, q.render)
	}
	return q.r.Redirect(q.path())
}

func (q *request) askToTakePlace() error {
	code := q.r.Query.Get("code")
	e, found := q.t.EntrantWithCode(code)
	switch {
	case !found:
		return q.refuse(tournament.ErrSecret, q.render)
	case e.ID == q.me.ID:
		return q.backToTournament(words.SeatIsHere)
	}
	address := q.path() + placePath + "?code=" + url.QueryEscape(code)
	page := q.question(q.say.TakePlaceQuestion(e.Name), address, words.TakePlaceText, words.TakePlace, tournament.TakePlace)
	page.Links[0].Address = q.path()
	return q.ask(page)
}

func (q *request) takePlace() error {
	if err := q.do(tournament.Action{Kind: tournament.TakePlace, Secret: q.r.Query.Get("code")}); err != nil {
		return q.refuse(err, q.render)
	}
	if mine := q.myRoom(); mine != "" {
		return q.r.Redirect(q.roomAddress(mine))
	}
	return q.r.Redirect(q.path())
}
