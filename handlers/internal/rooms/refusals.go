package rooms

import (
	"errors"
	"net/http"

	"hex/handlers/internal/web"
	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/words"
)

var errOfferReplaced = errors.New("another offer has taken the place of the one answered")

// Refusals are the page's own.
var Refusals = web.Refusals{
	web.Refuse(room.ErrStale, http.StatusConflict, words.Stale),
	web.Refuse(room.ErrNotYourTurn, http.StatusConflict, words.NotYourTurn),
	web.Refuse(room.ErrAction, http.StatusUnprocessableEntity, words.NotUnderstood),
	web.Refuse(room.ErrNotSeated, http.StatusForbidden, words.NotSeated),
	web.Refuse(room.ErrNoPlayer, http.StatusForbidden, words.NeedsCookies),
	web.Refuse(room.ErrSecret, http.StatusForbidden, words.SeatLinkUsed),
	web.Refuse(room.ErrSeated, http.StatusConflict, words.AlreadySeated),
	web.Refuse(room.ErrFull, http.StatusConflict, words.RoomFull),
	web.Refuse(room.ErrExpired, http.StatusConflict, words.RoomExpired),
	web.Refuse(room.ErrClosed, http.StatusConflict, words.RoomClosed),
	web.Refuse(room.ErrNotStarted, http.StatusConflict, words.NotStarted),
	web.Refuse(room.ErrStarted, http.StatusConflict, words.AlreadyStarted),
	web.Refuse(room.ErrOfferPending, http.StatusConflict, words.OfferPending),
	web.Refuse(room.ErrNoOffer, http.StatusConflict, words.NoOffer),
	web.Refuse(errOfferReplaced, http.StatusConflict, words.OfferReplaced),
	web.Refuse(room.ErrAskedEnough, http.StatusConflict, words.AskedEnough),
	web.Refuse(room.ErrOrganiser, http.StatusConflict, words.AskOrganiser),
	web.Refuse(room.ErrNotAbsent, http.StatusConflict, words.NotAbsent),
	web.Refuse(room.ErrTooEarlyToWin, http.StatusConflict, words.TooEarlyToWin),
	web.Refuse(room.ErrSaidEnough, http.StatusTooManyRequests, words.SaidEnough),
	web.Refuse(room.ErrNobodyListens, http.StatusConflict, words.NobodyListens),
	web.Refuse(room.ErrRematched, http.StatusConflict, words.RematchBegun),
	web.Refuse(room.ErrTooManyRoomsAtAddress, http.StatusTooManyRequests, words.TooManyRoomsAtAddress),
	web.Refuse(room.ErrTooManyRooms, http.StatusTooManyRequests, words.TooManyRooms),
	web.Refuse(room.ErrHandicap, http.StatusUnprocessableEntity, words.BadRoomHandicap),
	web.Refuse(web.ErrBadChoice, http.StatusUnprocessableEntity, words.BadSetting),
	web.Refuse(player.ErrNameNotText, http.StatusUnprocessableEntity, words.NameNotText),
	{Err: player.ErrNameTooLong, Status: http.StatusUnprocessableEntity, Say: func(l *words.Language) string {
		return l.NameTooLong(player.MaxName)
	}},
	{Err: room.ErrClock, Status: http.StatusUnprocessableEntity, Say: func(l *words.Language) string {
		return l.BadClock(room.MaxMinutes, room.MaxIncrement, room.MaxDays)
	}},
	{Err: room.ErrOpponentMinutes, Status: http.StatusUnprocessableEntity, Say: func(l *words.Language) string {
		return l.BadOpponentMinutes(room.MaxMinutes)
	}},
	{Err: room.ErrSize, Status: http.StatusUnprocessableEntity, Say: func(l *words.Language) string {
		return l.BadSize(room.MinSize, room.MaxSize)
	}},
}

// withProblems gives an error page to the errors that leave no room to show.
func withProblems(h web.Handler) web.Handler {
	return func(r *web.Request) error {
		err := h(r)
		switch {
		case errors.Is(err, room.ErrNotFound):
			return web.Problem{Status: http.StatusNotFound, Text: words.RoomUnknown}
		case errors.Is(err, room.ErrUnavailable) && r.HTTP().Method == http.MethodPost:
			return web.Problem{Status: http.StatusServiceUnavailable, Text: words.NotDone, Retry: true}
		case errors.Is(err, room.ErrUnavailable):
			return web.Problem{Status: http.StatusServiceUnavailable, Text: words.RoomsAway, Retry: true}
		}
		return err
	}
}
