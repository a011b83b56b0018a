package room

import (
	"context"
	"time"

	"hex/internal/live"
	"hex/internal/player"
)

// A Store keeps rooms for a [Service]; handlers have no use for the types in
// this file. A write is durable when it returns nil, and is then announced to
// every server that listens. A failure of the database wraps [ErrUnavailable].
type Store interface {
	// Room returns a room as stored, with Online and Attendance filled in, or ErrNotFound.
	Room(ctx context.Context, id ID) (Room, error)
	// Rooms is Room for several, without Attendance. It leaves out those that do not exist.
	Rooms(ctx context.Context, ids []ID) ([]Room, error)
	// InsertMissing adds the rooms whose ids are free, in one transaction, and returns them.
	InsertMissing(ctx context.Context, rooms []Room) ([]Room, error)
	// Insert adds a waiting room, or returns ErrTooManyRooms or ErrTooManyRoomsAtAddress.
	Insert(ctx context.Context, r Room, address string, limits Limits) error
	// Update replaces the revision before each room's, or changes none and returns
	// ErrStale. The same transaction adds the rematch, if there is one.
	Update(ctx context.Context, rooms []Room, rematch *Room) error
	// Overdue returns rooms whose deadline has come, earliest first.
	Overdue(ctx context.Context, now time.Time, limit int) ([]ID, error)
	// DeleteUnused deletes up to 1,000 rooms that expired or were closed before the given time. They hold no game.
	// It also forgets the Attendance of games that are over.
	DeleteUnused(ctx context.Context, before time.Time) error

	// UpdateUptime replaces the record with what update makes of it, one server at
	// a time. It must fail whenever the database could not take a move.
	UpdateUptime(ctx context.Context, update func(Uptime, Deadlines) Uptime) error
	// CheckUptime returns what UpdateUptime would pass to update, and changes neither.
	// It must fail if the database is locked or read-only.
	CheckUptime(ctx context.Context) (Uptime, Deadlines, error)
	// OwedTime returns rooms with a deadline that has counted less than the given downtime, earliest first.
	OwedTime(ctx context.Context, downtime time.Duration, limit int) ([]ID, error)

	LobbyStore
	// Owned returns a player's rooms in the order of [Lobby.Mine].
	Owned(ctx context.Context, player player.Key, offset, limit int) ([]Room, error)
	// Followed returns a player's open rooms that have a deadline or changed after open,
	// and the ended ones that changed after ended, the latest change first.
	Followed(ctx context.Context, player player.Key, open, ended time.Time, limit int) ([]Room, error)

	// ReportPresence renews a server's lease and records who came and went. It reports
	// whether the lease is new, in which case nothing earlier is on record.
	ReportPresence(ctx context.Context, report PresenceReport) (fresh bool, err error)
	// DeleteExpiredLeases forgets their servers, and reports whether anybody was present on them.
	// Those count as departing CutOffGrace from now.
	DeleteExpiredLeases(ctx context.Context, now time.Time) (bool, error)

	// Listen passes on other servers' notices, and perhaps this one's, until ctx
	// ends. Whenever some may have been missed it passes one with All set.
	Listen(ctx context.Context, notify func(Notice))
}

// A Presence is a seated player who has a room open.
type Presence struct {
	Room   ID
	Player player.Key
}

// A PresenceReport tells who arrived at one server and who left, at most 200 players.
type PresenceReport struct {
	Server        string
	At, Until     time.Time // now, and the end of the lease
	Arrived, Left []Presence
	WithoutScript []Presence // those of Arrived whose Attendance is to be forgotten
}

// A Notice says who should look again.
type Notice struct {
	Rooms      []ID         // their watchers
	Revision   int64        // unless they have this one; zero for a change of presence
	Players    []player.Key // those players' lobbies
	Lobby      bool         // everybody's lobby
	All        bool         // everybody
	Tournament string       // its pages
	Topics     []live.Topic // of other services that share the hub
}

// Notice returns the notice for the change that made r.
func (r Room) Notice() Notice {
	kind, players := r.Last().Kind, r.players()
	midGame := r.State == Playing && (kind == Moved || kind == TookBack)
	stillWaits := r.State == Waiting && kind == TimeGivenBack // the lobby may have taken it for expired
	return Notice{
		Rooms:      []ID{r.ID},
		Revision:   r.Revision,
		Players:    players[:],
		Tournament: r.Tournament,
		Lobby:      r.GameRevision == r.Revision && !midGame || stillWaits,
	}
}

// Notice returns the notice for the arrivals and departures in a.
func (a PresenceReport) Notice() Notice {
	var n Notice
	for _, list := range [][]Presence{a.Arrived, a.Left} {
		for _, v := range list {
			n.Rooms = append(n.Rooms, v.Room)
		}
	}
	return n
}
