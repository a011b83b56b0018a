package room

import (
	"math/rand/v2"
	"time"

	"hex/hexgame"
	"hex/internal/player"
)

// The smallest and largest boards of an online game.
const (
	MinSize = 3
	MaxSize = hexgame.MaxSize
)

// WaitLimit is how long a room waits for its second player.
const WaitLimit = 24 * time.Hour

// UnusedKept is how long after it expired or was closed a room is deleted. Until then its link says what became of it.
const UnusedKept = 30 * day

// A State is the stage that a room has reached.
type State string

// The states. Their values are stored, and must not change.
const (
	Waiting   State = "waiting"   // for a second player
	Expired   State = "expired"   // nobody joined within WaitLimit
	Closed    State = "closed"    // by its creator, before anybody joined
	Playing   State = "playing"   // both seats are taken
	Finished  State = "finished"  // Game has the winner and the ending
	Cancelled State = "cancelled" // a side never made its first move; no result
	Void      State = "void"      // by agreement, for an absence, or by a tournament's organiser; no result
)

// BySide holds one value for each side.
type BySide[T any] struct {
	First, Second T
}

// Of returns the value for s, or the zero value for Nobody.
func (b BySide[T]) Of(s hexgame.Side) T { return *b.at(s) }

func (b *BySide[T]) at(s hexgame.Side) *T {
	switch s {
	case hexgame.First:
		return &b.First
	case hexgame.Second:
		return &b.Second
	}
	return new(T)
}

var sides = [...]hexgame.Side{hexgame.First, hexgame.Second}

// A Room is one online game. Copies share their slices, so treat it as read-only.
type Room struct {
	ID       ID
	Settings Settings
	State    State
	Seats    BySide[Seat]
	Game     hexgame.Game // not Over when Cancelled or Void, so ask Room.Turn and Room.Over
	Offer    Offer        // the pending one, or zero
	Absent   hexgame.Side // the side for whose absence the other ended the game, if any

	Revision     int64   // raised by every change; forms carry it
	GameRevision int64   // the revision at which Game or State last changed
	Events       []Event // the latest few, oldest first; see Since

	Deadline  time.Time             // when the room next changes by itself, or zero; see AtDeadline
	TurnBegan time.Time             // when the side to move got the turn, plus any outage since
	Clocks    BySide[time.Duration] // as of TurnBegan, or of the end; see TimeLeft
	Times     []MoveTime            // one for each move of Game
	Downtime  time.Duration         // the part of Uptime.Downtime that Deadline has counted

	Score    BySide[int] // wins of the present seats' players, this game included
	Previous ID          // the room of which this is the rematch, if any
	Rematch  ID          // the room of the rematch, once agreed

	Tournament string // the id of the one that arranged the game, if any
	Title      string // of that tournament, when it did
	Round      int    // of that tournament

	Seek    Seek // empty unless "Play now" opened or joined the room
	MovedTo ID   // the room in which the host was given a game, if that is why this one closed

	Created, Updated time.Time

	// Online says whether each seat's player has a Watch open on any server.
	// It changes without a new Revision.
	Online BySide[bool]
	// Attendance changes with Online. It is filled in only for a single room that somebody may have left.
	Attendance BySide[Attendance]
}

// New returns a room in which p waits for an opponent.
func New(settings Settings, p player.ID, name string, now time.Time, random rand.Source) (Room, error) {
	if err := settings.check(); err != nil {
		return Room{}, err
	}
	seat, err := newSeat(p, name, random)
	if err != nil {
		return Room{}, err
	}
	if settings.Side == hexgame.Nobody {
		settings.Side = sides[random.Uint64()%2]
	}
	settings.Rules.Swap = settings.Rules.Swap && settings.Handicap == 0
	r := blank(ID(newToken(random)), settings, now)
	*r.Seats.at(settings.Side) = seat
	r.State, r.Deadline = Waiting, now.Add(WaitLimit)
	return r.gameChanged(now, Event{Kind: Created, Side: settings.Side}), nil
}

// blank returns a room with an empty board and no players.
func blank(id ID, checked Settings, now time.Time) Room {
	game, _ := hexgame.New(checked.Rules) // only a bad size fails
	return Room{ID: id, Settings: checked, Game: game, Clocks: checked.fullClocks(), Created: now}
}

// Turn returns the side to move, or Nobody unless the room is Playing.
func (r Room) Turn() hexgame.Side {
	if r.State != Playing {
		return hexgame.Nobody
	}
	return r.Game.Turn()
}

// Over reports whether the room is past waiting and playing.
func (r Room) Over() bool { return r.State != Waiting && r.State != Playing }

// Opening reports whether Second has yet to make a move of their own.
func (r Room) Opening() bool { return r.Game.Ply() < r.Settings.openingPlies() }

// inPlay returns nil while the game is in progress, and otherwise why it is not.
func (r Room) inPlay() error {
	switch r.State {
	case Playing:
		return nil
	case Waiting:
		return ErrNotStarted
	case Expired:
		return ErrExpired
	case Closed:
		return ErrClosed
	}
	return hexgame.ErrGameOver
}

// ended returns r in a final state, with game as its final game. It stops the
// clock of the side that was to move in r.
func (r Room) ended(state State, game hexgame.Game, now time.Time) Room {
	if side := r.Running(); side != hexgame.Nobody {
		*r.Clocks.at(side) = r.TimeLeft(side, now)
	}
	r.State, r.Game, r.Offer, r.Deadline = state, game, Offer{}, time.Time{}
	if state == Finished {
		*r.Score.at(game.Winner())++
	}
	return r
}
