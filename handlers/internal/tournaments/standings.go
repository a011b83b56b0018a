package tournaments

import (
	"strconv"

	"hex/internal/tournament"
	"hex/internal/words"
	"hex/views"
)

var tieBreakWords = map[tournament.TieBreak]struct{ column, meaning words.Message }{
	tournament.HeadToHead:      {words.HeadToHeadColumn, words.HeadToHeadMeans},
	tournament.Buchholz:        {words.BuchholzColumn, words.BuchholzMeans},
	tournament.SonnebornBerger: {words.SonnebornBergerColumn, words.SonnebornBergerMeans},
}

func (q *request) standings(rows []tournament.Standing) views.Standings {
	view := views.Standings{Caption: q.say.PlayerCount(len(rows))}
	if len(q.t.Rounds) > 0 {
		view.Caption, view.Columns = q.r.Text(words.StandingsHeading), q.scoreColumns()
		view.TieBreaks = []string{q.r.Text(words.TieBreakOrder)}
		for _, kind := range q.t.Settings.Format.TieBreaks() {
			view.TieBreaks = append(view.TieBreaks, q.r.Text(tieBreakWords[kind].meaning))
		}
	}
	if q.organiser && len(rows) > 0 {
		view.Hint = q.r.Text(words.ChoosePlayerHint)
	}
	for _, s := range rows {
		view.Rows = append(view.Rows, q.standing(s))
	}
	return view
}

func (q *request) standing(s tournament.Standing) views.Standing {
	row := views.Standing{
		ID: int(s.ID), Place: s.Rank, Name: s.Name, Note: q.entrantFacts(s.Entrant), Mine: s.ID == q.me.ID,
	}
	if len(q.t.Rounds) > 0 {
		row.Scores = scores(s)
	}
	if q.organiser {
		row.Address = q.entrantPath(s.ID)
	}
	return row
}

func (q *request) entrantFacts(e tournament.Entrant) string {
	var facts []string
	if q.t.Settings.Handicaps && e.Grade > 0 {
		facts = append(facts, q.say.EntrantGrade(e.Grade))
	}
	if e.Withdrawn {
		facts = append(facts, q.r.Text(words.NoteWithdrawn))
	} else if q.organiser && !e.HasDevice() {
		facts = append(facts, q.r.Text(words.NoteNoDevice))
	}
	return q.say.GameFacts(facts)
}

// scoreColumns name what scores returns.
func (q *request) scoreColumns() []string {
	columns := []string{q.r.Text(words.PointsColumn)}
	for _, kind := range q.t.Settings.Format.TieBreaks() {
		columns = append(columns, q.r.Text(tieBreakWords[kind].column))
	}
	return columns
}

func scores(s tournament.Standing) []string {
	return numbers(append([]int{s.Points}, s.TieBreaks...)...)
}

func numbers(values ...int) (texts []string) {
	for _, n := range values {
		texts = append(texts, strconv.Itoa(n))
	}
	return texts
}
