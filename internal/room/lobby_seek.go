package room

import (
	"slices"
	"time"

	"hex/hexgame"
	"hex/internal/player"
)

// A Seek says which games the host of a room that was opened by [Service.PlayNow] will take.
type Seek string

// The values are stored, and must not change.
const (
	SeekSame Seek = "same" // only the room's own board and clock
	SeekAny  Seek = "any"
)

// arrivalGrace is how long the host of a new room counts as there, while their page loads and connects.
const arrivalGrace = 15 * time.Second

// A Wish is the game that a player asks of [Service.PlayNow]. It has the swap rule, and sides by lot.
type Wish struct {
	Size  int
	Clock Clock
	// Any takes a stranger's board and clock too.
	Any bool
}

func (w Wish) seek() Seek {
	if w.Any {
		return SeekAny
	}
	return SeekSame
}

func (w Wish) settings() Settings {
	return Settings{Rules: hexgame.Rules{Size: w.Size, Swap: true}, Clock: w.Clock, Listed: true}
}

func (r Room) hostSeat() Seat { return r.Seats.Of(r.Settings.Side) }

func (r Room) isSeeking() bool { return r.State == Waiting && r.Seek != "" }

func (r Room) hasTermsOf(other Room) bool {
	return r.Settings.Rules.Size == other.Settings.Rules.Size && r.Settings.Clock == other.Settings.Clock
}

// suits reports whether the host of guest, another waiting room, would play in r.
// Odds, and a game that lasts for days, are only for somebody who has read the terms.
func (r Room) suits(guest Room) bool {
	if s := r.Settings; s.Handicap > 0 || s.OpponentMinutes > 0 || s.Clock.Days > 0 {
		return false
	}
	isStranger := r.hostSeat().Player != guest.hostSeat().Player
	return isStranger && (guest.Seek == SeekAny || guest.Seek == SeekSame && r.hasTermsOf(guest))
}

// admit starts the game in r with the host of guest.
func (r Room) admit(guest Room, now time.Time) Room {
	side := r.Settings.Side.Other()
	*r.Seats.at(side), r.State, r.Seek = guest.hostSeat(), Playing, SeekSame
	return r.beginTurn(now).gameChanged(now, Event{Kind: Joined, Side: side})
}

// closeFor closes a waiting room whose host has a seat in another.
func (r Room) closeFor(other ID, now time.Time) Room {
	r, _ = r.close(r.Settings.Side, now) // it refuses only a room that is not waiting
	r.MovedTo = other
	return r
}

// awaitsSeeker reports whether r is a game that "Play now" gave p, and that p is yet to take up.
func (r Room) awaitsSeeker(p player.Key, now time.Time) bool {
	if r.Seek == "" || r.State != Playing || !r.Opening() {
		return false
	}
	return now.Sub(r.Updated) < arrivalGrace || r.Online.Of(r.sideOf(p).Other())
}

// match finds a game for the host of wanted, a room that is not stored yet.
// Own are that player's open rooms, and hosts the rooms whose host is there, longest waiting first.
func match(wanted Room, own, hosts []Room, now time.Time) Match {
	for _, r := range own {
		if r.awaitsSeeker(wanted.hostSeat().Player, now) {
			return Match{Seated: r}
		}
	}
	m := meet(wanted, hosts, now)
	for _, earlier := range own {
		switch {
		case !earlier.isSeeking():
		case m.Seated.State == Waiting && earlier.Seek == wanted.Seek && earlier.hasTermsOf(wanted):
			return Match{Seated: earlier}
		default:
			m.Changed = append(m.Changed, earlier.closeFor(m.Seated.ID, now))
		}
	}
	return m
}

// meet is match for a player who has no other room.
func meet(wanted Room, hosts []Room, now time.Time) Match {
	for _, host := range hosts {
		switch {
		case host.suits(wanted):
			game := host.admit(wanted, now)
			return Match{Seated: game, Changed: []Room{game}}
		case wanted.suits(host):
			game := wanted.admit(host, now)
			return Match{Seated: game, Added: &game, Changed: []Room{host.closeFor(game.ID, now)}}
		}
	}
	return Match{Seated: wanted, Added: &wanted}
}

// pairOff returns the changes that start one game between two of the hosts, or none.
// They come longest waiting first.
func pairOff(hosts []Room, now time.Time) []Room {
	for _, host := range hosts {
		for _, guest := range slices.Backward(hosts) {
			if host.suits(guest) {
				return []Room{host.admit(guest, now), guest.closeFor(host.ID, now)}
			}
		}
	}
	return nil
}
