package rooms

import (
	"bytes"
	"fmt"
	"net/http"
	"time"

	"hex/handlers/internal/web"
	"hex/hexgame/record"
	"hex/internal/room"
	"hex/internal/words"
)

// export is open to whoever can watch the room.
func (p *Page) export(r *web.Request) error {
	current, err := p.Rooms.Get(r.Context(), room.ID(r.Param("id")))
	if err != nil {
		return err
	}
	return r.DownloadSGF(recordOf(r.Language, current))
}

// exportMyGames gathers the whole file first, so that a failure cannot pass for a shorter history.
func (p *Page) exportMyGames(r *web.Request) error {
	var file bytes.Buffer
	for played, err := range p.Rooms.History(r.Context(), r.Player().ID) {
		if err == nil {
			err = record.WriteSGF(&file, recordOf(r.Language, played))
		}
		if err != nil {
			return err
		}
	}
	if file.Len() == 0 {
		return web.Problem{Status: http.StatusNotFound, Text: words.NoGamesToExport}
	}
	return r.Download("hex-games.sgf", web.SGFType, file.Bytes())
}

// recordOf leaves out the room's id, which may be a private invitation.
func recordOf(language *words.Language, r room.Room) record.Record {
	rec := record.Record{
		Game: r.Game, First: r.Seats.First.Name, Second: r.Seats.Second.Name, Date: r.Created.Format(time.DateOnly),
	}
	if r.Over() && !r.Game.Over() {
		rec.Comment = language.Text(endedHeadline(r))
	}
	clock := r.Settings.Clock
	if clock.None() {
		return rec
	}
	rec.Clock = record.Clock{Initial: clock.Initial(), Overtime: fmt.Sprintf("fischer %d", clock.Increment)}
	if clock.Days > 0 {
		rec.Clock.Overtime = clockName(language, clock)
	}
	for _, t := range r.Times {
		if clock.Days > 0 {
			t.Left = max(0, t.Left-t.Spent) // before the clock is reset, or every move would show the same
		}
		rec.Clock.Left = append(rec.Clock.Left, t.Left)
	}
	return rec
}
