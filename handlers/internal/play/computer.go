package play

import (
	"context"
	"errors"
	"fmt"
	"time"

	"hex/bot"
	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/internal/solo"
)

func (g *gameRequest) AwaitsReply() bool { return g.table.ComputerToMove() }

// handicapStoneTime bounds the search for each of the computer's extra stones, so that nine make no long wait.
const handicapStoneTime = 400 * time.Millisecond

func (g *gameRequest) Reply(o *table.Outcome) error {
	if !g.table.ComputerToMove() {
		return solo.ErrStale
	}
	choices, err := search(g, "reply", g.chooseTurn)
	if err != nil {
		return err
	}
	next := g.table
	for _, choice := range choices {
		if next, err = next.Reply(choice.Move, choice.Proved); err != nil {
			return err
		}
	}
	o.NoteChoice(g.say, choices[len(choices)-1])
	g.table = next
	return nil
}

// chooseTurn returns the computer's move, after the extra stones of any handicap that it has.
func (g *gameRequest) chooseTurn() ([]bot.Choice, error) {
	return table.Search(g.r, func(ctx context.Context) (choices []bot.Choice, err error) {
		for t := g.table; t.ComputerToMove(); {
			opts := bot.Options{
				Level: t.Settings.Level, Proved: t.ProvedFrom > 0, Seed: g.Engine.Seed(), Now: g.Engine.Clock,
			}
			if t.Game.HandicapLeft(t.Settings.Handicap) > 1 {
				opts.Time = handicapStoneTime
			}
			choice, err := g.Engine.Pool.Choose(ctx, t.Game.Position(), opts)
			if err != nil {
				return nil, err
			}
			if t, err = t.Reply(choice.Move, choice.Proved); err != nil {
				return nil, err
			}
			choices = append(choices, choice)
		}
		return choices, nil
	})
}

func (g *gameRequest) giveHint() (err error) {
	t := g.table
	if err := t.CheckHint(); err != nil {
		return err
	}
	hint := t.Hint
	if !t.HasHint() {
		verdict, err := search(g, "hint", func() (table.Verdict, error) { return g.Engine.Advise(g.r, t.Game) })
		if err != nil {
			return err
		}
		hint = solo.Hint{
			Move:  verdict.Best,
			Wins:  verdict.Winner == t.Settings.Person(),
			Loses: verdict.Winner == t.Settings.Computer(),
		}
	}
	g.table, err = t.WithHint(hint)
	return err
}

// postAgain means that the browser must send the same form to another address.
type postAgain struct{ address string }

func (postAgain) Error() string { return "the form must be sent again" }

// A searchResult crosses the 307, sealed.
type searchResult[T any] struct {
	Found T
	Busy  bool
}

// search returns what find finds for the table as it stands, or bot.ErrBusy, or postAgain.
//
// A slow answer that set a cookie would bring back a game that another tab has
// ended meanwhile. So after a slow search it sets none, and answers 307 with
// the result sealed in the address. The browser posts the same form again with
// its current cookies, which passes the revision check or not like any other.
func search[T any](g *gameRequest, what string, find func() (T, error)) (T, error) {
	t := g.table
	// Sealed for this very position, so that it is of no use in any other.
	purpose := fmt.Sprintf("%s %s %d %d %v", what, t.Settings.Key(), t.ID, t.Revision, t.Game.LastMove())
	var result searchResult[T]
	if sealed := g.r.Query.Values.Get("reply"); sealed != "" && g.r.Unseal(purpose, sealed, &result) == nil {
		if result.Busy {
			return result.Found, bot.ErrBusy
		}
		return result.Found, nil
	}

	began := g.Now()
	found, err := find()
	result = searchResult[T]{Found: found, Busy: errors.Is(err, bot.ErrBusy)}
	if err != nil && !result.Busy || g.Now().Sub(began) <= web.CookiesStayFresh {
		return found, err
	}
	sealed, err := g.r.Seal(purpose, result)
	if err != nil {
		return found, err
	}
	return found, postAgain{g.address() + "&reply=" + sealed}
}
