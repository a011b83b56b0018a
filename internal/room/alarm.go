package room

import (
	"context"
	"time"
)

// WakeAt has Changed yield at the given time, for a page that changes with time alone. The zero time does nothing.
// Changed may yield sooner, and the alarm is then forgotten, so set it again after each look.
func (w *Watch) WakeAt(t time.Time) {
	if !t.IsZero() {
		w.service.cache.setAlarm(w.entry.id, t)
	}
}

// setAlarm keeps only a room's earliest alarm, since that wakes all of its watchers.
func (c *roomCache) setAlarm(id ID, t time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if earliest, set := c.alarms[id]; !set || t.Before(earliest) {
		c.alarms[id] = t
	}
}

// ringAlarms signals the rooms whose alarm is due.
func (s *Service) ringAlarms(context.Context) error {
	c, now := s.cache, s.Now()
	c.mu.Lock()
	defer c.mu.Unlock()
	for id, t := range c.alarms {
		if !now.Before(t) {
			delete(c.alarms, id)
			c.hub.Signal(roomTopic(id))
		}
	}
	return nil
}
