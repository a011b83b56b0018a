package handlers

import (
	"context"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/learn"
	players "hex/internal/player"
	"hex/internal/review"
	"hex/internal/room"
	"hex/internal/solo"
	"hex/internal/words"
	"hex/views"
)

var (
	errGameGone      = errors.New("the game is not in the browser's cookies")
	errGameDamaged   = errors.New("the game's cookie is unreadable")
	errComputersTurn = errors.New("the computer is to move")
	errNotInReview   = errors.New("the action belongs to a game, not a review")
	errSetting       = errors.New("a field has a value that its menu does not offer")
)

var refusals = []struct {
	err      error
	status   int
	sentence string
}{
	{command.ErrUnreadable, http.StatusUnprocessableEntity, words.NotUnderstood},
	{hexgame.ErrGameOver, http.StatusConflict, words.GameOver},
	{hexgame.ErrNoSwap, http.StatusConflict, words.NoSwap},
	{hexgame.ErrNoMoves, http.StatusConflict, words.NothingToUndo},
	{bot.ErrBusy, http.StatusServiceUnavailable, words.ComputerBusy},

	{solo.ErrStale, http.StatusConflict, words.Stale},
	{solo.ErrNotYourTurn, http.StatusConflict, words.NotYourTurn},
	{solo.ErrNotBegun, http.StatusConflict, words.NotBegun},
	{solo.ErrNoHints, http.StatusConflict, words.NoHintHere},
	{errGameGone, http.StatusConflict, words.GameGone},
	{errGameDamaged, http.StatusConflict, words.GameDamaged},

	{review.ErrAtStart, http.StatusConflict, words.AtStart},
	{review.ErrAway, http.StatusConflict, words.AtEndOfLine},
	{review.ErrAtEnd, http.StatusConflict, words.AtEnd},
	{review.ErrNoSuchPly, http.StatusUnprocessableEntity, words.NoSuchMove},
	{errComputersTurn, http.StatusConflict, words.NotYourTurn},
	{errNotInReview, http.StatusUnprocessableEntity, words.NotInReview},

	{learn.ErrNotYourTurn, http.StatusConflict, words.NotYourTurn},
	{learn.ErrSolved, http.StatusConflict, words.AlreadySolved},
	{learn.ErrYourTurn, http.StatusConflict, words.YoursToPlay},
	{learn.ErrLost, http.StatusConflict, words.NoWinningMove},
	{learn.ErrUnproved, http.StatusConflict, words.NoProvedHint},
	{errNotInExercise, http.StatusUnprocessableEntity, words.NotInExercise},

	{room.ErrStale, http.StatusConflict, words.Stale},
	{room.ErrNotYourTurn, http.StatusConflict, words.NotYourTurn},
	{room.ErrAction, http.StatusUnprocessableEntity, words.NotUnderstood},
	{room.ErrNotSeated, http.StatusForbidden, words.NotSeated},
	{room.ErrNoPlayer, http.StatusForbidden, words.NeedsCookies},
	{room.ErrSecret, http.StatusForbidden, words.SeatLinkUsed},
	{room.ErrSeated, http.StatusConflict, words.AlreadySeated},
	{room.ErrFull, http.StatusConflict, words.RoomFull},
	{room.ErrExpired, http.StatusConflict, words.RoomExpired},
	{room.ErrClosed, http.StatusConflict, words.RoomClosed},
	{room.ErrNotStarted, http.StatusConflict, words.NotStarted},
	{room.ErrStarted, http.StatusConflict, words.AlreadyStarted},
	{room.ErrOfferPending, http.StatusConflict, words.OfferPending},
	{room.ErrNoOffer, http.StatusConflict, words.NoOffer},
	{room.ErrAskedEnough, http.StatusConflict, words.AskedEnough},
	{room.ErrRematched, http.StatusConflict, words.RematchBegun},
	{players.ErrNameTooLong, http.StatusUnprocessableEntity, words.NameTooLong(players.MaxName)},
	{players.ErrNameNotText, http.StatusUnprocessableEntity, words.NameNotText},
	{room.ErrClock, http.StatusUnprocessableEntity, words.BadClock(room.MaxMinutes, room.MaxIncrement, room.MaxDays)},
	{room.ErrSize, http.StatusUnprocessableEntity, words.BadSize(room.MinSize, room.MaxSize)},
	{room.ErrTooManyRooms, http.StatusTooManyRequests, words.TooManyRooms},
	{room.ErrUnavailable, http.StatusServiceUnavailable, words.NotDone.Sentence()},
	{errSetting, http.StatusUnprocessableEntity, words.BadSetting},
	{errNothingToImport, http.StatusUnprocessableEntity, words.NothingToImport},
	{errImportBusy, http.StatusServiceUnavailable, words.ImportBusy},
}

