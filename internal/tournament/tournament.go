package tournament

import (
	"math/rand/v2"
	"slices"
	"time"

	"hex/internal/player"
	"hex/internal/room"
)

// An ID names a tournament. It is unguessable and URL-safe.
type ID string

// A State is the stage that a tournament has reached.
type State string

// The states. Their values are stored, and must not change.
const (
	Open     State = "open" // before the first round
	Running  State = "running"
	Finished State = "finished"
)

// AutoDelay is the break before a round that starts by itself, in which players see how their game ended.
const AutoDelay = 10 * time.Second

// How long things are kept.
const (
	UnusedKept  = 30 * 24 * time.Hour // a tournament that had no round, after its last change
	KeptYears   = 2                   // any other
	AddressKept = 24 * time.Hour      // a tournament counts towards the limit of its address
)

// A Tournament is the whole record of one. Copies share their slices, so treat it as read-only.
type Tournament struct {
	ID       ID
	Settings Settings
	State    State
	Entrants []Entrant // in order of arrival
	Rounds   []Round   // those paired so far; round n is Rounds[n-1]

	Paused     bool // no round starts by itself; games in progress go on
	Locked     bool // only the organiser adds players
	EndedEarly bool // by the organiser
	// NextRoundAt is when the next round starts by itself, or zero.
	NextRoundAt time.Time
	// LastEntrant is the highest id given so far. Ids are not used again.
	LastEntrant EntrantID

	Organisers []Organiser // one for each device
	LinkHash   string      // of the secret in the organiser's link
	Retired    []room.ID   // rooms that no longer count, and have yet to be ended

	Revision         int64 // raised by every change
	Created, Updated time.Time
}

// New returns an open tournament that p organises.
func New(settings Settings, p player.ID, now time.Time, random rand.Source) (Tournament, error) {
	if p == "" {
		return Tournament{}, room.ErrNoPlayer
	}
	settings, err := settings.cleaned()
	if err != nil {
		return Tournament{}, err
	}
	t := Tournament{ID: ID(newToken(random)), Settings: settings, State: Open, Revision: 1, Created: now, Updated: now}
	t.renewLink(p, random)
	return t, nil
}

// Expires returns when the tournament is deleted, unless it changes first. Its games stay in their players' lists.
func (t Tournament) Expires() time.Time {
	if len(t.Rounds) == 0 {
		return t.Updated.Add(UnusedKept)
	}
	return t.Updated.AddDate(KeptYears, 0, 0)
}

// clone returns a copy that shares nothing with t, for the methods that change their receiver.
func (t Tournament) clone() Tournament {
	t.Entrants, t.Organisers, t.Retired = slices.Clone(t.Entrants), slices.Clone(t.Organisers), slices.Clone(t.Retired)
	t.Rounds = slices.Clone(t.Rounds)
	for i, r := range t.Rounds {
		t.Rounds[i] = Round{Games: slices.Clone(r.Games), Byes: slices.Clone(r.Byes)}
	}
	return t
}

// Devices returns those of the organisers and entrants, with true for an organiser's.
func (t Tournament) Devices() map[player.Key]bool {
	devices := map[player.Key]bool{}
	for _, e := range t.Entrants {
		if e.HasDevice() {
			devices[e.Player] = false
		}
	}
	for _, o := range t.Organisers {
		devices[o.Player] = true
	}
	return devices
}
