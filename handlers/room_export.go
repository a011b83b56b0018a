package handlers

import (
	"bytes"
	"fmt"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"hex/hexgame/record"
	"hex/internal/room"
	"hex/internal/words"
)

const myGamesPath = "/rooms/export"

// exportRoom is open to whoever can watch the room.
func (s *server) exportRoom(c echo.Context) error {
	r, err := s.Rooms.Get(c.Request().Context(), room.ID(c.Param("id")))
	if err != nil {
		return err
	}
	var file bytes.Buffer
	rec := roomRecord(r)
	if err := record.WriteSGF(&file, rec); err != nil {
		return err
	}
	return download(c, fileName(rec)+".sgf", sgfType, file.Bytes())
}

// exportMyRooms gathers the whole file first, so that a failure cannot pass for a shorter history.
func (s *server) exportMyRooms(c echo.Context) error {
	var file bytes.Buffer
	for r, err := range s.Rooms.History(c.Request().Context(), s.player(c).id) {
		if err == nil {
			err = record.WriteSGF(&file, roomRecord(r))
		}
		if err != nil {
			return err
		}
	}
	if file.Len() == 0 {
		return s.refuseExport(c, http.StatusNotFound, english.Problem(words.NoGamesToExport))
	}
	return download(c, "hex-games.sgf", sgfType, file.Bytes())
}

// roomRecord leaves out the room's id, which may be a private invitation.
func roomRecord(r room.Room) record.Record {
	rec := record.Record{Game: r.Game, First: r.Seats.First.Name, Second: r.Seats.Second.Name, Date: r.Created.Format(time.DateOnly)}
	if r.Over() && !r.Game.Over() {
		rec.Comment = endedHeadline(r)
	}
	clock := r.Settings.Clock
	if clock.None() {
		return rec
	}
	rec.Clock = record.Clock{Initial: clock.Initial(), Overtime: fmt.Sprintf("fischer %d", clock.Increment)}
	if clock.Days > 0 {
		rec.Clock.Overtime = clockName(clock)
	}
	for _, t := range r.Times {
		if clock.Days > 0 {
			t.Left = max(0, t.Left-t.Spent) // before the clock is reset, or every move would show the same
		}
		rec.Clock.Left = append(rec.Clock.Left, t.Left)
	}
	return rec
}
