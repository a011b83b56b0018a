package tournaments

import (
	"net/http"
	"net/url"

	"hex/handlers/internal/web"
	"hex/internal/tournament"
	"hex/internal/words"
	"hex/views"
)

// deleteTournament is posted like an action, though it leaves no tournament.
const deleteTournament tournament.Kind = "delete"

var settingsQuestions = map[tournament.Kind]struct{ heading, text, label words.Message }{
	tournament.End:       {words.EndQuestion, words.EndText, words.EndTournament},
	tournament.RenewLink: {words.RenewLinkQuestion, words.RenewLinkText, words.RenewLink},
	deleteTournament:     {words.DeleteTournamentQuestion, words.DeleteTournamentText, words.DeleteTournament},
}

func (q *request) showSettings() error {
	if ask, ok := settingsQuestions[q.asked()]; ok {
		return q.ask(q.question(q.r.Text(ask.heading), q.path()+settingsPath, ask.text, ask.label, q.asked()))
	}
	return q.renderSettings(http.StatusOK, q.flashNote())
}

func (q *request) renderSettings(code int, note string) error {
	s, address := q.t.Settings, q.path()+settingsPath
	private := q.path() + organisePath + "?key=" + url.QueryEscape(q.t.OrganiserSecret(q.player.ID))
	page := views.TournamentSettingsPage{
		ToolPage: q.toolPage(q.r.Text(words.TournamentSettings), address, code, note),
		Options: views.TournamentOptions{
			Title: s.Title, Rounds: numberOrEmpty(s.Rounds), Automatic: s.Auto, Handicaps: s.Handicaps,
		},
		HasRounds:     s.Format == tournament.Swiss,
		OrganiserLink: *q.forOtherDevice(private),
		Renew:         q.askLink(words.RenewLink, address, tournament.RenewLink),
	}
	if q.r.Field("do") == save {
		page.Options = readOptions(q.r)
	}
	page.Facts = q.heading().Terms
	switch {
	case q.t.EndedEarly:
		page.Buttons = []views.Button{q.button(words.ReopenTournament, tournament.Reopen)}
	case q.t.State == tournament.Finished:
	case q.t.Locked:
		page.Buttons = []views.Button{q.button(words.OpenEntries, tournament.Unlock)}
	default:
		page.Buttons = []views.Button{q.button(words.CloseEntries, tournament.Lock)}
	}
	if q.t.State == tournament.Running {
		page.Links = []views.Link{q.askLink(words.EndTournament, address, tournament.End)}
	}
	page.Links = append(page.Links, q.askLink(words.DeleteTournament, address, deleteTournament))
	return q.r.Render(code, views.TournamentSettings(page))
}

func (q *request) changeSettings() (err error) {
	kind := tournament.Kind(q.r.Field("do"))
	switch kind {
	case save:
		err = q.do(tournament.Action{Kind: tournament.Configure, Settings: settingsFrom(readOptions(q.r))})
	case tournament.Lock, tournament.Unlock, tournament.End, tournament.Reopen, tournament.RenewLink:
		err = q.do(tournament.Action{Kind: kind})
	case deleteTournament:
		err = q.Tournaments.Delete(q.r.Context(), q.id, q.player.ID)
	default:
		err = errAction
	}
	switch {
	case err != nil:
		return q.refuse(err, q.renderSettings)
	case kind == deleteTournament:
		return q.r.SeeOther(listPath, web.Flash{Note: q.r.Text(words.TournamentWasDeleted)})
	case kind == tournament.RenewLink:
		return q.r.SeeOther(q.path()+settingsPath, web.Flash{Note: q.r.Text(words.ChangesSaved)})
	case kind == tournament.Lock:
		return q.backToTournament(words.EntriesClosed)
	case kind == tournament.End:
		return q.r.Redirect(q.path())
	}
	return q.backToTournament(words.ChangesSaved)
}
