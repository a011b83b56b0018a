package room

import (
	"context"
	"iter"

	"hex/internal/player"
)

// historyPage is large, so that most players' games are read in one consistent query.
const historyPage = 500

// Begun reports whether r's game has a move.
func (r Room) Begun() bool { return r.Game.Ply() > 0 }

// History yields all of p's rooms that have begun, in the order of [Lobby.Mine]. An error ends it.
func (s *Service) History(ctx context.Context, p player.ID) iter.Seq2[Room, error] {
	return func(yield func(Room, error) bool) {
		seen := map[ID]bool{} // a new room pushes others on to the next page
		for offset, more := 0, p != ""; more; offset += historyPage {
			pageCtx, cancel := context.WithTimeout(ctx, storeTimeout)
			rooms, err := s.store.Owned(pageCtx, p.Key(), offset, historyPage)
			uptime := s.heartbeat.recent(pageCtx, rooms)
			cancel()
			if err != nil {
				yield(Room{}, err)
				return
			}
			for _, r := range rooms {
				if r.Begun() && !seen[r.ID] && !yield(r.preview(uptime, s.Now()), nil) {
					return
				}
				seen[r.ID] = true
			}
			more = len(rooms) == historyPage
		}
	}
}
