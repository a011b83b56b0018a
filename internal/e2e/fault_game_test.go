//go:build linux

package e2e

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"time"

	"hex/internal/testkit/webtest"
)

// A faultGame drives both players of one 1+0 game.
type faultGame struct {
	*faultRun
	rng     *rand.Rand
	address string
	players [2]*webtest.Client
	moves   []string         // that were sent until a server answered
	forms   []url.Values     // with which they were sent
	used    [2]time.Duration // by the fair clock
}

// ask sends a request to either server until one answers it. One answer in six to a post is dropped.
func (g *faultGame) ask(ctx context.Context, player int, form url.Values) (*webtest.Page, error) {
	browser, method := *g.players[player], http.MethodGet
	if form != nil {
		browser, method = *browser.AsScript(), http.MethodPost
	}
	for {
		browser.Origin = g.origins[g.rng.IntN(2)] // cookies ignore the port
		page, err := browser.Try(method, g.address, form)
		switch {
		case err != nil || page.Response.StatusCode == http.StatusServiceUnavailable:
		case form != nil && g.rng.IntN(6) == 0:
			g.count("answers-dropped", 1)
		default:
			return page, nil
		}
		if !pause(ctx, retryPause) {
			return nil, ctx.Err()
		}
	}
}

var errOutOfTime = errors.New("lost on time")

// look checks that the room holds exactly the moves that were made.
func (g *faultGame) look(ctx context.Context, player int) (*webtest.Page, error) {
	page, err := g.ask(ctx, player, nil)
	switch {
	case err != nil:
		return nil, err
	case page.Moves() != strings.Join(g.moves, " "):
		return nil, fmt.Errorf("a move was lost or doubled: the room has %q, want %v", page.Moves(), g.moves)
	case strings.Contains(page.Status(), "ran out of time"):
		return nil, errOutOfTime
	}
	return page, nil
}

// move thinks until the fair clock shows the given time, and plays the first empty cell.
func (g *faultGame) move(ctx context.Context, player int, at time.Duration) error {
	page, err := g.look(ctx, player)
	if err != nil {
		return err
	}
	cell := page.FirstEmpty()
	_, form := page.MoveForm(cell)
	for g.clock.now() < at && pause(ctx, retryPause) {
	}
	if ply := len(g.moves); ply >= 2 && g.rng.IntN(4) == 0 {
		// A second try at the player's last turn arrives late. The next look finds it if it counts.
		g.forms[ply-2].Set("cell", "k11")
		g.count("late-repeats", 1)
		if _, err := g.ask(ctx, player, g.forms[ply-2]); err != nil {
			return err
		}
	}
	answer, err := g.ask(ctx, player, form)
	if err != nil {
		return err
	}
	// The repeat of a move whose answer was lost is refused, and its page has the move.
	if answer.Response.StatusCode != http.StatusOK && !strings.HasSuffix(answer.Moves(), cell) {
		_, err := g.look(ctx, player)
		return cmp.Or(err, fmt.Errorf("%s was refused: %s", cell, answer.Status()))
	}
	g.moves, g.forms = append(g.moves, cell), append(g.forms, form)
	g.count("moves", 1)
	return nil
}

// play plays the given number of moves, spreading each player's budget over a whole game.
func (g *faultGame) play(ctx context.Context, plies int) error {
	for ply := range plies {
		player, began := ply%2, g.clock.now()
		movesLeft := time.Duration((faultPlies - ply + 1) / 2)
		thought := max(0, faultBudget-g.used[player]) / movesLeft * between(g.rng, 50, 150) / 100
		err := g.move(ctx, player, began+min(thought, faultBudget-g.used[player]))
		if ply >= 2 { // the first moves are free
			g.used[player] += g.clock.now() - began
		}
		if errors.Is(err, errOutOfTime) {
			g.count("lost-to-outage", 1)
			return fmt.Errorf("%w after using %v", err, g.used[player].Round(time.Second))
		} else if err != nil {
			return err
		}
	}
	_, err := g.look(ctx, 0)
	return err
}

// runOutOfTime is the control: a player who does not move must lose after a fair minute, and not much later.
func (g *faultGame) runOutOfTime(ctx context.Context) error {
	if err := g.play(ctx, 2); err != nil {
		return err
	}
	began, outagesBefore := g.clock.read()
	var err error
	for err == nil && pause(ctx, 2*retryPause) {
		_, err = g.look(ctx, 0)
	}
	if !errors.Is(err, errOutOfTime) {
		return cmp.Or(err, ctx.Err())
	}
	ended, outages := g.clock.read()
	extra := ended - began - faultClock
	g.count("control-extra-s", extra.Seconds())
	if extra < -2*faultSlack {
		g.count("lost-to-outage", 1)
	}
	if extra < -2*faultSlack || extra > time.Duration(outages-outagesBefore+1)*faultSlack {
		return fmt.Errorf("a control ran out of time after %v", (ended - began).Round(time.Second/10))
	}
	return nil
}
