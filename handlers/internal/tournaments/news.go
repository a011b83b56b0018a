package tournaments

import (
	"slices"

	"hex/internal/tournament"
	"hex/internal/words"
)

// news is the visitor's status line. It is spoken whenever it changes, so it leaves out single results and arrivals.
func (q *request) news() string {
	var own words.Message
	switch unentered := q.me.ID == 0 && !q.organiser; {
	case q.t.State == tournament.Finished:
	case q.organiser && q.t.State == tournament.Open:
		return q.r.Text(words.ReadyToStart)
	case unentered && q.t.Locked:
		own = words.EntriesClosed
	case unentered && q.full():
		own = words.TournamentFull
	case q.sitsOut() && q.t.Current().Unfinished() > 0:
		own = words.YouSitOut
	}
	return q.say.Join(q.publicNews(), q.r.Text(own))
}

func (q *request) sitsOut() bool { return slices.Contains(q.t.Current().Byes, q.me.ID) }

func (q *request) publicNews() string {
	t := q.t
	switch t.State {
	case tournament.Open:
		return q.r.Text(words.WaitingToStart)
	case tournament.Finished:
		return q.say.Join(q.r.Text(words.TournamentOver), q.winners())
	}
	round := q.say.RoundOver(len(t.Rounds), q.plannedRounds())
	if t.Current().Unfinished() > 0 {
		round = q.say.RoundPlaying(len(t.Rounds), q.plannedRounds())
	}
	switch {
	case t.Paused:
		return q.say.Join(round, q.r.Text(words.TournamentPaused))
	case !t.NextRoundAt.IsZero():
		return q.say.Join(round, q.r.Text(words.NextRoundSoon))
	}
	return round
}

// winners is empty if nobody scored.
func (q *request) winners() string {
	var names []string
	for _, s := range q.t.Standings() {
		if s.Rank == 1 && s.Points > 0 {
			names = append(names, s.Name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return q.say.FirstPlace(names)
}
