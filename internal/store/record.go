package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/room"
)

// recordVersion is the first byte of the record column. JSON follows it.
const recordVersion = '2'

// A record is the part of a room that no query looks into. It has its own
// types so that a change to package room cannot change the format unnoticed.
// Sides are 1 and 2, times and durations milliseconds, and pairs First then Second.
type record struct {
	Size            int           `json:"size"`
	Swap            bool          `json:"swap,omitzero"`
	Handicap        int           `json:"handicap,omitzero"`
	Creator         hexgame.Side  `json:"creator"`
	Clock           string        `json:"clock"`
	OpponentMinutes int           `json:"opponent_minutes,omitzero"`
	Seats           [2]seatRecord `json:"seats"`
	Moves           string        `json:"moves,omitzero"`
	Spent           []int64       `json:"spent,omitzero"`
	Left            []int64       `json:"left,omitzero"`
	Ending          string        `json:"ending"`
	Winner          hexgame.Side  `json:"winner,omitzero"`
	Absent          hexgame.Side  `json:"absent,omitzero"`
	TurnBegan       int64         `json:"turn_began,omitzero"`
	GameRevision    int64         `json:"game_revision"`
	Offer           eventRecord   `json:"offer,omitzero"`
	Events          []eventRecord `json:"events"`
	Previous        room.ID       `json:"previous,omitzero"`
	Rematch         room.ID       `json:"rematch,omitzero"`
	Tournament      string        `json:"tournament,omitzero"`
	Title           string        `json:"title,omitzero"`
	Round           int           `json:"round,omitzero"`
	Seek            room.Seek     `json:"seek,omitzero"`
	MovedTo         room.ID       `json:"moved_to,omitzero"`
}

type seatRecord struct {
	Name    string     `json:"name,omitzero"`
	Mask    string     `json:"mask,omitzero"`
	OldHash string     `json:"old_hash,omitzero"`
	Clock   int64      `json:"clock,omitzero"`
	Score   int        `json:"score,omitzero"`
	Asked   [3]int     `json:"asked,omitzero"` // takeback, void, rematch
	Talk    talkRecord `json:"talk,omitzero"`
	Moved   int64      `json:"moved,omitzero"`
}

type talkRecord struct {
	Phrase   room.Phrase `json:"phrase,omitzero"`
	Revision int64       `json:"revision,omitzero"`
	At       int64       `json:"at,omitzero"`
	Rested   int64       `json:"rested,omitzero"`
	Muted    bool        `json:"muted,omitzero"`
}

// An eventRecord also holds the pending offer, which has no Kind.
type eventRecord struct {
	Revision int64          `json:"revision"`
	Kind     room.EventKind `json:"kind,omitzero"`
	Side     hexgame.Side   `json:"side,omitzero"`
	Offer    room.OfferKind `json:"offer,omitzero"`
	Moves    string         `json:"moves,omitzero"`
	Ply      int            `json:"ply,omitzero"`
	Duration int64          `json:"duration,omitzero"`
}

func pack(r room.Room) string {
	rec := record{
		Size: r.Settings.Rules.Size, Swap: r.Settings.Rules.Swap, Handicap: r.Settings.Handicap,
		Creator: r.Settings.Side, Clock: r.Settings.Clock.String(), OpponentMinutes: r.Settings.OpponentMinutes,
		Seats: [2]seatRecord{packSeat(r, hexgame.First), packSeat(r, hexgame.Second)},
		Moves: packMoves(r.Game.Moves()), Ending: r.Game.Ending().String(), Winner: r.Game.Winner(),
		TurnBegan: millis(r.TurnBegan), GameRevision: r.GameRevision, Previous: r.Previous, Rematch: r.Rematch,
		Tournament: r.Tournament, Title: r.Title, Round: r.Round, Absent: r.Absent,
		Offer: eventRecord{r.Offer.Revision, "", r.Offer.By, r.Offer.Kind, packMoves(r.Offer.Moves), r.Offer.Ply, 0},
	}
	rec.Seek, rec.MovedTo = r.Seek, r.MovedTo
	for _, t := range r.Times {
		rec.Spent = append(rec.Spent, t.Spent.Milliseconds())
		rec.Left = append(rec.Left, t.Left.Milliseconds())
	}
	for _, e := range r.Events {
		rec.Events = append(rec.Events, packEvent(e))
	}
	text, _ := json.Marshal(rec) // numbers and strings cannot fail
	return string(recordVersion) + string(text)
}

func packSeat(r room.Room, side hexgame.Side) seatRecord {
	seat := r.Seats.Of(side)
	talk := seat.Talk
	return seatRecord{
		Name: seat.Name, Mask: seat.Link.Mask, OldHash: seat.Link.OldHash,
		Clock: r.Clocks.Of(side).Milliseconds(), Score: r.Score.Of(side),
		Asked: [3]int{seat.Asked.Takeback, seat.Asked.Void, seat.Asked.Rematch},
		Talk:  talkRecord{talk.Phrase, talk.Revision, millis(talk.At), millis(talk.Rested), talk.Muted},
		Moved: millis(seat.Moved),
	}
}

func packEvent(e room.Event) eventRecord {
	return eventRecord{e.Revision, e.Kind, e.Side, e.Offer, packMoves(e.Moves), e.Ply, e.Duration.Milliseconds()}
}

