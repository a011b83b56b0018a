package rooms

import (
	"bytes"
	"context"
	"sync"
	"time"

	"github.com/a-h/templ"
	lru "github.com/hashicorp/golang-lru/v2"

	"hex/hexgame"
	"hex/internal/look"
	"hex/internal/room"
	"hex/internal/words"
	"hex/views"
)

// An event is a patch, and what a page shows after it.
type event struct {
	text  []byte
	shown views.Shown
}

func newEvent(patch templ.Component, shown views.Shown) (event, error) {
	buffer := templ.GetBuffer()
	defer templ.ReleaseBuffer(buffer)
	err := patch.Render(context.Background(), buffer) // not a request's context, as others may share the result
	return event{bytes.Clone(buffer.Bytes()), shown}, err
}

// A watcherKey is all that a watcher's next event depends on.
type watcherKey struct {
	id       room.ID
	from, to int64
	present  room.BySide[bool]
	shown    views.Shown
	// moment keeps the clocks right to within clockStep.
	moment   time.Time
	language *words.Language
	look     look.Look
	labels   words.Labels
	confirm  string
	explain  bool
}

const clockStep = 250 * time.Millisecond

func (s *roomStream) watcherKey() watcherKey {
	return watcherKey{
		id: s.id, from: s.revision, to: s.room.Revision, shown: s.shown,
		present: room.BySide[bool]{First: s.present(hexgame.First), Second: s.present(hexgame.Second)},
		moment:  s.now.Truncate(clockStep), language: s.r.Language, look: s.say.Look, labels: s.say.Labels,
		confirm: s.r.Preferences.Confirm(), explain: s.r.Preferences.Explain(),
	}
}

// An eventCache renders an event once for all who see the same thing.
type eventCache struct {
	events *lru.Cache[watcherKey, func() (event, error)]
}

func newEventCache() *eventCache {
	events, _ := lru.New[watcherKey, func() (event, error)](256) // it fails only for a size below 1
	return &eventCache{events}
}

func (c *eventCache) get(key watcherKey, render func() (event, error)) (event, error) {
	once := sync.OnceValues(render)
	if earlier, found, _ := c.events.PeekOrAdd(key, once); found {
		return earlier()
	}
	return once()
}
