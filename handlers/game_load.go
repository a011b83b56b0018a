package handlers

import (
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"hex/internal/solo"
	"hex/internal/words"
)

const (
	gameCookiePrefix = "hex_game_"
	tallyCookie      = "hex_tally"
	winsCookie       = "hex_wins"
)

// A sitting is all that a request's address and cookies say of a game at home.
type sitting struct {
	query       *query
	prefs       preferences
	say         words.Voice
	table       solo.Table
	tally, wins solo.Scores
	// missing is errGameGone or errGameDamaged if the table is a fresh one.
	missing       error
	scoresDamaged bool
	// onlyLastMove keeps the person's move out of the status, because the script has said it already.
	onlyLastMove bool
}

func (s *server) loadSitting(c echo.Context) (*sitting, error) {
	at := &sitting{query: readQuery(c.QueryString()), prefs: s.preferences(c)}
	settings := at.query.settings()
	at.say = at.prefs.voice(lookParameter.read(at.query))
	at.say.You, at.say.Computer = settings.Person(), settings.Computer()
	tallyErr, winsErr := s.cookies.load(c, tallyCookie, &at.tally), s.cookies.load(c, winsCookie, &at.wins)
	at.scoresDamaged = isDamaged(tallyErr) || isDamaged(winsErr)

	var saved solo.Saved
	err := s.cookies.load(c, gameCookie(settings), &saved)
	if err == nil {
		at.table = saved.Table
		at.table.Settings = settings // between two people, the address may differ in what does not matter
		return at, nil
	}
	if at.missing = errGameDamaged; errors.Is(err, http.ErrNoCookie) {
		at.missing = errGameGone
	}
	at.table, err = solo.New(settings, s.Random())
	return at, err
}

func gameCookie(settings solo.Settings) string { return gameCookiePrefix + settings.Key() }

func (at *sitting) address() string { return gameAddress(at.table.Settings, at.say.Look) }

// saveGame stores the table, makes room for it, and counts its result.
func (s *server) saveGame(c echo.Context, at *sitting) error {
	own := gameCookie(at.table.Settings)
	var others []solo.Saved
	for _, cookie := range c.Cookies() {
		if !strings.HasPrefix(cookie.Name, gameCookiePrefix) || cookie.Name == own {
			continue
		}
		var other solo.Saved
		if s.cookies.load(c, cookie.Name, &other) == nil {
			others = append(others, other)
		} else {
			s.cookies.remove(c, cookie.Name) // or it would weigh on every request for a year
		}
	}
	for _, evicted := range solo.Evict(at.table, others) {
		s.cookies.remove(c, gameCookie(evicted.Table.Settings))
	}
	if err := s.cookies.save(c, own, solo.Saved{Table: at.table, At: s.Now()}, lasting); err != nil {
		return err
	}
	if !at.table.Counts() && !at.scoresDamaged {
		return nil
	}
	at.tally, at.wins = at.tally.WithResult(at.table), at.wins.WithWin(at.table)
	return s.saveScores(c, at)
}

func (s *server) saveScores(c echo.Context, at *sitting) error {
	return errors.Join(s.cookies.save(c, tallyCookie, at.tally, untilClosed), s.cookies.save(c, winsCookie, at.wins, lasting))
}