// refusal turns the reason for which an action changed nothing into a status
// and a sentence. The status is 0 if err is a failure rather than a refusal.
func refusal(err error, say words.Voice, pos hexgame.Position, cell hexgame.Cell) (status int, sentence string) {
	switch {
	case errors.Is(err, hexgame.ErrOccupied):
		return http.StatusConflict, say.Occupied(cell, pos.At(cell))
	case errors.Is(err, hexgame.ErrOffBoard):
		return http.StatusUnprocessableEntity, words.OffBoard(pos.Size())
	}
	for _, r := range refusals {
		if errors.Is(err, r.err) {
			return r.status, r.sentence
		}
	}
	return 0, ""
}

var problems = map[int]words.Problem{
	http.StatusBadRequest:            words.BadForm,
	http.StatusForbidden:             words.ForeignForm,
	http.StatusNotFound:              words.PageNotFound,
	http.StatusMethodNotAllowed:      words.WrongMethod,
	http.StatusRequestTimeout:        words.SlowForm,
	http.StatusRequestEntityTooLarge: words.LongForm,
	http.StatusRequestURITooLong:     words.LongAddress,
	http.StatusTooManyRequests:       words.TooFast,
}

func problemFor(err error) (int, words.Problem) {
	if httpErr, ok := errors.AsType[*echo.HTTPError](err); ok {
		if problem, ok := problems[httpErr.Code]; ok {
			return httpErr.Code, problem
		}
	}
	switch {
	case errors.Is(err, errNoExercise):
		return http.StatusNotFound, words.ExerciseUnknown
	case errors.Is(err, room.ErrNotFound):
		return http.StatusNotFound, words.RoomUnknown
	case errors.Is(err, room.ErrUnavailable):
		return http.StatusServiceUnavailable, words.RoomsAway
	case errors.Is(err, errTooManyStreams):
		return http.StatusTooManyRequests, words.TooManyTabs
	case errors.Is(err, errServerFull):
		return http.StatusServiceUnavailable, words.ServerFull
	}
	return http.StatusInternalServerError, words.ServerFault
}

// showError answers whatever a handler could not. Failures are logged here, once, and kept off the page.
func (s *server) showError(err error, c echo.Context) {
	status, problem := problemFor(err)
	// A read that times out ends the context too, though the client may still listen.
	if errors.Is(c.Request().Context().Err(), context.Canceled) && status != http.StatusRequestTimeout {
		return // nobody is left to tell
	}
	if status == http.StatusInternalServerError {
		// The route, not the address, which may be a private invitation.
		s.Logger.Error("request failed", "method", c.Request().Method, "route", c.Path(), "error", err)
	}
	if c.Response().Committed {
		return
	}
	page := views.ErrorPage{Frame: s.preferences(c).frame(problem.Title, ""), Problem: problem}
	if errors.Is(err, room.ErrUnavailable) {
		page.Retry = c.Request().URL.RequestURI() // a post goes to the address of its own page
		if c.Request().Method == http.MethodPost {
			page.Problem = words.NotDone
		}
	}
	if err := renderEither(c, status, page, views.Error, views.ErrorFragments); err != nil {
		s.Logger.Error("cannot show the error page", "error", err)
	}
}
