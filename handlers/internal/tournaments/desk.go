package tournaments

import (
	"errors"

	"hex/internal/tournament"
	"hex/internal/words"
	"hex/views"
)

// desk is nil unless the visitor is the organiser.
func (q *request) desk() *views.Desk {
	if !q.organiser {
		return nil
	}
	t := q.t
	desk := &views.Desk{
		Round: len(t.Rounds) + 1, LastEntrant: int(t.LastEntrant),
		Links: []views.Link{
			q.link(words.ProjectorView, q.path()+projectorPath),
			{Label: q.r.Text(words.TournamentSettings), Address: q.path() + settingsPath, Icon: "settings"},
		},
	}
	if t.State == tournament.Finished {
		return desk
	}
	if !q.full() {
		desk.Add = string(tournament.Add)
	}
	next := q.button(words.NextRound, tournament.NextRound)
	obstacle := t.CanStartRound()
	next.Primary, next.Disabled = obstacle == nil, obstacle != nil
	switch {
	case errors.Is(obstacle, tournament.ErrUnfinished):
		desk.Hint = q.say.GamesWithoutResult(t.Current().Unfinished())
	case obstacle != nil:
		desk.Hint = q.r.Text(words.TooFewPlayers)
	case t.State == tournament.Open:
		desk.Hint = q.say.RoundsPlanned(q.plannedRounds())
	}
	switch {
	case t.State == tournament.Open:
		next.Label = q.r.Text(words.StartTournament)
		desk.Buttons = []views.Button{next}
	case t.Paused:
		desk.Buttons = []views.Button{next, q.button(words.ResumeTournament, tournament.Resume)}
		desk.Hint = q.say.Join(q.r.Text(words.PauseHint), desk.Hint)
	default:
		desk.Buttons = []views.Button{next, q.button(words.PauseTournament, tournament.Pause)}
	}
	return desk
}
