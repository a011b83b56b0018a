package tournaments

import (
	"cmp"
	"fmt"
	"net/http"

	"hex/handlers/internal/web"
	"hex/internal/tournament"
	"hex/internal/words"
	"hex/views"
)

const listLength = 20

func (p *Page) showList(r *web.Request) error {
	visitor, err := r.EnsurePlayer()
	if err != nil {
		return err
	}
	return p.renderList(r, http.StatusOK, visitor, defaultCreateForm, "")
}

func (p *Page) renderList(r *web.Request, code int, visitor web.Player, form createForm, refusal string) error {
	number := max(1, r.Query.Number("page"))
	mine, err := p.Tournaments.Of(r.Context(), visitor.ID, (number-1)*listLength, listLength+1)
	if err != nil {
		return err
	}
	page := views.TournamentsPage{
		Frame:  r.Frame(r.Language.Join(refusal, r.Text(words.TournamentsHeading)), listPath),
		Status: status(code, refusal), Form: form.view(r), Pages: pageLinks(r, listPath, number, len(mine) > listLength),
		Limits: r.Language.TournamentLimits(tournament.MaxEntrants, tournament.MaxRounds),
	}
	for _, s := range mine[:min(len(mine), listLength)] {
		page.Mine = append(page.Mine, summaryRow(r.Language, s))
	}
	return r.Render(code, views.Tournaments(page))
}

func summaryRow(say *words.Language, s tournament.Summary) views.TournamentRow {
	facts := []string{say.Text(formatNames[s.Format]), say.PlayerCount(s.Entrants)}
	if s.Organiser {
		facts = append(facts, say.Text(words.YouOrganise))
	}
	row := views.TournamentRow{
		Key: string(s.ID), Address: tournamentPath(s.ID),
		Name: cmp.Or(s.Title, say.Text(words.TournamentUntitled)), Facts: say.GameFacts(facts),
	}
	switch s.State {
	case tournament.Open:
		row.State = say.Text(words.TournamentOpen)
	case tournament.Running:
		row.State, row.Urgent = say.Round(s.Rounds), true
	case tournament.Finished:
		row.State = say.Text(words.TournamentFinished)
	}
	return row
}

// pageLinks lead to the pages before and after the one with the given number, from 1.
func pageLinks(r *web.Request, path string, number int, more bool) (links []views.Link) {
	add := func(label words.Message, n int) {
		links = append(links, views.Link{Label: r.Text(label), Address: fmt.Sprintf("%s?page=%d", path, n)})
	}
	if number > 1 {
		add(words.PreviousPage, number-1)
	}
	if more {
		add(words.NextPage, number+1)
	}
	return links
}
