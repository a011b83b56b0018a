package room

import (
	"context"
	"errors"
	"time"

	"hex/hexgame"
	"hex/internal/live"
	"hex/internal/player"
)

// NoDevice holds the seat of an entrant who has no browser. It is the key of no id.
const NoDevice player.Key = "-"

// An Entrant is whom a tournament puts in a seat. An empty Player means [NoDevice].
type Entrant struct {
	Player player.Key
	Name   string
}

func (e Entrant) key() player.Key {
	if e.Player == "" {
		return NoDevice
	}
	return e.Player
}

// A Pairing is a game that a tournament wants played. One Player in both seats plays it on one screen.
type Pairing struct {
	ID         ID       // 16 bytes that cannot be guessed, in URL-safe base 64
	Tournament string   // its id
	Title      string   // the tournament's, for the room's page
	Round      int      // likewise, from 1
	Settings   Settings // Side is ignored, and a handicap goes to First
	Seats      BySide[Entrant]
}

// TournamentTopic is signalled on every server, at most once a second, when a room of the tournament changes.
// It is not signalled for changes that a server may have missed while it had lost the database: see [MissedTopic].
func TournamentTopic(tournament string) live.Topic {
	return live.Topic{Kind: "tournament rooms", ID: tournament}
}

// MissedTopic is signalled when any room may have changed without a signal of its own.
func MissedTopic() live.Topic { return live.Topic{Kind: "missed"} }

// Hub returns the hub on which those topics are signalled, and the Topics of other servers' notices.
func (s *Service) Hub() *live.Hub { return s.hub }

// OneScreen reports whether one browser holds both seats. It acts for the side to move.
func (r Room) OneScreen() bool {
	key := r.Seats.First.Player
	return key == r.Seats.Second.Player && key != NoDevice
}

// Arrange starts the games, all or none. One whose id exists is left as it is, so a call can be repeated.
func (s *Service) Arrange(ctx context.Context, pairings ...Pairing) error {
	ctx, cancel := writeContext(ctx)
	defer cancel()
	if err := s.heartbeat.beforeChange(ctx); err != nil {
		return err
	}
	uptime, _ := s.heartbeat.latest()
	rooms := make([]Room, len(pairings))
	for i, p := range pairings {
		r, err := s.pairedRoom(p)
		if err != nil {
			return err
		}
		r.Downtime = uptime.Downtime
		rooms[i] = r
	}
	added, err := s.store.InsertMissing(ctx, rooms)
	for _, r := range added {
		s.committed(r)
	}
	return err
}

func (s *Service) pairedRoom(p Pairing) (Room, error) {
	settings, now := p.Settings, s.Now()
	settings.Side = hexgame.First
	settings.Rules.Swap = settings.Rules.Swap && settings.Handicap == 0
	if err := settings.check(); err != nil {
		return Room{}, err
	}
	if !p.ID.wellFormed() || p.Tournament == "" {
		return Room{}, errors.New("a pairing needs a well-formed id and a tournament")
	}
	r := blank(p.ID, settings, now)
	r.State, r.Tournament, r.Title, r.Round = Playing, p.Tournament, p.Title, p.Round
	for _, side := range sides {
		entrant := p.Seats.Of(side)
		name, err := player.CleanName(entrant.Name)
		if err != nil {
			return Room{}, err
		}
		*r.Seats.at(side) = Seat{Player: entrant.key(), Name: name, Link: newSeatLink(s.random)}
	}
	return r.beginTurn(now).gameChanged(now, Event{Kind: Paired}), nil
}

// Reseat puts the entrants in a room's seats, in any state: for another device, another name, or one screen.
// It changes nothing if they are there already.
func (s *Service) Reseat(ctx context.Context, id ID, seats BySide[Entrant]) (Room, error) {
	return s.changeOnce(ctx, id, func(r Room, now time.Time) (Room, error) {
		var events []Event
		before := r.Seats
		for _, side := range sides {
			seat, entrant := r.Seats.at(side), seats.Of(side)
			name, err := player.CleanName(entrant.Name)
			if err != nil {
				return r, err
			}
			seat.Name = name
			if seat.Player != entrant.key() {
				seat.Player, seat.Link = entrant.key(), newSeatLink(s.random)
				events = append(events, Event{Kind: Transferred, Side: side})
			}
		}
		if r.OneScreen() {
			r.Offer = Offer{} // nobody is left to answer it
		}
		switch {
		case r.Seats == before:
			return r, errNoChange
		case events == nil:
			events = []Event{{Kind: Renamed}}
		}
		return r.changed(now, events...), nil
	})
}

// Stop ends a game for its organiser: as a win by forfeit, or as [Void] if winner is Nobody.
// A game that has ended already is returned as it is.
func (s *Service) Stop(ctx context.Context, id ID, winner hexgame.Side) (Room, error) {
	return s.changeOnce(ctx, id, func(r Room, now time.Time) (Room, error) {
		if r.State != Playing {
			return r, errNoChange
		}
		state, game := Void, r.Game
		if winner != hexgame.Nobody {
			var err error
			if game, err = game.Lose(winner.Other(), hexgame.ByForfeit); err != nil {
				return r, err
			}
			state = Finished
		}
		return r.ended(state, game, now).gameChanged(now, Event{Kind: Stopped, Side: winner}), nil
	})
}

// GetMany returns those of the rooms that exist, in any order. It is for lists: it saves nothing,
// so a room whose time has just run out is shown as it is about to be stored.
func (s *Service) GetMany(ctx context.Context, ids []ID) ([]Room, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	rooms, err := s.store.Rooms(ctx, ids)
	return s.previews(ctx, rooms), err
}

// OnEnd has ended called whenever this server has stored the end of a tournament's game. It must not block.
// A server may stop between the two, so the tournament must also look at its games by itself.
func (s *Service) OnEnd(ended func(Room)) { s.onEnd.Store(&ended) }

func (s *Service) reportEnd(r Room) {
	if ended := s.onEnd.Load(); ended != nil && r.Tournament != "" && r.Over() && r.GameRevision == r.Revision {
		(*ended)(r)
	}
}
