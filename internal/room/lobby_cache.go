package room

import (
	"context"

	"hex/internal/live"
)

type lobbyCache = live.Cache[Lobby]

func newLobbyCache() *lobbyCache { return live.NewCache[Lobby]() }

// refreshEvery is how many of the background's ticks pass between two looks at the lobby.
const refreshEvery = 12

// lobbyKeeper returns the task that shows watchers what no signal tells them of: moves, and who is there.
func (s *Service) lobbyKeeper() func(context.Context) error {
	ticks := 0
	return func(context.Context) error {
		if ticks++; ticks%refreshEvery == 0 {
			s.hub.SignalBatched(lobbyTopic)
		}
		return nil
	}
}
