package room

import (
	"context"
	"time"

	"hex/internal/player"
)

// A LobbyStore is the part of a [Store] that finds rooms for strangers.
// A player counts as there if they are Online, or if their room has changed after since.
// That second rule does not hold for a host who has connected and left again.
type LobbyStore interface {
	// Census counts the people who are Online in a game, and the waiting rooms whose host is there.
	Census(ctx context.Context, now, since time.Time) (Census, error)
	// Hosts returns the listed waiting rooms whose host is there, latest first.
	Hosts(ctx context.Context, now, since time.Time, offset, limit int) ([]Room, error)
	// AbsentHosts returns the other listed waiting rooms, latest first.
	AbsentHosts(ctx context.Context, now, since time.Time, limit int) ([]Room, error)
	// LiveGames returns the listed games in which a player is there, newest first.
	LiveGames(ctx context.Context, since time.Time, offset, limit int) ([]Room, error)
	// Results returns listed games that were won lately, latest first.
	Results(ctx context.Context, limit int) ([]Room, error)

	// Match stores what decide makes of the seeker's own open rooms, and of those Hosts
	// that changed after Seeker.Since. No room is opened on any server in between.
	// It refuses as Insert and Update do, and then changes nothing.
	Match(ctx context.Context, seeker Seeker, decide func(own, recent []Room) Match) error
}

// A Seeker is a player who has pressed "Play now".
type Seeker struct {
	Player     player.Key
	Address    string
	Limits     Limits
	Now, Since time.Time
}

// A Match is what a press of "Play now" comes to.
type Match struct {
	Changed []Room
	Added   *Room
	// Seated is where the seeker goes. It may be one of the above, or a room that stays as it is.
	Seated Room
}
