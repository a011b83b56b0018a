package games

import (
	"net/url"
	"strconv"
	"time"

	"hex/handlers/internal/device"
	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/archive"
	"hex/internal/words"
	"hex/views"
)

// gameRow draws a game that is on the given page.
func gameRow(r *web.Request, g archive.Game, page int) views.GameRow {
	say := r.Voice(r.Recent().Look)
	say.You = g.Side
	row := views.GameRow{
		Key: "game-" + string(g.ID), Picture: views.MiniBoard{Position: g.Game.Position(), Look: say.Look},
		Title: device.GameTitle(say, g), Facts: facts(say, g), Date: dateView(r, g.Played),
		Open: views.Link{Label: r.Text(words.GamesContinue), Icon: "play"},
	}
	row.Result, row.Tone = result(say, g)
	if g.Room != nil {
		row.Address = withLook(r, roomPath(g.Room.ID), url.Values{})
		if g.Room.AwaitsAnswer(g.Side) {
			row.Offer = r.Text(words.RowOffer)
		}
	}
	switch {
	case g.Finished:
		row.Open = r.ReviewLinkFor(device.GameRecord(r.Language, g), say.Look, g.Side)
		row.Open.Icon = "review"
		if g.Level != 0 { // so that trying again from the review is against the same level
			row.Open.Address += "&" + table.Difficulty.Pair(g.Level)
		}
	case g.Room != nil:
		row.Open.Address = row.Address
		return row // it cannot be deleted while the opponent is playing it
	case g.InCookie:
		row.Open.Address = continueAddress(g)
	default:
		row.Open.Address, row.Resume = resumePath, string(g.ID)
	}
	row.Delete = deleteAddress(string(g.ID), page)
	return row
}

var endings = map[hexgame.Ending]words.Message{
	hexgame.ByResignation: words.GamesByResignation,
	hexgame.ByTime:        words.GamesByTime,
	hexgame.ByForfeit:     words.GamesByForfeit,
}

func facts(say words.Voice, g archive.Game) string {
	all := []string{say.Size(g.Game.Rules().Size)}
	if g.Handicap > 0 {
		all = append(all, say.Handicap(g.Handicap))
	}
	if g.Room != nil && !g.Waiting() {
		all = append(all, say.Text(words.GamesOnlineFact))
	}
	if moves := g.Game.Ply() - g.Game.Handicap(); moves > 0 { // nobody makes a handicap's passes
		all = append(all, say.MoveCount(moves))
	}
	if ending, ok := endings[g.Game.Ending()]; ok {
		all = append(all, say.Text(ending))
	}
	if g.Helped() {
		all = append(all, say.Text(words.GamesHelpedFact))
	}
	return say.GameFacts(all)
}

func result(say words.Voice, g archive.Game) (text, tone string) {
	switch {
	case g.Won():
		return say.Text(words.RowWon), "won"
	case g.Lost():
		return say.Text(words.RowLost), ""
	case g.Game.Over():
		return say.ColourWon(g.Game.Winner()), ""
	case g.Finished:
		return say.Text(words.NoResult), ""
	case g.Room == nil:
		return "", ""
	case g.Waiting():
		return say.Text(words.RowWaiting), ""
	case g.Game.Turn() == g.Side:
		return say.Headline(g.Game), "urgent"
	}
	return say.Text(words.RowTheirMove), ""
}

func dateView(r *web.Request, t time.Time) views.Date {
	return views.Date{Text: r.Language.Day(t.UTC()), ISO: t.UTC().Format(time.RFC3339)}
}

// continueAddress leads to a game that has its place in the browser's cookies.
func continueAddress(g archive.Game) string { return "/play?game=" + g.Table.Settings.Key() }

func deleteAddress(game string, page int) string {
	query := url.Values{"game": {game}}
	if page > 1 {
		query.Set("page", strconv.Itoa(page))
	}
	return deletePath + "?" + query.Encode()
}

// withLook keeps the look that the player used last.
func withLook(r *web.Request, path string, query url.Values) string {
	if look := r.Recent().Look; look != web.Look.Default() {
		query.Set(web.Look.Name, look.String())
	}
	return (&url.URL{Path: path, RawQuery: query.Encode()}).String()
}
