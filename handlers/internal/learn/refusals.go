package learn

import (
	"errors"
	"net/http"

	"hex/handlers/internal/web"
	"hex/internal/learn"
	"hex/internal/words"
)

var (
	errNotInExercise = errors.New("the action belongs to a game, not a lesson or a puzzle")
	errNoExercise    = web.Problem{Status: http.StatusNotFound, Text: words.ExerciseUnknown}
	errNoMistake     = web.Problem{Status: http.StatusNotFound, Text: words.MistakeUnknown}
	errGamesAway     = web.Problem{Status: http.StatusServiceUnavailable, Text: words.MistakeAway, Retry: true}
	errSolverBusy    = web.Problem{Status: http.StatusServiceUnavailable, Text: words.MistakeMustWait, Retry: true}
)

// Refusals are the page's own.
var Refusals = web.Refusals{
	web.Refuse(learn.ErrNotYourTurn, http.StatusConflict, words.NotYourTurn),
	web.Refuse(learn.ErrSolved, http.StatusConflict, words.AlreadySolved),
	web.Refuse(learn.ErrYourTurn, http.StatusConflict, words.YoursToPlay),
	web.Refuse(learn.ErrLost, http.StatusConflict, words.NoWinningMove),
	web.Refuse(learn.ErrUnproved, http.StatusConflict, words.NoProvedHint),
	web.Refuse(errNotInExercise, http.StatusUnprocessableEntity, words.NotInExercise),
}
