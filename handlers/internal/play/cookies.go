package play

import (
	"errors"

	"hex/handlers/internal/device"
	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/internal/solo"
	"hex/internal/words"
)

// A gameRequest is all that a request's address and cookies say of a game. It is a table.Board.
type gameRequest struct {
	*Page
	r     *web.Request
	say   words.Voice
	table solo.Table
	// loaded is what the cookie held before any action.
	loaded solo.Saved
	// missing is errGameGone or errGameUnreadable if the table is a fresh one.
	missing error

	tally, wins      solo.Scores
	scoresUnreadable bool
	// onlyScores says that the action changed the scores, and not the game.
	onlyScores bool
}

func (p *Page) load(r *web.Request) (*gameRequest, error) {
	settings := readSettings(r.Query)
	g := &gameRequest{Page: p, r: r, say: r.Voice(web.Look.Read(r.Query))}
	g.say.You, g.say.Computer = settings.Person(), settings.Computer()
	g.say.ExtraStones = settings.Handicap

	tallyErr := r.LoadCookie(web.TallyCookie, &g.tally)
	winsErr := r.LoadCookie(device.WinsCookie, &g.wins)
	g.scoresUnreadable = web.IsUnreadable(tallyErr) || web.IsUnreadable(winsErr)

	err := r.LoadCookie(device.GameCookie(settings), &g.loaded)
	if err == nil {
		g.table = g.loaded.Table
		g.table.Settings = settings // between two people, the address may differ in what does not matter
		return g, nil
	}
	g.missing = errGameGone
	if web.IsUnreadable(err) {
		g.missing = errGameUnreadable
	}
	g.table, err = solo.New(settings, p.NewID())
	return g, err
}

func (g *gameRequest) Save() (table.Destination, error) {
	to := table.Destination{Address: g.address()}
	if g.onlyScores {
		return to, g.saveScores()
	}
	// SaveGame is last, since it fills what room the answer has left.
	return to, errors.Join(g.countResult(), g.rememberPlayed(to.Address), g.Keeper.SaveGame(g.r, g.loaded, g.table))
}

func (g *gameRequest) countResult() error {
	if !g.table.Game.Over() && !g.scoresUnreadable {
		return nil
	}
	g.tally, g.wins = g.tally.WithResult(g.table), g.wins.WithWinOrLoss(g.table)
	return g.saveScores()
}

func (g *gameRequest) saveScores() error {
	return errors.Join(g.r.SaveCookie(web.TallyCookie, g.tally), g.r.SaveCookie(device.WinsCookie, g.wins))
}
