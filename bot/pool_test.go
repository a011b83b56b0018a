package bot_test

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"hex/bot"
	"hex/internal/testkit/hextest"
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
		if running, waiting := pool.Load(); running != 1 || waiting != 1 {
			t.Errorf("the load is %d running and %d waiting", running, waiting)
		}
		cancel()
		if err := <-waiting; !errors.Is(err, context.Canceled) {
			t.Errorf("a cancelled wait: %v", err)
		}
		if err := <-search(t.Context(), nil); !errors.Is(err, bot.ErrBusy) { // the bubble's clock jumps ahead
			t.Errorf("a long wait: %v", err)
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
		release, began := make(chan struct{}), make(chan string, 4)
		// A search first reads its clock when it has a worker.
		clock := func(name string) func() time.Time {
			return sync.OnceValue(func() time.Time { began <- name; <-release; return time.Time{} })
		}
		for range 3 {
			go pool.Solve(t.Context(), pos, bot.SolveOptions{Now: clock("proof")})
			synctest.Wait()
		}
		if _, err := pool.Solve(t.Context(), pos, bot.SolveOptions{}); !errors.Is(err, bot.ErrBusy) {
			t.Errorf("a fourth proof: %v", err)
		}
		go pool.Choose(t.Context(), pos, bot.Options{Level: bot.Medium, Now: clock("move")})
		synctest.Wait()
		close(release)
		got := [...]string{<-began, <-began, <-began, <-began}
		if got != [...]string{"proof", "move", "proof", "proof"} {
			t.Errorf("the searches ran in the order %v", got)
		}
	})
}

func TestPoolLetsQuickLevelsPassTheQueueForMaster(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, pos := bot.NewPool(1, 2), hextest.Game(t, 3, "b2").Position()
		release, began := make(chan struct{}), make(chan bot.Level, 4)
		for _, level := range []bot.Level{bot.Master, bot.Master, bot.Master, bot.Easy} {
			clock := sync.OnceValue(func() time.Time { began <- level; <-release; return time.Time{} })
			go pool.Choose(t.Context(), pos, bot.Options{Level: level, Now: clock})
			synctest.Wait()
		}
		close(release)
		if got := [...]bot.Level{<-began, <-began, <-began, <-began}; got[1] != bot.Easy {
			t.Errorf("the searches ran in the order %v", got)
		}
	})
}
