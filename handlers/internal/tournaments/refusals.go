package tournaments

import (
	"errors"
	"net/http"

	"hex/handlers/internal/web"
	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/tournament"
	"hex/internal/words"
)

var errAction = errors.New("the page has no such action")

// Refusals are the page's own.
var Refusals = web.Refusals{
	web.Refuse(tournament.ErrStale, http.StatusConflict, words.TournamentStale),
	web.Refuse(tournament.ErrNotOrganiser, http.StatusForbidden, words.OrganiserOnly),
	web.Refuse(tournament.ErrSecret, http.StatusForbidden, words.TournamentLinkUsed),
	web.Refuse(tournament.ErrEntered, http.StatusConflict, words.AlreadyEntered),
	web.Refuse(tournament.ErrFull, http.StatusConflict, words.TournamentFull),
	web.Refuse(tournament.ErrLocked, http.StatusConflict, words.EntriesClosed),
	web.Refuse(tournament.ErrTooFew, http.StatusConflict, words.TooFewPlayers),
	web.Refuse(tournament.ErrUnfinished, http.StatusConflict, words.RoundUnfinished),
	web.Refuse(tournament.ErrOver, http.StatusConflict, words.TournamentOver),
	web.Refuse(tournament.ErrTooManyAtAddress, http.StatusTooManyRequests, words.TooManyTournamentsAtAddress),
	web.Refuse(tournament.ErrTooMany, http.StatusTooManyRequests, words.TooManyTournaments),
	web.Refuse(room.ErrNoPlayer, http.StatusForbidden, words.NeedsCookies),
	web.Refuse(tournament.ErrFormat, http.StatusUnprocessableEntity, words.BadFormat),
	web.Refuse(tournament.ErrNoName, http.StatusUnprocessableEntity, words.NameNeeded),
	web.Refuse(player.ErrNameNotText, http.StatusUnprocessableEntity, words.NameNotText),
	web.Refuse(web.ErrBadChoice, http.StatusUnprocessableEntity, words.BadSetting),
	web.Refuse(errAction, http.StatusUnprocessableEntity, words.NotUnderstood),
	outOfRange(player.ErrNameTooLong, (*words.Language).NameTooLong, player.MaxName),
	outOfRange(tournament.ErrTitle, (*words.Language).BadTournamentTitle, tournament.MaxTitle),
	outOfRange(tournament.ErrRounds, (*words.Language).BadRounds, tournament.MaxRounds),
	outOfRange(tournament.ErrGrade, (*words.Language).BadGrade, tournament.MaxGrade),
	{Err: room.ErrClock, Status: http.StatusUnprocessableEntity, Say: func(l *words.Language) string {
		return l.BadClock(room.MaxMinutes, room.MaxIncrement, room.MaxDays)
	}},
	{Err: room.ErrSize, Status: http.StatusUnprocessableEntity, Say: func(l *words.Language) string {
		return l.BadSize(room.MinSize, room.MaxSize)
	}},
}

func outOfRange(err error, say func(*words.Language, int) string, most int) web.Refusal {
	return web.Refusal{Err: err, Status: http.StatusUnprocessableEntity, Say: func(l *words.Language) string {
		return say(l, most)
	}}
}

// withProblems gives an error page to the errors that leave no tournament to show.
func withProblems(h web.Handler) web.Handler {
	return func(r *web.Request) error {
		err := h(r)
		switch {
		case errors.Is(err, tournament.ErrNotFound):
			return web.Problem{Status: http.StatusNotFound, Text: words.TournamentUnknown}
		case errors.Is(err, room.ErrUnavailable) && r.HTTP().Method == http.MethodPost:
			return web.Problem{Status: http.StatusServiceUnavailable, Text: words.NotDone, Retry: true}
		case errors.Is(err, room.ErrUnavailable):
			return web.Problem{Status: http.StatusServiceUnavailable, Text: words.RoomsAway, Retry: true}
		}
		return err
	}
}
