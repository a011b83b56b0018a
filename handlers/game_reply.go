package handlers

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/labstack/echo/v4"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/solo"
)

const (
	// freshCookies is how long a request's cookies are taken to be the browser's
	// current ones: less time than anybody needs to act in another tab.
	freshCookies = 100 * time.Millisecond
	// replyPatience bounds the wait for a place in the pool, and the search.
	replyPatience = 10 * time.Second
	noReply       = "busy"
)

// A detour means that the request must come again, at another address.
type detour struct{ address string }

func (detour) Error() string { return "the request must be sent again" }

// reply returns t after the computer's move, or t itself with an error.
//
// A slow answer that set a cookie would bring back a game that another tab has
// ended meanwhile. So after a slow search it sets none, and answers 307 with
// the move sealed in the address. The browser posts the same form again with
// its current cookies, which passes the revision check or not like any other.
func (s *server) reply(c echo.Context, at *sitting, t solo.Table) (solo.Table, error) {
	// Sealed for this very position, so that it is of no use in any other.
	purpose := fmt.Sprintf("reply %s %d %d %v", t.Settings.Key(), t.ID, t.Revision, t.Game.LastMove())
	found, err := s.cookies.unseal(purpose, c.QueryParam("reply"))
	if err != nil {
		began := s.Now()
		if found, err = s.search(c.Request().Context(), t); err != nil {
			return t, err
		}
		if s.Now().Sub(began) > freshCookies {
			sealed, err := s.cookies.seal(purpose, found)
			if err != nil {
				return t, err
			}
			return t, detour{at.address() + "&reply=" + sealed}
		}
	}
	if found == noReply {
		return t, bot.ErrBusy
	}
	move, err := hexgame.ParseMove(found)
	if err != nil {
		return t, err
	}
	return t.Reply(move)
}

// search returns the name of the computer's move, or noReply.
func (s *server) search(request context.Context, t solo.Table) (string, error) {
	ctx, cancel := context.WithTimeout(request, replyPatience)
	defer cancel()
	choice, err := s.Pool.Choose(ctx, t.Game.Position(), bot.Options{Level: t.Settings.Level, Seed: s.Random()})
	if errors.Is(err, bot.ErrBusy) || errors.Is(err, context.DeadlineExceeded) {
		return noReply, nil
	}
	return choice.Move.String(), err
}
