package room

import (
	"context"
	"time"

	"hex/internal/player"
)

// PageSize is the number of rooms on a page of the lobby.
const PageSize = 20

// activeWithin keeps abandoned games, which never end without a clock, out of
// the public part of the lobby.
const activeWithin = time.Hour

// maxPage keeps an offset from overflowing.
const maxPage = 1 << 20

// A Census is how busy the rooms are, private ones included.
type Census struct {
	Playing int // people in games that have changed within the last hour
	Waiting int // rooms
}

// A Lobby is what one visitor sees of all the rooms. Its rooms' Online is not kept live.
type Lobby struct {
	Census
	// Listed has the rooms to join, then the games to watch that have changed
	// within the last hour, each newest first. It may include the visitor's own.
	Listed Page
	// Mine has the games that await the visitor's move, then their other open
	// rooms, then their ended games, each with the latest change first.
	Mine Page
}

// A Page is part of a list of rooms.
type Page struct {
	Rooms  []Room
	Number int  // from 1
	More   bool // whether there is a next page
}

// Pages choose the page of each list in a [Lobby]. Anything below 1 means the first.
type Pages struct {
	Listed, Mine int
}

// Lobby returns the lobby as p sees it.
func (s *Service) Lobby(ctx context.Context, p player.ID, pages Pages) (Lobby, error) {
	return s.lobby(ctx, p.Key(), pages, s.publicLobby)
}

// lobby adds a player's own rooms to the part that public supplies.
func (s *Service) lobby(
	ctx context.Context, key player.Key, pages Pages, public func(context.Context, int) (Lobby, error),
) (Lobby, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	lobby, err := public(ctx, pages.Listed)
	if err != nil {
		return Lobby{}, err
	}
	lobby.Mine, err = s.page(ctx, pages.Mine, func(offset, limit int) ([]Room, error) {
		if key == "" {
			return nil, nil
		}
		return s.store.Owned(ctx, key, offset, limit)
	})
	if err != nil {
		return Lobby{}, err
	}
	return lobby, nil
}

func (s *Service) publicLobby(ctx context.Context, page int) (Lobby, error) {
	now := s.Now()
	since := now.Add(-activeWithin)
	census, err := s.store.Census(ctx, now, since)
	if err != nil {
		return Lobby{}, err
	}
	listed, err := s.page(ctx, page, func(offset, limit int) ([]Room, error) {
		return s.store.Listed(ctx, now, since, offset, limit)
	})
	return Lobby{Census: census, Listed: listed}, err
}

func (s *Service) page(ctx context.Context, number int, list func(offset, limit int) ([]Room, error)) (Page, error) {
	number = max(1, min(number, maxPage))
	rooms, err := list((number-1)*PageSize, PageSize+1)
	if err != nil {
		return Page{}, err
	}
	page := Page{Rooms: rooms[:min(len(rooms), PageSize)], Number: number, More: len(rooms) > PageSize}
	uptime, now := s.heartbeat.recent(ctx, page.Rooms), s.Now()
	for i, r := range page.Rooms {
		page.Rooms[i] = r.preview(uptime, now) // the sweeper is about to save the same
	}
	return page, nil
}
