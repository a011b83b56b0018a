// Package room holds online games: what a room is, and the service that keeps
// rooms in a [Store] and tells their watchers to look again.
//
// A [Room] is a value. Its transitions take the time and return a new Room, or
// the old one and a sentinel error. Handlers use them through a [Service].
//
// # Revisions
//
// Every change raises [Room.Revision], and every form carries the revision that
// its page showed. An action is stale if its sender missed something that bears
// on it:
//
//	Play, Resign             a change to the game: joining, a move, a takeback
//	Propose                  any event
//	Accept                   a change to the game, or the making of this offer
//	Decline, Withdraw        the making of this offer
//
// So an offer that arrives just before a move does not spoil the move. Phrases
// and time given back make nothing stale. Presence is no part of the revision.
//
// # Invariants
//
// The store is the truth: a change is written with a revision check, committed,
// and only then acknowledged and announced. A clock is a stored deadline, judged
// whenever the room is read. A signal only says "look again".
//
// A room is judged only after it has been given the time of every outage, and
// only if some server was able to take a move at its deadline; see [Uptime].
package room
