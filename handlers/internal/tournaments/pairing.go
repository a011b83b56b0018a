package tournaments

import (
	"slices"

	"hex/internal/tournament"
	"hex/internal/words"
	"hex/views"
)

// myPairing is nil for a visitor who neither plays nor lends their screen to a game.
func (q *request) myPairing(standings []tournament.Standing) *views.MyPairing {
	if g, playing := q.t.LiveGame(q.player.ID); playing {
		mine := q.pairingIn(g)
		mine.Board = views.Link{Label: q.r.Text(words.GoToBoard), Address: q.roomAddress(g.Room), Primary: true}
		return mine
	}
	if q.me.ID == 0 {
		return nil
	}
	mine := &views.MyPairing{Heading: q.me.Name, Text: q.r.Text(words.StayForBoard)}
	g, paired := q.t.Current().GameOf(q.me.ID)
	switch {
	case q.t.State == tournament.Finished:
		i := slices.IndexFunc(standings, func(s tournament.Standing) bool { return s.ID == q.me.ID })
		mine.Headline, mine.Text = q.say.YourPlace(standings[i].Rank, len(standings)), ""
	case q.me.Removed:
		mine.Headline, mine.Text = q.r.Text(words.YouWereRemoved), ""
	case q.me.Withdrawn:
		mine.Headline, mine.Text = q.r.Text(words.YouWithdrew), ""
		mine.Button = q.button(words.ReturnPlayer, tournament.Return)
	case q.t.State == tournament.Open:
		mine.Headline = q.r.Text(words.YouAreIn)
	case q.sitsOut() && q.t.Settings.Format == tournament.Swiss:
		mine.Headline, mine.Text = q.r.Text(words.YouSitOut), q.say.Join(q.r.Text(words.ByeScores), mine.Text)
	case q.sitsOut():
		mine.Headline = q.r.Text(words.YouSitOut)
	case !paired:
		mine.Headline = q.r.Text(words.PairedNextRound)
	case g.Result == tournament.NoResult:
		return q.pairingWithoutBoard(g)
	case g.Result == tournament.NotPlayed, g.Result == tournament.BothAbsent:
		mine.Headline = q.result(g)
	default:
		mine.Headline = q.say.YourResult(g.Result.Winner() == g.SideOf(q.me.ID), q.name(g.Opponent(q.me.ID)))
	}
	return mine
}

func (q *request) pairingIn(g tournament.Game) *views.MyPairing {
	mine := &views.MyPairing{
		Heading:  q.say.GameFacts([]string{q.say.Round(g.Round), q.say.BoardNumber(g.Board)}),
		Headline: q.versus(g),
	}
	if opponent := g.Opponent(q.me.ID); opponent != 0 {
		mine.Headline = q.say.YouAreToPlay(q.name(opponent))
		mine.Text = q.r.Voice(q.r.Recent().Look).SideChoice(g.SideOf(q.me.ID))
	}
	if g.Handicap > 0 {
		mine.Text = q.say.GameFacts(nonEmpty(mine.Text, q.say.Handicap(g.Handicap)))
	}
	return mine
}

func (q *request) pairingWithoutBoard(g tournament.Game) *views.MyPairing {
	mine := q.pairingIn(g)
	switch {
	case g.Screen != "" && g.Screen != q.me.Player:
		mine.Advice = q.r.Text(words.PlayOnSharedScreen)
	case g.Room == "":
		mine.Advice = q.r.Text(words.OpponentHasNoDevice)
		mine.Button, mine.Round, mine.Number = q.button(words.PlayOnThisScreen, tournament.OneScreen), g.Round, g.Board
		mine.Button.Primary = true
	default: // its room is being opened
		mine.Advice = q.r.Text(words.StayForBoard)
	}
	return mine
}

func nonEmpty(texts ...string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}
