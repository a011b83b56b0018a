package tournaments

import (
	"net/http"

	"hex/handlers/internal/web"
	"hex/internal/tournament"
	"hex/internal/words"
)

// actOnPage takes the forms of the tournament's own page.
func (q *request) actOnPage() error {
	a, err := q.actionOnPage()
	before, wasEntered := q.myRoom(), q.me.ID != 0
	if err == nil {
		err = q.do(a)
	}
	if err != nil {
		return q.refuse(err, q.render)
	}
	if a.Kind == tournament.Join && !wasEntered { // the name in a second form has not been checked
		q.player.Name = a.Name
		if err := q.r.SavePlayer(q.player); err != nil {
			return err
		}
	}
	if mine := q.myRoom(); mine != "" && (mine != before || a.Kind == tournament.OneScreen) {
		return q.r.Redirect(q.roomAddress(mine))
	}
	var note string
	if a.Kind == tournament.Add {
		note = q.r.Text(words.PlayerAdded)
	}
	if !q.r.FromScript {
		return q.r.SeeOther(q.path(), web.Flash{Note: note})
	}
	page := q.page(q.r.Query.Number("round"))
	if page.Status.Text = note; note == "" {
		page.Status = q.newsStatus()
	}
	if page.Desk != nil {
		page.Desk.Focus = a.Kind != tournament.Add // the button that was pressed is disabled, or gone
	}
	return q.respond(http.StatusOK, page)
}

func (q *request) actionOnPage() (tournament.Action, error) {
	a := tournament.Action{Kind: tournament.Kind(q.r.Field("do"))}
	switch a.Kind {
	case tournament.Join:
		a.Name = q.r.Field("name")
	case tournament.Add:
		a.Name, a.Entrant = q.r.Field("text"), tournament.EntrantID(number(q.r.Field("entrant")))
	case tournament.NextRound, tournament.OneScreen:
		a.Round, a.Board = number(q.r.Field("round")), number(q.r.Field("board"))
	case tournament.Pause, tournament.Resume, tournament.Return:
	default:
		return a, errAction
	}
	return a, nil
}
