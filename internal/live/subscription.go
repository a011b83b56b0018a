package live

import "time"

// A Subscription follows some topics, for one stream or long poll.
type Subscription struct {
	hub     *Hub
	topics  []Topic
	changed chan struct{}

	// Guarded by Hub.mu.
	signalled int64 // Hub.sequence at the latest signal
	wake      func()
	closed    bool
	resting   bool // since Pace last reported true
	skipped   bool // whether Pace has reported false during this rest
}

// Subscribe starts to follow the given topics.
func (h *Hub) Subscribe(topics ...Topic) *Subscription {
	s := &Subscription{hub: h, topics: topics, changed: make(chan struct{}, 1)}
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, topic := range topics {
		if h.subscribers[topic] == nil {
			h.subscribers[topic] = map[*Subscription]bool{}
		}
		h.subscribers[topic][s] = true
	}
	h.signal(s)
	return s
}

// Changed yields after a signal to any of the topics. It also yields once at the
// start, so that nothing is missed between a page and its stream. It is never closed.
func (s *Subscription) Changed() <-chan struct{} { return s.changed }

// OnChange has wake called whenever Changed gets something to yield, for a subscriber
// that does not wait on it. It must not block, nor use the hub.
func (s *Subscription) OnChange(wake func()) {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	s.wake = wake
}

// SignalOthers signals the other subscribers of s's topics.
func (s *Subscription) SignalOthers() {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	for _, topic := range s.topics {
		s.hub.signalTopic(topic, s)
	}
}

// AwaitRetry asks for a signal at the next [Hub.Retry]. It is for a subscriber that could not look.
func (s *Subscription) AwaitRetry() {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	if !s.closed {
		s.hub.retries[s] = true
	}
}

// Pace reports whether costly work is due, and then reports false until the given rest is over.
// If it had to, s is signalled at the end, so that the last change is not missed.
func (s *Subscription) Pace(rest time.Duration) bool {
	h := s.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	if s.skipped = s.resting; s.skipped {
		return false
	}
	s.resting = true
	time.AfterFunc(rest, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if s.resting = false; s.skipped && !s.closed {
			h.signal(s)
		}
	})
	return true
}

// Close ends the subscription. It may be called more than once.
func (s *Subscription) Close() {
	h := s.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	s.closed = true
	delete(h.retries, s)
	for _, topic := range s.topics {
		delete(h.subscribers[topic], s)
		if len(h.subscribers[topic]) == 0 {
			delete(h.subscribers, topic)
		}
	}
}
