package room

import (
	"context"
	"slices"
	"time"

	"hex/internal/player"
)

// The lengths of the lobby's lists.
const (
	PageSize     = 20
	LivePageSize = 6
	ResultsShown = 5
)

// liveWithin is how long a game stays among the live ones with nobody connected, as between the moves of slow players.
const liveWithin = 10 * time.Minute

// maxPage keeps an offset from overflowing.
const maxPage = 1 << 20

// A Census is how busy the rooms are, private ones included.
type Census struct {
	Playing int // people who are connected to a game
	Waiting int // rooms whose host is there
}

// A Lobby is what one visitor sees of all the rooms. The public lists hold
// only listed rooms, and may hold the visitor's own. They are shared, so change none.
type Lobby struct {
	Census
	// Hosts has the waiting rooms whose host is there, latest first.
	Hosts Page
	// Away follows the last page of Hosts, with the latest of the other waiting
	// rooms. It leaves out those of "Play now", which are for a game at once.
	Away []Room
	// Live has the games to watch, newest first.
	Live    Page
	Results []Room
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
	Hosts, Live, Mine int
}

// Lobby returns the lobby as p sees it.
func (s *Service) Lobby(ctx context.Context, p player.ID, pages Pages) (Lobby, error) {
	return s.lobby(ctx, p.Key(), pages)
}

func (s *Service) lobby(ctx context.Context, key player.Key, pages Pages) (Lobby, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	lobby, err := s.publicLobby(ctx, pages)
	if err != nil {
		return Lobby{}, err
	}
	lobby.Mine, err = s.page(ctx, pages.Mine, PageSize, func(offset, limit int) ([]Room, error) {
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

// publicLobby shares the first pages, which are the ones that most visitors have open.
func (s *Service) publicLobby(ctx context.Context, pages Pages) (Lobby, error) {
	lobby, err := s.sharedLobby(ctx)
	if err == nil && pages.Hosts > 1 {
		lobby.Hosts, lobby.Away, err = s.readHosts(ctx, pages.Hosts)
	}
	if err == nil && pages.Live > 1 {
		lobby.Live, err = s.readLive(ctx, pages.Live)
	}
	return lobby, err
}

func (s *Service) readFirstPages(ctx context.Context) (lobby Lobby, err error) {
	if lobby.Hosts, lobby.Away, err = s.readHosts(ctx, 1); err != nil {
		return Lobby{}, err
	}
	if lobby.Live, err = s.readLive(ctx, 1); err != nil {
		return Lobby{}, err
	}
	lobby.Results, err = s.store.Results(ctx, ResultsShown)
	return lobby, err
}

func (s *Service) readHosts(ctx context.Context, number int) (hosts Page, away []Room, err error) {
	now := s.Now()
	since := now.Add(-arrivalGrace)
	hosts, err = s.page(ctx, number, PageSize, func(offset, limit int) ([]Room, error) {
		return s.store.Hosts(ctx, now, since, offset, limit)
	})
	if isPastTheEnd := number > 1 && len(hosts.Rooms) == 0; err != nil || hosts.More || isPastTheEnd {
		return hosts, nil, err
	}
	away, err = s.store.AbsentHosts(ctx, now, since, MaxHosts)
	// A host who came back between the two reads would be in both.
	away = slices.DeleteFunc(away, func(r Room) bool {
		return r.isSeeking() || slices.ContainsFunc(hosts.Rooms, func(there Room) bool { return there.ID == r.ID })
	})
	return hosts, away[:min(len(away), PageSize)], err
}

func (s *Service) readLive(ctx context.Context, number int) (Page, error) {
	return s.page(ctx, number, LivePageSize, func(offset, limit int) ([]Room, error) {
		return s.store.LiveGames(ctx, s.Now().Add(-liveWithin), offset, limit)
	})
}

func (s *Service) page(
	ctx context.Context, number, size int, list func(offset, limit int) ([]Room, error),
) (Page, error) {
	number = max(1, min(number, maxPage))
	rooms, err := list((number-1)*size, size+1)
	if err != nil {
		return Page{}, err
	}
	return Page{Rooms: s.previews(ctx, rooms[:min(len(rooms), size)]), Number: number, More: len(rooms) > size}, nil
}
