package tournaments

import (
	"cmp"
	"fmt"

	"hex/hexgame"
	"hex/internal/tournament"
	"hex/internal/words"
	"hex/views"
)

// roundView lists a round's games. Round 0 is the latest.
func (q *request) roundView(n int) views.RoundView {
	latest := len(q.t.Rounds)
	if latest == 0 {
		return views.RoundView{}
	}
	n = cmp.Or(n, latest)
	view := views.RoundView{Heading: q.say.RoundOf(n, q.plannedRounds())}
	if n > 1 {
		view.Previous = q.roundLink(n - 1)
	}
	if n < latest {
		view.Next = q.roundLink(n + 1)
	}
	round := q.t.Rounds[n-1]
	for _, g := range round.Games {
		view.Games = append(view.Games, q.gameRow(g))
	}
	for _, e := range round.Byes {
		view.Games = append(view.Games, views.TournamentRow{
			Key: fmt.Sprint("bye-", e), Name: q.name(e), Facts: q.r.Text(words.Bye),
		})
	}
	return view
}

// roundAddress leaves out the latest round's number, so that its page follows the rounds to come.
func (q *request) roundAddress(n int) string {
	if n < 1 || n >= len(q.t.Rounds) {
		return q.path()
	}
	return fmt.Sprintf("%s?round=%d", q.path(), n)
}

func (q *request) roundLink(n int) views.Link {
	return views.Link{Label: q.say.Round(n), Address: q.roundAddress(n) + "#round"}
}

func (q *request) gameRow(g tournament.Game) views.TournamentRow {
	row := views.TournamentRow{
		Key: fmt.Sprint(g.Board), Name: q.versus(g),
		Facts: q.say.GameFacts([]string{q.say.BoardNumber(g.Board), q.gameState(g)}),
	}
	switch {
	case q.organiser && g.Result == tournament.NoResult && g.Room == "":
		row.Address, row.State, row.Urgent = q.gamePath(g), q.r.Text(words.GameEnterResult), true
	case q.organiser:
		row.Address, row.State = q.gamePath(g), q.r.Text(words.GameManage)
	default:
		link := q.gameLink(g)
		row.Address, row.State = link.Address, link.Label
	}
	return row
}

// gameLink leads to the moves of a game. It is zero if there are none to show.
func (q *request) gameLink(g tournament.Game) views.Link {
	switch {
	case !g.HasRoom():
		return views.Link{}
	case g.Result == tournament.NoResult:
		return q.link(words.GameWatch, q.roomAddress(g.Room))
	}
	return q.link(words.Review, q.gamePath(g)+reviewPath)
}

func (q *request) versus(g tournament.Game) string {
	return q.say.Versus(q.name(g.First), q.name(g.Second))
}

func (q *request) gameState(g tournament.Game) string {
	switch {
	case g.Result != tournament.NoResult:
		return q.result(g)
	case g.Room == "":
		return q.r.Text(words.GameNoDevice)
	}
	return q.r.Text(words.GamePlaying)
}

// result is empty while the game goes on.
func (q *request) result(g tournament.Game) string {
	switch winner := g.Result.Winner(); {
	case winner != hexgame.Nobody:
		return q.say.EntrantWon(q.name(g.Entrant(winner)), g.Result.Forfeit())
	case g.Result == tournament.BothAbsent:
		return q.r.Text(words.BothAbsent)
	case g.Result == tournament.NotPlayed:
		return q.r.Text(words.GameNotPlayed)
	}
	return ""
}
