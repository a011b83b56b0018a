package play

import (
	"errors"
	"net/http"

	"hex/handlers/internal/web"
	"hex/internal/solo"
	"hex/internal/words"
)

var (
	errGameGone       = errors.New("the game is not in the browser's cookies")
	errGameUnreadable = errors.New("the game's cookie is unreadable")
)

// Refusals are the page's own.
var Refusals = web.Refusals{
	web.Refuse(solo.ErrStale, http.StatusConflict, words.Stale),
	web.Refuse(solo.ErrNotYourTurn, http.StatusConflict, words.NotYourTurn),
	web.Refuse(solo.ErrNotBegun, http.StatusConflict, words.NotBegun),
	web.Refuse(solo.ErrNoHints, http.StatusConflict, words.NoHintHere),
	web.Refuse(errGameGone, http.StatusConflict, words.GameGone),
	web.Refuse(errGameUnreadable, http.StatusConflict, words.GameDamaged),
}
