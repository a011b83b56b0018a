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
	{command.ErrUnreadable, http.StatusUnprocessableEntity, english.Text(words.NotUnderstood)},
	{hexgame.ErrGameOver, http.StatusConflict, english.Text(words.GameOver)},
	{hexgame.ErrNoSwap, http.StatusConflict, english.Text(words.NoSwap)},
	{hexgame.ErrNoMoves, http.StatusConflict, english.Text(words.NothingToUndo)},
	{bot.ErrBusy, http.StatusServiceUnavailable, english.Text(words.ComputerBusy)},

	{solo.ErrStale, http.StatusConflict, english.Text(words.Stale)},
	{solo.ErrNotYourTurn, http.StatusConflict, english.Text(words.NotYourTurn)},
	{solo.ErrNotBegun, http.StatusConflict, english.Text(words.NotBegun)},
	{solo.ErrNoHints, http.StatusConflict, english.Text(words.NoHintHere)},
	{errGameGone, http.StatusConflict, english.Text(words.GameGone)},
	{errGameDamaged, http.StatusConflict, english.Text(words.GameDamaged)},

	{review.ErrAtStart, http.StatusConflict, english.Text(words.AtStart)},
	{review.ErrAway, http.StatusConflict, english.Text(words.AtEndOfLine)},
	{review.ErrAtEnd, http.StatusConflict, english.Text(words.AtEnd)},
	{review.ErrNoSuchPly, http.StatusUnprocessableEntity, english.Text(words.NoSuchMove)},
	{errComputersTurn, http.StatusConflict, english.Text(words.NotYourTurn)},
	{errNotInReview, http.StatusUnprocessableEntity, english.Text(words.NotInReview)},

	{learn.ErrNotYourTurn, http.StatusConflict, english.Text(words.NotYourTurn)},
	{learn.ErrSolved, http.StatusConflict, english.Text(words.AlreadySolved)},
	{learn.ErrYourTurn, http.StatusConflict, english.Text(words.YoursToPlay)},
	{learn.ErrLost, http.StatusConflict, english.Text(words.NoWinningMove)},
	{learn.ErrUnproved, http.StatusConflict, english.Text(words.NoProvedHint)},
	{errNotInExercise, http.StatusUnprocessableEntity, english.Text(words.NotInExercise)},

	{room.ErrStale, http.StatusConflict, english.Text(words.Stale)},
	{room.ErrNotYourTurn, http.StatusConflict, english.Text(words.NotYourTurn)},
	{room.ErrAction, http.StatusUnprocessableEntity, english.Text(words.NotUnderstood)},
	{room.ErrNotSeated, http.StatusForbidden, english.Text(words.NotSeated)},
	{room.ErrNoPlayer, http.StatusForbidden, english.Text(words.NeedsCookies)},
	{room.ErrSecret, http.StatusForbidden, english.Text(words.SeatLinkUsed)},
	{room.ErrSeated, http.StatusConflict, english.Text(words.AlreadySeated)},
	{room.ErrFull, http.StatusConflict, english.Text(words.RoomFull)},
	{room.ErrExpired, http.StatusConflict, english.Text(words.RoomExpired)},
	{room.ErrClosed, http.StatusConflict, english.Text(words.RoomClosed)},
	{room.ErrNotStarted, http.StatusConflict, english.Text(words.NotStarted)},
	{room.ErrStarted, http.StatusConflict, english.Text(words.AlreadyStarted)},
	{room.ErrOfferPending, http.StatusConflict, english.Text(words.OfferPending)},
	{room.ErrNoOffer, http.StatusConflict, english.Text(words.NoOffer)},
	{room.ErrAskedEnough, http.StatusConflict, english.Text(words.AskedEnough)},
	{room.ErrRematched, http.StatusConflict, english.Text(words.RematchBegun)},
	{players.ErrNameTooLong, http.StatusUnprocessableEntity, english.NameTooLong(players.MaxName)},
	{players.ErrNameNotText, http.StatusUnprocessableEntity, english.Text(words.NameNotText)},
	{room.ErrClock, http.StatusUnprocessableEntity, english.BadClock(room.MaxMinutes, room.MaxIncrement, room.MaxDays)},
	{room.ErrSize, http.StatusUnprocessableEntity, english.BadSize(room.MinSize, room.MaxSize)},
	{room.ErrTooManyRooms, http.StatusTooManyRequests, english.Text(words.TooManyRooms)},
	{room.ErrUnavailable, http.StatusServiceUnavailable, english.Sentence(english.Problem(words.NotDone))},
	{errSetting, http.StatusUnprocessableEntity, english.Text(words.BadSetting)},
	{errNothingToImport, http.StatusUnprocessableEntity, english.Text(words.NothingToImport)},
	{errImportBusy, http.StatusServiceUnavailable, english.Text(words.ImportBusy)},
}

// refusal turns the reason for which an action changed nothing into a status
// and a sentence. The status is 0 if err is a failure rather than a refusal.
func refusal(err error, say words.Voice, pos hexgame.Position, cell hexgame.Cell) (status int, sentence string) {
	switch {
	case errors.Is(err, hexgame.ErrOccupied):
		return http.StatusConflict, say.Occupied(cell, pos.At(cell))
	case errors.Is(err, hexgame.ErrOffBoard):
		return http.StatusUnprocessableEntity, english.OffBoard(pos.Size())
	}
	for _, r := range refusals {
		if errors.Is(err, r.err) {
			return r.status, r.sentence
		}
	}
	return 0, ""
}

var problems = map[int]words.Problem{
	http.StatusBadRequest:            english.Problem(words.BadForm),
	http.StatusForbidden:             english.Problem(words.ForeignForm),
	http.StatusNotFound:              english.Problem(words.PageNotFound),
	http.StatusMethodNotAllowed:      english.Problem(words.WrongMethod),
	http.StatusRequestTimeout:        english.Problem(words.SlowForm),
	http.StatusRequestEntityTooLarge: english.Problem(words.LongForm),
	http.StatusRequestURITooLong:     english.Problem(words.LongAddress),
	http.StatusTooManyRequests:       english.Problem(words.TooFast),
}

func problemFor(err error) (int, words.Problem) {
	if httpErr, ok := errors.AsType[*echo.HTTPError](err); ok {
		if problem, ok := problems[httpErr.Code]; ok {
			return httpErr.Code, problem
		}
	}
	switch {
	case errors.Is(err, errNoExercise):
		return http.StatusNotFound, english.Problem(words.ExerciseUnknown)
	case errors.Is(err, room.ErrNotFound):
		return http.StatusNotFound, english.Problem(words.RoomUnknown)
	case errors.Is(err, room.ErrUnavailable):
		return http.StatusServiceUnavailable, english.Problem(words.RoomsAway)
	case errors.Is(err, errTooManyStreams):
		return http.StatusTooManyRequests, english.Problem(words.TooManyTabs)
	case errors.Is(err, errServerFull):
		return http.StatusServiceUnavailable, english.Problem(words.ServerFull)
	}
	return http.StatusInternalServerError, english.Problem(words.ServerFault)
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
			page.Problem = english.Problem(words.NotDone)
		}
	}
	if err := renderEither(c, status, page, views.Error, views.ErrorFragments); err != nil {
		s.Logger.Error("cannot show the error page", "error", err)
	}
}
