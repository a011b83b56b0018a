package handlers

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/solo"
	"hex/internal/words"
)

const (
	// freshCookies is how long a request's cookies are taken to be the browser's
	// current ones: less time than anybody needs to act in another tab.
	freshCookies = 100 * time.Millisecond
	// replyPatience is above the pool's longest wait and a search, and under the script's patience.
	replyPatience = 18 * time.Second
	noReply       = "busy"
)

// A detour means that the request must come again, at another address.
type detour struct{ address string }

func (detour) Error() string { return "the request must be sent again" }

// reply returns t after the computer's move, or t itself with an error.
func (s *server) reply(c echo.Context, at *sitting, t solo.Table, o *outcome) (solo.Table, error) {
	found, err := s.searchFor(c, at, t, "reply", func(ctx context.Context) (string, error) {
		choice, err := s.choose(ctx, t.Game, bot.Options{Level: t.Settings.Level, Proved: t.ProvedFrom > 0})
		return fmt.Sprint(choice.Move, " ", choice.Hurried, " ", choice.Proved), err
	})
	if err != nil {
		return t, err
	}
	var name string
	var hurried, proved bool
	if _, err := fmt.Sscan(found, &name, &hurried, &proved); err != nil {
		return t, err
	}
	move, err := hexgame.ParseMove(name)
	if err != nil {
		return t, err
	}
	if hurried {
		o.note = english.Text(words.ComputerHurried)
	}
	return t.Reply(move, proved)
}

func (s *server) choose(ctx context.Context, game hexgame.Game, opts bot.Options) (bot.Choice, error) {
	opts.Seed, opts.Now = s.Random(), s.SearchClock
	return s.Pool.Choose(ctx, game.Position(), opts)
}

func (s *server) giveHint(c echo.Context, at *sitting, o outcome) error {
	t := at.table
	if err := t.CheckHint(); err != nil {
		return err
	}
	hint := t.Hint
	if !t.HasHint() {
		found, err := s.searchFor(c, at, t, "hint", func(ctx context.Context) (string, error) {
			verdict, err := s.analyst.Advise(ctx, t.Game)
			return fmt.Sprint(verdict.Best, " ", verdict.Winner), err
		})
		if err != nil {
			return err
		}
		move, winner, _ := strings.Cut(found, " ")
		hint.Wins, hint.Loses = winner == t.Settings.Person().String(), winner == t.Settings.Computer().String()
		if hint.Move, err = hexgame.ParseMove(move); err != nil {
			return err
		}
	}
	next, err := t.WithHint(hint)
	if err != nil {
		return err
	}
	return s.commit(c, at, next, o)
}

// searchFor returns what a search of t finds, or bot.ErrBusy, or a detour.
//
// A slow answer that set a cookie would bring back a game that another tab has
// ended meanwhile. So after a slow search it sets none, and answers 307 with
// the result sealed in the address. The browser posts the same form again with
// its current cookies, which passes the revision check or not like any other.
func (s *server) searchFor(c echo.Context, at *sitting, t solo.Table, what string, search func(context.Context) (string, error)) (string, error) {
	// Sealed for this very position, so that it is of no use in any other.
	purpose := fmt.Sprintf("%s %s %d %d %v", what, t.Settings.Key(), t.ID, t.Revision, t.Game.LastMove())
	found, err := s.cookies.unseal(purpose, c.QueryParam("reply"))
	if err != nil {
		began := s.Now()
		if found, err = patiently(c, search); errors.Is(err, bot.ErrBusy) {
			found = noReply
		} else if err != nil {
			return "", err
		}
		if s.Now().Sub(began) > freshCookies {
			sealed, err := s.cookies.seal(purpose, found)
			if err != nil {
				return "", err
			}
			return "", detour{at.address() + "&reply=" + sealed}
		}
	}
	if found == noReply {
		return "", bot.ErrBusy
	}
	return found, nil
}

// patiently runs a search, and takes one that drags on as bot.ErrBusy.
func patiently[T any](c echo.Context, search func(context.Context) (T, error)) (T, error) {
	ctx, cancel := context.WithTimeout(c.Request().Context(), replyPatience)
	defer cancel()
	found, err := search(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		err = bot.ErrBusy
	}
	return found, err
}
