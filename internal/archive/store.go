package archive

import (
	"context"
	"time"

	"hex/internal/player"
	"hex/internal/solo"
)

// A Store is the database behind a [Service]. A failure of the database wraps [ErrUnavailable].
type Store interface {
	// AddGames stores local games for a player, or for the one that the player was merged into.
	// A game replaces an earlier, unfinished state of itself and nothing else. The player's
	// oldest games beyond the limit are deleted. It refuses with ErrAddressLimit.
	AddGames(ctx context.Context, p player.Key, games []solo.Saved, address string, now time.Time, l Limits) error
	// DropUnfinished removes a game that is stored as at t or earlier, and lets it be added again.
	DropUnfinished(ctx context.Context, p player.Key, t solo.Table) error
	// Games returns a player's local and online games: the unfinished ones first, and each part newest first.
	Games(ctx context.Context, p player.Key, offset, limit int) ([]Game, error)
	// LocalGame returns what is stored of one local game, or ErrNotFound.
	LocalGame(ctx context.Context, p player.Key, id ID) (Stored, error)
	// OnlineGame returns an ended game in which the player has a seat, or ErrNotFound.
	OnlineGame(ctx context.Context, p player.Key, id ID) (Game, error)
	// Scores counts a player's finished games against the computer.
	Scores(ctx context.Context, p player.Key) ([]Score, error)
	// DeleteGames deletes a local game or hides an ended online one; with no id, all of both.
	DeleteGames(ctx context.Context, p player.Key, id ID, now time.Time) error

	// Player returns the zero Player if nothing is stored of one.
	Player(ctx context.Context, p player.Key) (Player, error)
	// UpdateProgress replaces a player's progress with what update makes of it.
	UpdateProgress(ctx context.Context, p player.Key, update func(string) string, now time.Time) error
	// PutLink replaces the player's link.
	PutLink(ctx context.Context, link StoredLink) error
	// Link returns the link with the given hash, or ErrNotFound.
	Link(ctx context.Context, hash player.Key) (StoredLink, error)
	// DeleteLink deletes the player's link, if there is one.
	DeleteLink(ctx context.Context, p player.Key) error
	// Merge does all that m says in one transaction, or returns ErrNotFound if the link is no longer unused.
	Merge(ctx context.Context, m Merge, now time.Time) error

	// SweepGames deletes expired links, the addresses of games stored over a day ago, and some
	// of the players not active since a time. It reports whether more of those may be left.
	SweepGames(ctx context.Context, now, activeSince time.Time) (more bool, err error)
}

// Stored is a local game in the database. Of a deleted one, only the Revision and Finished are known.
type Stored struct {
	Game              Game
	Revision          uint64
	Finished, Deleted bool
}

// isBehind reports whether t would replace what is stored of it.
func (s Stored) isBehind(t solo.Table) bool {
	return !s.Finished && (t.Revision > s.Revision || t.Game.Over() && !s.Deleted)
}

// A Player is what is stored of one besides games.
type Player struct {
	// Progress is whatever the player's devices last shared.
	Progress string
	// SealedSuccessor is the id of the player that this one was merged into, sealed by this one's id.
	SealedSuccessor string
}

// A StoredLink is all that the database knows of a link to another device.
type StoredLink struct {
	Player, Hash player.Key
	// Sealed is the player's id and name, sealed by the link's secret. It is empty once the link is used.
	Sealed  string
	Expires time.Time
}

// A Merge uses up a link, and gives the games of one player to the link's.
type Merge struct {
	Link            StoredLink
	From            player.Key
	SealedSuccessor string
	// Progress adds From's progress to that of the link's player.
	Progress func(string) string
}
