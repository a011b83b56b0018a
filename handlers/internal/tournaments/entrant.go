package tournaments

import (
	"net/http"
	"net/url"

	"hex/internal/tournament"
	"hex/internal/words"
	"hex/views"
)

// entrantInAddress returns the address's entrant, if the visitor is that entrant or the organiser.
func (q *request) entrantInAddress() (tournament.Entrant, error) {
	e := q.t.Entrant(tournament.EntrantID(number(q.r.Param("entrant"))))
	switch {
	case e.ID == 0:
		return e, tournament.ErrStale
	case !q.organiser && e.ID != q.me.ID:
		return e, tournament.ErrNotOrganiser
	}
	return e, nil
}

func (q *request) showEntrant() error {
	e, err := q.entrantInAddress()
	if err != nil {
		return q.r.Redirect(q.path()) // Back often leads here after a removal
	}
	switch address, kind := q.entrantPath(e.ID), q.asked(); kind {
	case tournament.Withdraw:
		return q.ask(q.question(q.say.WithdrawQuestion(e.Name), address, words.WithdrawText, words.WithdrawPlayer, kind))
	case tournament.Remove:
		return q.ask(q.question(q.say.RemoveQuestion(e.Name), address, words.RemoveText, words.RemovePlayer, kind))
	}
	return q.renderEntrant(e, http.StatusOK, "")
}

func (q *request) renderEntrant(e tournament.Entrant, code int, note string) error {
	address := q.entrantPath(e.ID)
	page := views.EntrantPage{
		ToolPage: q.toolPage(e.Name, address, code, note), Editable: q.organiser,
		Name: e.Name, Grade: numberOrEmpty(e.Grade), Graded: q.t.Settings.Handicaps,
	}
	if q.r.Field("do") == save {
		page.Name, page.Grade = typed(q.r, "name"), typed(q.r, "grade")
	}
	page.Facts = q.entrantFacts(e)
	if secret := q.t.CodeFor(q.player.ID, e.ID); secret != "" {
		page.PlaceLink = q.forOtherDevice(q.path() + placePath + "?code=" + url.QueryEscape(secret))
		page.Code = q.say.TypeCode(secret)
	} else {
		page.Buttons = []views.Button{q.button(words.MoveToDevice, tournament.IssueCode)}
	}
	switch {
	case e.Withdrawn && !q.t.EndedEarly && (q.organiser || !e.Removed):
		page.Buttons = append(page.Buttons, q.button(words.ReturnPlayer, tournament.Return))
	case !e.Withdrawn && q.t.State != tournament.Finished:
		page.Links = []views.Link{q.askLink(words.WithdrawPlayer, address, tournament.Withdraw)}
	}
	if q.organiser && !e.Removed {
		page.Links = append(page.Links, q.askLink(words.RemovePlayer, address, tournament.Remove))
	}
	return q.r.Render(code, views.Entrant(page))
}

func (q *request) changeEntrant() error {
	e, err := q.entrantInAddress()
	a := tournament.Action{Kind: tournament.Kind(q.r.Field("do")), Entrant: e.ID}
	switch {
	case e.ID == 0 && (a.Kind == tournament.Remove || a.Kind == tournament.Withdraw): // sent twice
		return q.r.Redirect(q.path())
	case err != nil:
		return q.refuse(err, q.render)
	}
	switch a.Kind {
	case save:
		a.Kind, a.Name, a.Grade = tournament.Edit, q.r.Field("name"), e.Grade
		if q.r.HasField("grade") {
			a.Grade = number(q.r.Field("grade"))
		}
		err = q.do(a)
	case tournament.IssueCode, tournament.Withdraw, tournament.Return, tournament.Remove:
		err = q.do(a)
	default:
		err = errAction
	}
	switch {
	case err != nil:
		return q.refuse(err, func(code int, note string) error { return q.renderEntrant(e, code, note) })
	case a.Kind == tournament.IssueCode:
		return q.r.Redirect(q.entrantPath(e.ID))
	}
	return q.backToTournament(words.ChangesSaved)
}
