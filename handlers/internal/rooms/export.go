package rooms

import (
	"bytes"
	"net/http"

	"hex/handlers/internal/device"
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
	return r.DownloadSGF(device.RoomRecord(r.Language, current))
}

// exportMyGames gathers the whole file first, so that a failure cannot pass for a shorter history.
func (p *Page) exportMyGames(r *web.Request) error {
	var file bytes.Buffer
	for played, err := range p.Rooms.History(r.Context(), r.Player().ID) {
		if err == nil {
			err = record.WriteSGF(&file, device.RoomRecord(r.Language, played))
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
