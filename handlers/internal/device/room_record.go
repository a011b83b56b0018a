package device

import (
	"fmt"
	"time"

	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/room"
	"hex/internal/words"
)

// RoomRecord leaves out the room's id, which may be a private invitation.
func RoomRecord(language *words.Language, r room.Room) record.Record {
	rec := record.Record{
		Game: r.Game, First: r.Seats.First.Name, Second: r.Seats.Second.Name, Date: r.Created.Format(time.DateOnly),
	}
	if r.State == room.Void || r.State == room.Cancelled {
		rec.Comment = language.Text(words.NoResult)
	}
	clock := r.Settings.Clock
	if clock.None() {
		return rec
	}
	rec.Clock = record.Clock{Initial: clock.Initial(), Overtime: fmt.Sprintf("fischer %d", clock.Increment)}
	if clock.Days > 0 {
		rec.Clock.Overtime = ClockName(language, clock)
	}
	if r.Settings.OpponentMinutes > 0 { // a record has one time limit
		rec.Comment = language.Join(rec.Comment, ClocksName(language, r.Settings))
	}
	for _, t := range r.Times {
		if clock.Days > 0 {
			t.Left = max(0, t.Left-t.Spent) // before the clock is reset, or every move would show the same
		}
		rec.Clock.Left = append(rec.Clock.Left, t.Left)
	}
	return rec
}

// ClockName names a time control.
func ClockName(language *words.Language, c room.Clock) string {
	return language.TimeControl(c.Minutes, c.Increment, c.Days)
}

// ClocksName names a room's time control, or both if they differ.
func ClocksName(language *words.Language, s room.Settings) string {
	first, second := s.ClockOf(hexgame.First), s.ClockOf(hexgame.Second)
	if first == second {
		return ClockName(language, first)
	}
	return language.UnequalClocks(ClockName(language, first), ClockName(language, second))
}
