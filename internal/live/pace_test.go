package live_test

import (
	"testing"
	"testing/synctest"
	"time"

	"hex/internal/live"
)

func TestAPacedSubscriberSkipsABurstAndIsSignalledAfterIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := live.NewHub().Subscribe()
		<-s.Changed()
		signalledAfterRest := func() bool {
			time.Sleep(time.Second)
			synctest.Wait()
			return len(s.Changed()) > 0
		}
		if !s.Pace(time.Second) || signalledAfterRest() {
			t.Fatal("a single change was held back, or signalled again")
		}
		if !s.Pace(time.Second) || s.Pace(time.Second) || s.Pace(time.Second) {
			t.Fatal("not just the first of a burst was due")
		}
		if !signalledAfterRest() || !s.Pace(time.Second) {
			t.Error("the last of a burst was missed")
		}
	})
}
