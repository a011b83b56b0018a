package study

import (
	"errors"
	"net/http"

	"hex/handlers/internal/web"
	"hex/internal/review"
	"hex/internal/words"
)

var (
	errComputersTurn = errors.New("the computer is to move")
	errNotInReview   = errors.New("the action belongs to a game, not a review")
)

// Refusals are the page's own.
var Refusals = web.Refusals{
	web.Refuse(review.ErrAtStart, http.StatusConflict, words.AtStart),
	web.Refuse(review.ErrAway, http.StatusConflict, words.AtEndOfLine),
	web.Refuse(review.ErrAtEnd, http.StatusConflict, words.AtEnd),
	web.Refuse(review.ErrNoSuchPly, http.StatusUnprocessableEntity, words.NoSuchMove),
	web.Refuse(errComputersTurn, http.StatusConflict, words.NotYourTurn),
	web.Refuse(errNotInReview, http.StatusUnprocessableEntity, words.NotInReview),
}
