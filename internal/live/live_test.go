package live

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

var news, sport = Topic{Kind: "news"}, Topic{Kind: "sport"}

// An audience has a subscriber to the news, one to the sport and one to both.
type audience []*Subscription

func newAudience(t *testing.T, h *Hub) audience {
	a := audience{h.Subscribe(news), h.Subscribe(sport), h.Subscribe(news, sport)}
	a.want(t, "at the start", true, true, true)
	return a
}

func (a audience) want(t *testing.T, when string, want ...bool) {
	t.Helper()
	got := make([]bool, len(a))
	for i, s := range a {
		select {
		case <-s.Changed():
			got[i] = true
		default:
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s: signals are %v, want %v", when, got, want)
	}
}

func TestSignalsReachTheirTopicAndMerge(t *testing.T) {
	h := NewHub()
	a := newAudience(t, h)
	h.Signal(news)
	h.Signal(news)
	a.want(t, "after two signals", true, false, true)
	a.want(t, "on a second look", false, false, false)
	a[1].SignalOthers()
	a.want(t, "after a subscriber's own signal", false, false, true)
}

func TestBatchedSignalsComeAtMostOnceAnInterval(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wait := func() {
			time.Sleep(BatchInterval) // on synctest's fake clock
			synctest.Wait()
		}
		h := NewHub()
		a := newAudience(t, h)
		h.SignalBatched(news)
		a.want(t, "on the first change", true, false, true)
		h.SignalBatched(sport)
		a.want(t, "within the interval", false, false, false)
		wait()
		a.want(t, "after the interval", false, true, true)
		wait()
		a.want(t, "after a quiet interval", false, false, false)
		h.SignalBatched(news)
		a.want(t, "on the next change", true, false, true)
	})
}

func TestRetrySignalsOnlyThoseWhoAsked(t *testing.T) {
	h := NewHub()
	a := newAudience(t, h)
	a[0].AwaitRetry()
	h.Retry()
	a.want(t, "after a retry", true, false, false)
	h.Retry()
	a.want(t, "after another", false, false, false)
}

func TestClosedSubscriptionsAreForgotten(t *testing.T) {
	h := NewHub()
	for _, s := range newAudience(t, h) {
		s.AwaitRetry()
		s.Close()
		s.Close()
		s.AwaitRetry()
	}
	if len(h.subscribers) != 0 || len(h.retries) != 0 {
		t.Errorf("the hub still holds %v and %v", h.subscribers, h.retries)
	}
}

func TestACacheLoadsOnceForEachSignal(t *testing.T) {
	h, cache := NewHub(), NewCache[int]()
	a := newAudience(t, h)
	loads := 0
	want := func(when string, s *Subscription, want int, duringLoad func() error) {
		t.Helper()
		got, _ := cache.Get(t.Context(), s, func() (int, error) {
			loads++
			return loads, duringLoad()
		})
		if got != want {
			t.Errorf("%s: got load %d, want %d", when, got, want)
		}
	}
	nothing := func() error { return nil }
	want("at first", a[0], 1, nothing)
	want("for another subscriber", a[1], 1, nothing)
	h.Signal(news)
	want("for one who was not signalled", a[1], 1, nothing)
	want("after a signal", a[0], 2, func() error { h.Signal(news); return nil })
	want("after a signal during the load", a[2], 3, nothing)
	newcomer := h.Subscribe(news)
	want("when the load fails", newcomer, 0, func() error { return errors.New("broken") })
	want("after the failure", newcomer, 5, nothing)
}

func TestASubscriberIsWokenOnceTheSignalCanBeSeen(t *testing.T) {
	h := NewHub()
	a := newAudience(t, h)
	var waiting []int
	a[0].OnChange(func() { waiting = append(waiting, len(a[0].Changed())) })
	h.Signal(sport)
	h.Signal(news)
	a[0].Close()
	h.Signal(news)
	if !slices.Equal(waiting, []int{1}) {
		t.Errorf("at each waking, %v signals waited; want one waking with one", waiting)
	}
}
