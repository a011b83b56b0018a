package study

import (
	"errors"
	"net/http"

	"hex/handlers/internal/web"
	"hex/internal/study"
	"hex/internal/words"
)

var (
	errComputersTurn = errors.New("the computer is to move")
	errNotInReview   = errors.New("the action belongs to a game, not a review")
	errNoEngine      = errors.New("the engine is off while an online game goes on")
	errBadLine       = errors.New("the line cannot be played from here")
)

// Refusals are the page's own.
var Refusals = web.Refusals{
	web.Refuse(errComputersTurn, http.StatusConflict, words.NotYourTurn),
	web.Refuse(errNotInReview, http.StatusUnprocessableEntity, words.NotInReview),
	web.Refuse(errNoEngine, http.StatusForbidden, words.NoEngineHere),
	web.Refuse(errBadLine, http.StatusConflict, words.BadLine),

	web.Refuse(study.ErrAtStart, http.StatusConflict, words.AtStart),
	web.Refuse(study.ErrAtEnd, http.StatusConflict, words.AtEnd),
	web.Refuse(study.ErrNoSuchPly, http.StatusUnprocessableEntity, words.NoSuchMove),
	web.Refuse(study.ErrNoSuchPlace, http.StatusConflict, words.NoSuchPlace),
	web.Refuse(study.ErrNoVariation, http.StatusConflict, words.NoVariation),
	web.Refuse(study.ErrMainLine, http.StatusConflict, words.MainLineAlready),
	web.Refuse(study.ErrNothingToUndo, http.StatusConflict, words.NoEditToUndo),
	tooLong(study.ErrLongComment, study.MaxComment),
	tooLong(study.ErrLongLabel, study.MaxLabel),
	tooLong(study.ErrLongTitle, study.MaxTitle),

	web.Refuse(study.ErrNotOwner, http.StatusForbidden, words.NotYourStudy),
	web.Refuse(study.ErrStale, http.StatusConflict, words.StudyChanged),
	web.Refuse(study.ErrUnavailable, http.StatusServiceUnavailable, words.StudyNotSaved),
	web.Refuse(study.ErrTooManyAtAddress, http.StatusTooManyRequests, words.TooManyStudiesAtAddress),
	{Err: study.ErrTooMany, Status: http.StatusTooManyRequests, Say: func(l *words.Language) string {
		return l.TooManyStudies(study.PerPlayer)
	}},
	{Err: study.ErrTooLarge, Status: http.StatusUnprocessableEntity, Say: func(l *words.Language) string {
		return l.StudyTooLarge(study.MaxNodes, study.MaxDepth, study.MaxBytes)
	}},
}

func tooLong(err error, most int) web.Refusal {
	say := func(l *words.Language) string { return l.TextTooLong(most) }
	return web.Refusal{Err: err, Status: http.StatusUnprocessableEntity, Say: say}
}
