package room

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"hex/internal/player"
)

// lobbyInterval is the least time between signals to a lobby's watchers.
const lobbyInterval = time.Second

// A LobbyWatch follows the lobby for one stream, as a [Watch] does a room.
type LobbyWatch struct {
	service *Service
	player  player.Key
	changed signal
}

// WatchLobby starts to follow the lobby as p sees it.
func (s *Service) WatchLobby(p player.ID) *LobbyWatch {
	w := &LobbyWatch{service: s, player: p.Key(), changed: raisedSignal()}
	s.lobbies.add(w)
	return w
}

// Changed yields once at the start, and then at most once a second: when any
// room opens, starts or ends, and on any change in the player's own rooms.
// Other people's moves do not count. It is never closed.
func (w *LobbyWatch) Changed() <-chan struct{} { return w.changed }

// Lobby is [Service.Lobby], except that watchers share one read of the public part.
// After [ErrUnavailable], keep waiting: Changed yields when it is worth trying again.
func (w *LobbyWatch) Lobby(ctx context.Context, pages Pages) (Lobby, error) {
	lobby, err := w.service.lobby(ctx, w.player, pages, w.service.sharedLobby)
	if errors.Is(err, ErrUnavailable) {
		w.service.lobbies.denied.Store(true)
	}
	return lobby, err
}

// Close ends the watch. It may be called more than once.
func (w *LobbyWatch) Close() { w.service.lobbies.remove(w) }

// sharedLobby is publicLobby, with the first page read once for each round of signals.
func (s *Service) sharedLobby(ctx context.Context, page int) (Lobby, error) {
	if page > 1 {
		return s.publicLobby(ctx, page)
	}
	h := s.lobbies
	if err := h.loading.enter(ctx); err != nil {
		return Lobby{}, err
	}
	defer h.loading.leave()
	if edition := h.edition.Load(); edition != h.frontEdition {
		front, err := s.publicLobby(ctx, 1)
		if err != nil {
			return Lobby{}, err
		}
		h.front, h.frontEdition = front, edition
	}
	return h.front, nil
}

// A lobbyHub gathers notices and passes them to the lobby's watchers at a gentle pace.
type lobbyHub struct {
	pending signal
	denied  atomic.Bool  // a watcher found the database away
	edition atomic.Int64 // raised whenever front may be out of date

	mu       sync.Mutex
	watches  map[player.Key]map[*LobbyWatch]bool
	everyone bool                // is due a signal
	players  map[player.Key]bool // are due a signal

	loading      turnstile // guards the rest
	front        Lobby
	frontEdition int64
}

func newLobbyHub() *lobbyHub {
	return &lobbyHub{
		pending: make(signal, 1),
		watches: map[player.Key]map[*LobbyWatch]bool{},
		players: map[player.Key]bool{},
		loading: make(turnstile, 1),
	}
}

func (h *lobbyHub) add(w *LobbyWatch) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.watches[w.player] == nil {
		h.watches[w.player] = map[*LobbyWatch]bool{}
	}
	h.watches[w.player][w] = true
	h.edition.Add(1) // the newcomer must not be sent something older than its page
}

func (h *lobbyHub) remove(w *LobbyWatch) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.watches[w.player], w)
	if len(h.watches[w.player]) == 0 {
		delete(h.watches, w.player)
	}
}

func (h *lobbyHub) hear(n Notice) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if n.All || n.Lobby {
		h.everyone = true
		h.pending.raise()
	}
	for _, player := range n.Players {
		if player != "" && h.watches[player] != nil {
			h.players[player] = true
			h.pending.raise()
		}
	}
}

func (h *lobbyHub) retry() {
	if h.denied.Swap(false) {
		h.hear(Notice{Lobby: true})
	}
}

// run signals the first change at once, and gathers those that follow it.
func (h *lobbyHub) run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-h.pending:
		}
		h.flush()
		select {
		case <-ctx.Done():
			return
		case <-time.After(lobbyInterval):
		}
	}
}

func (h *lobbyHub) flush() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.edition.Add(1)
	for player, watches := range h.watches {
		if h.everyone || h.players[player] {
			for w := range watches {
				w.changed.raise()
			}
		}
	}
	h.everyone = false
	clear(h.players)
}