func packMoves(moves []hexgame.Move) string {
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = m.String()
	}
	return strings.Join(names, " ")
}

// decode reads a record of the current version. Migration 3 has rewritten those of version 1.
func decode(packed []byte) (rec record, err error) {
	if len(packed) == 0 || packed[0] != recordVersion {
		return record{}, errors.New("unknown format; it may need a newer hex")
	}
	err = json.Unmarshal(packed[1:], &rec)
	return rec, err
}

// unpack completes r, which holds a row's other columns, from its record.
func unpack(packed []byte, r room.Room) (room.Room, error) {
	rec, err := decode(packed)
	if err == nil {
		err = errors.Join(rec.fillGame(&r), rec.fillHistory(&r))
	}
	if err != nil {
		// Not %w: a damaged record must not pass for a refused move.
		return room.Room{}, fmt.Errorf("read room %s: %v", r.ID, err)
	}
	r.Seats.First, r.Clocks.First, r.Score.First = rec.Seats[0].unpack(r.Seats.First.Player)
	r.Seats.Second, r.Clocks.Second, r.Score.Second = rec.Seats[1].unpack(r.Seats.Second.Player)
	r.TurnBegan, r.GameRevision = fromMillis(rec.TurnBegan), rec.GameRevision
	r.Previous, r.Rematch, r.Absent = rec.Previous, rec.Rematch, rec.Absent
	r.Tournament, r.Title, r.Round = rec.Tournament, rec.Title, rec.Round
	r.Seek, r.MovedTo = rec.Seek, rec.MovedTo
	return r, nil
}

func (s seatRecord) unpack(key player.Key) (seat room.Seat, clock time.Duration, score int) {
	asked := room.Asked{Takeback: s.Asked[0], Void: s.Asked[1], Rematch: s.Asked[2]}
	link := room.SeatLink{Mask: s.Mask, OldHash: s.OldHash}
	talk := room.Talk{
		Phrase: s.Talk.Phrase, Revision: s.Talk.Revision, Muted: s.Talk.Muted,
		At: fromMillis(s.Talk.At), Rested: fromMillis(s.Talk.Rested),
	}
	seat = room.Seat{Player: key, Name: s.Name, Link: link, Asked: asked, Talk: talk, Moved: fromMillis(s.Moved)}
	return seat, duration(s.Clock), s.Score
}

// fillGame replays the moves, so that a room never holds an impossible game.
func (rec record) fillGame(r *room.Room) error {
	clock, err := room.ParseClock(rec.Clock)
	if err != nil {
		return err
	}
	r.Settings.Rules = hexgame.Rules{Size: rec.Size, Swap: rec.Swap}
	r.Settings.Side, r.Settings.Clock = rec.Creator, clock
	r.Settings.Handicap, r.Settings.OpponentMinutes = rec.Handicap, rec.OpponentMinutes
	moves, err := hexgame.ParseMoves(rec.Moves)
	if err != nil {
		return err
	}
	if len(rec.Spent) != len(moves) || len(rec.Left) != len(moves) {
		return errors.New("moves and times differ in number")
	}
	for i := range moves {
		r.Times = append(r.Times, room.MoveTime{Spent: duration(rec.Spent[i]), Left: duration(rec.Left[i])})
	}
	if r.Game, err = hexgame.New(r.Settings.Rules, moves...); err != nil {
		return err
	}
	return rec.fillEnding(r)
}

// fillEnding refuses a record whose moves, ending, winner and state do not agree.
func (rec record) fillEnding(r *room.Room) (err error) {
	for _, how := range []hexgame.Ending{hexgame.ByResignation, hexgame.ByTime, hexgame.ByForfeit} {
		if rec.Ending == how.String() {
			r.Game, err = r.Game.Lose(rec.Winner.Other(), how)
		}
	}
	sameResult := r.Game.Ending().String() == rec.Ending && r.Game.Winner() == rec.Winner
	if err != nil || !sameResult || r.Game.Over() != (r.State == room.Finished) {
		return fmt.Errorf("a %s room cannot have the ending %q and the winner %d", r.State, rec.Ending, rec.Winner)
	}
	return nil
}

func (rec record) fillHistory(r *room.Room) error {
	offer, err := rec.Offer.unpack()
	if err != nil {
		return err
	}
	if len(offer.Moves) > 0 && (offer.Ply < 1 || offer.Ply > len(rec.Spent)) {
		return errors.New("takeback of a move that was not played")
	}
	r.Offer = room.Offer{
		Kind: offer.Offer, By: offer.Side, Revision: offer.Revision, Moves: offer.Moves, Ply: offer.Ply,
	}
	r.Events = make([]room.Event, len(rec.Events))
	for i, e := range rec.Events {
		if r.Events[i], err = e.unpack(); err != nil {
			return err
		}
	}
	return nil
}

func (e eventRecord) unpack() (room.Event, error) {
	moves, err := hexgame.ParseMoves(e.Moves)
	return room.Event{
		Revision: e.Revision, Kind: e.Kind, Side: e.Side, Offer: e.Offer,
		Moves: moves, Ply: e.Ply, Duration: duration(e.Duration),
	}, err
}

func duration(ms int64) time.Duration { return time.Duration(ms) * time.Millisecond }
