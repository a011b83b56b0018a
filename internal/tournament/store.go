package tournament

import (
	"context"
	"time"

	"hex/internal/live"
	"hex/internal/player"
	"hex/internal/room"
)

// A Store keeps tournaments for a [Service]. A write is durable when it returns nil, and its
// [Topic] is then announced to other servers. A failure of the database wraps room.ErrUnavailable.
type Store interface {
	// Tournament returns one as stored, or ErrNotFound. If held has the stored revision, it returns held unread.
	Tournament(ctx context.Context, id ID, held Tournament) (Tournament, error)
	// TournamentsOf lists those that a player organises or plays in: the unfinished first, then the newest.
	TournamentsOf(ctx context.Context, p player.Key, offset, limit int) ([]Summary, error)
	// InsertTournament adds t, or returns ErrTooMany or ErrTooManyAtAddress. If its organiser has
	// just made an untouched one with the same settings, it returns that one instead.
	InsertTournament(ctx context.Context, t Tournament, quota Quota) (Tournament, error)
	// UpdateTournament replaces before with after, or returns ErrStale.
	UpdateTournament(ctx context.Context, before, after Tournament) error
	// DeleteTournament deletes t, or returns ErrStale.
	DeleteTournament(ctx context.Context, t Tournament) error
	// EndedRooms returns those of a tournament's [Tournament.AwaitedRooms] that are over.
	EndedRooms(ctx context.Context, id ID) ([]room.ID, error)
	// DueTournaments returns those whose [Tournament.Due] time has come, or that await a room which is over.
	DueTournaments(ctx context.Context, now time.Time) ([]ID, error)
	// SweepTournaments deletes some whose [Tournament.Expires] time has come, and forgets addresses after AddressKept.
	SweepTournaments(ctx context.Context, now time.Time) error
}

// A Summary is a line in a player's list.
type Summary struct {
	ID               ID
	Title            string
	Format           Format
	State            State
	Entrants, Rounds int  // so far
	Organiser        bool // whether the player manages it
	Created          time.Time
}

// A Quota is what the creation of a tournament is checked against.
type Quota struct {
	Limits
	Address string // a hash, or empty for no limit
}

// Topic is signalled when the tournament changes.
func Topic(id ID) live.Topic { return live.Topic{Kind: "tournament", ID: string(id)} }

// AwaitedRooms returns the rooms whose results are yet to come.
func (t Tournament) AwaitedRooms() (ids []room.ID) {
	for _, g := range t.undecided() {
		if g.Room != "" {
			ids = append(ids, g.Room)
		}
	}
	return ids
}

// takeOverDelay is how long work on rooms is left to the server that asked for it.
const takeOverDelay = time.Second

// Due returns when some server should look at the tournament although no room has ended, or zero.
func (t Tournament) Due() time.Time {
	if len(t.unsettledRooms()) > 0 {
		return t.Updated.Add(takeOverDelay)
	}
	return t.NextRoundAt
}

// unsettledRooms returns the rooms that may not agree with the record.
func (t Tournament) unsettledRooms() []room.ID {
	ids := append([]room.ID(nil), t.Retired...)
	for _, g := range t.undecided() {
		if g.Pending {
			ids = append(ids, g.Room)
		}
	}
	return ids
}
