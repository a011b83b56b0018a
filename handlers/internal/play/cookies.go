package play

import (
	"errors"

	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/internal/solo"
	"hex/internal/words"
)

const (
	gameCookiePrefix = "hex_game_"
	winsCookie       = "hex_wins"
)

func gameCookie(settings solo.Settings) string { return gameCookiePrefix + settings.Key() }

// A gameRequest is all that a request's address and cookies say of a game. It is a table.Board.
type gameRequest struct {
	*Page
	r     *web.Request
	say   words.Voice
	table solo.Table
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
	winsErr := r.LoadCookie(winsCookie, &g.wins)
	g.scoresUnreadable = web.IsUnreadable(tallyErr) || web.IsUnreadable(winsErr)

	var saved solo.Saved
	err := r.LoadCookie(gameCookie(settings), &saved)
	if err == nil {
		g.table = saved.Table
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
	return to, errors.Join(g.saveGame(), g.countResult(), g.rememberPlayed(to.Address))
}

// saveGame stores the table, and makes room for it.
func (g *gameRequest) saveGame() error {
	own := gameCookie(g.table.Settings)
	var others []solo.Saved
	for _, name := range g.r.CookieNames(gameCookiePrefix) {
		var other solo.Saved
		if name != own && g.r.LoadCookie(name, &other) == nil {
			others = append(others, other)
		}
	}
	for _, evicted := range solo.Evict(g.table, others) {
		g.r.RemoveCookie(gameCookie(evicted.Table.Settings))
	}
	return g.r.SaveCookie(own, solo.Saved{Table: g.table, At: g.Now()})
}

func (g *gameRequest) countResult() error {
	if !g.table.Game.Over() && !g.scoresUnreadable {
		return nil
	}
	g.tally, g.wins = g.tally.WithResult(g.table), g.wins.WithWin(g.table)
	return g.saveScores()
}

func (g *gameRequest) saveScores() error {
	return errors.Join(g.r.SaveCookie(web.TallyCookie, g.tally), g.r.SaveCookie(winsCookie, g.wins))
}
