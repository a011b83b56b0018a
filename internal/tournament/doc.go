// Package tournament runs round robins and Swiss tournaments, whose games are rooms.
//
// A [Tournament] is a value, and [Tournament.Act] returns a new one, or the old one and a
// sentinel error. Handlers use it through a [Service].
//
// # Invariants
//
// A tournament is one record, replaced whole under a revision check, so no round is paired twice.
// The record names each room before the room exists. Any server can therefore finish what another
// began: it opens, reseats or ends rooms until they agree with the record, and each of those steps
// can be repeated. Results are read from the rooms, so none depends on a signal.
//
// An action names the round or the version of the game that its page showed, and not the revision.
// So a join or a result elsewhere does not spoil it, and sending it twice does it once.
package tournament
