// Package live tells the open pages of one server to look again, by topic.
//
// A signal carries no data, and signals that wait for the same subscriber merge
// into one. So a slow subscriber delays nobody and needs no queue.
package live

import (
	"sync"
	"time"
)

// A Topic is something that can be followed, such as {"room", id}.
type Topic struct {
	Kind, ID string
}

// BatchInterval is the least time between two batches of [Hub.SignalBatched].
const BatchInterval = time.Second

// A Hub passes signals to subscriptions. It is safe for concurrent use.
type Hub struct {
	mu          sync.Mutex
	subscribers map[Topic]map[*Subscription]bool
	retries     map[*Subscription]bool
	sequence    int64 // rises with every signal, so that a Cache can tell which came first

	batch   map[Topic]bool
	holding bool // whether a timer is set to send the batch
}

// NewHub returns a hub with no subscriptions.
func NewHub() *Hub {
	return &Hub{
		subscribers: map[Topic]map[*Subscription]bool{},
		retries:     map[*Subscription]bool{},
		batch:       map[Topic]bool{},
	}
}

// Signal tells the subscribers of a topic to look again now.
func (h *Hub) Signal(topic Topic) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.signalTopic(topic, nil)
}

// SignalBatched is Signal for topics that change often. The first signal goes
// out at once. Those that follow within BatchInterval go out together at its end.
func (h *Hub) SignalBatched(topics ...Topic) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, topic := range topics {
		if h.subscribers[topic] != nil {
			h.batch[topic] = true
		}
	}
	if !h.holding {
		h.sendBatch()
	}
}

func (h *Hub) sendBatch() {
	h.holding = len(h.batch) > 0
	if !h.holding {
		return
	}
	for topic := range h.batch {
		h.signalTopic(topic, nil)
	}
	clear(h.batch)
	time.AfterFunc(BatchInterval, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.sendBatch()
	})
}

// Retry signals each subscription that has called [Subscription.AwaitRetry] since the last Retry.
func (h *Hub) Retry() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for s := range h.retries {
		h.signal(s)
	}
	clear(h.retries)
}

func (h *Hub) signalTopic(topic Topic, except *Subscription) {
	for s := range h.subscribers[topic] {
		if s != except {
			h.signal(s)
		}
	}
}

func (h *Hub) signal(s *Subscription) {
	h.sequence++
	s.signalled = h.sequence
	select {
	case s.changed <- struct{}{}:
		if s.wake != nil {
			s.wake()
		}
	default:
	}
}
