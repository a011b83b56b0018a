package room

import (
	"context"
	"errors"
	"sync"

	"hex/internal/live"
	"hex/internal/player"
)

var lobbyTopic = live.Topic{Kind: "lobby"}

// playerTopic is signalled on any change in a player's rooms.
func playerTopic(key player.Key) live.Topic { return live.Topic{Kind: "player", ID: string(key)} }

// A LobbyWatch follows the lobby for one stream, as a [Watch] does a room.
type LobbyWatch struct {
	service *Service
	player  player.Key
	signals *live.Subscription
	closing sync.Once
}

// WatchLobby starts to follow the lobby as p sees it.
func (s *Service) WatchLobby(p player.ID) *LobbyWatch {
	key := p.Key()
	s.firstPage.watchers.Add(1)
	return &LobbyWatch{service: s, player: key, signals: s.hub.Subscribe(lobbyTopic, playerTopic(key))}
}

// Changed yields once at the start, and then at most once a second: when any
// room opens, starts or ends, and on any change in the player's own rooms.
// Moves in the live games, and hosts who come and go, follow within a few seconds.
// It is never closed.
func (w *LobbyWatch) Changed() <-chan struct{} { return w.signals.Changed() }

// OnChange is [live.Subscription.OnChange].
func (w *LobbyWatch) OnChange(wake func()) { w.signals.OnChange(wake) }

// Lobby is [Service.Lobby]. After [ErrUnavailable], keep waiting: Changed yields when it is worth trying again.
func (w *LobbyWatch) Lobby(ctx context.Context, pages Pages) (Lobby, error) {
	lobby, err := w.service.lobby(ctx, w.player, pages)
	if errors.Is(err, ErrUnavailable) {
		w.signals.AwaitRetry()
	}
	return lobby, err
}

// Close ends the watch. It may be called more than once.
func (w *LobbyWatch) Close() {
	w.closing.Do(func() {
		w.signals.Close()
		w.service.firstPage.watchers.Add(-1)
	})
}

func (s *Service) signalLobbies(n Notice) {
	s.firstPage.changes.Add(1)
	topics := make([]live.Topic, 0, 3)
	if n.All || n.Lobby {
		topics = append(topics, lobbyTopic)
	}
	for _, key := range n.Players {
		if key != "" {
			topics = append(topics, playerTopic(key))
		}
	}
	s.hub.SignalBatched(topics...)
}
