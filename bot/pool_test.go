package bot_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"hex/bot"
	"hex/internal/hextest"
)

func TestPoolBoundsRunningAndWaitingSearches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, pos := bot.NewPool(1, 1), hextest.Game(t, 7, "d4").Position()
		release := make(chan struct{})
		heldClock := func() time.Time { <-release; return time.Time{} }
		search := func(ctx context.Context, now func() time.Time) chan error {
			done := make(chan error, 1)
			go func() {
				_, err := pool.Choose(ctx, pos, bot.Options{Level: bot.Medium, Now: now})
				done <- err
			}()
			synctest.Wait()
			return done
		}

		running := search(t.Context(), heldClock)
		ctx, cancel := context.WithCancel(t.Context())
		waiting := search(ctx, nil)
		if len(waiting) != 0 {
			t.Fatal("a second search ran beside the first")
		}
		if err := <-search(t.Context(), nil); !errors.Is(err, bot.ErrBusy) {
			t.Errorf("with the queue full: %v", err)
		}
		cancel()
		if err := <-waiting; !errors.Is(err, context.Canceled) {
			t.Errorf("a cancelled wait: %v", err)
		}
		next := search(t.Context(), nil)
		close(release)
		if err := errors.Join(<-running, <-next); err != nil {
			t.Errorf("once there was room: %v", err)
		}
	})
}

func TestProofsYieldToMoves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, pos := bot.NewPool(1, 2), hextest.Game(t, 3, "b2").Position()
		release, order := make(chan struct{}), make(chan string, 4)
		start := func(name string, search func(now func() time.Time) error) {
			go func() {
				if err := search(func() time.Time { <-release; return time.Time{} }); err != nil {
					name = err.Error()
				}
				order <- name
			}()
			synctest.Wait()
		}
		prove := func(now func() time.Time) error {
			_, err := pool.Solve(t.Context(), pos, bot.SolveOptions{Now: now, Positions: 1})
			return err
		}
		start("proof", prove)
		start("later proof", prove)
		start("later proof", prove)
		if err := prove(nil); !errors.Is(err, bot.ErrBusy) {
			t.Errorf("a fourth proof: %v", err)
		}
		var doneBeforeMove int
		start("move", func(func() time.Time) error {
			_, err := pool.Choose(t.Context(), pos, bot.Options{Level: bot.Medium, Now: func() time.Time {
				synctest.Wait()
				doneBeforeMove = len(order)
				return time.Time{}
			}})
			return err
		})
		close(release)
		time.Sleep(time.Second) // of the bubble's clock, which moves once all have ended
		if doneBeforeMove != 1 || len(order) != 4 {
			t.Errorf("%d searches ended before the move, of %d", doneBeforeMove, len(order))
		}
	})
}
