package study

import (
	"bytes"
	"cmp"
	"net/http"

	"hex/handlers/internal/web"
	"hex/hexgame/record"
	"hex/internal/words"
	"hex/views"
)

const exportPath = "/export"

// export sends the game in a review's address as a file. Records hold the whole
// game, or the line that is being tried; the picture shows the board as the review does.
func (p *Page) export(r *web.Request) error {
	refuse := func(reason string) error {
		return r.ShowProblem(http.StatusUnprocessableEntity, r.Language.CannotExport(reason))
	}
	// Unlike a page, a file cannot say that it stops short of a bad move.
	if _, err := record.FromQuery(r.Query.Values); err != nil {
		return refuse(r.Language.RecordFault(err))
	}
	v := p.read(r)
	game := v.onBoard()
	switch cmp.Or(r.Query.Get("to"), "sgf") {
	case "sgf":
		return r.DownloadSGF(game)
	case "moves":
		return r.Download(web.FileName(game)+".txt", "text/plain; charset=UTF-8", []byte(record.FullMoveList(game)))
	case "svg":
		var file bytes.Buffer
		picture := views.Picture{Say: v.voice(), Game: v.cursor.Shown(), Numbered: v.numbered}
		if err := views.SVG(picture).Render(r.Context(), &file); err != nil {
			return err
		}
		return r.Download(web.FileName(game)+".svg", "image/svg+xml", file.Bytes())
	}
	return refuse(r.Language.BadFormat([]string{"sgf", "moves", "svg"}))
}

func (v *reviewRequest) exportLinks() []views.Link {
	export := func(label words.Message, format string) views.Link {
		q := v.query()
		q.Set("to", format)
		return views.Link{Label: v.r.Text(label), Address: exportPath + "?" + record.EncodeQuery(q)}
	}
	return []views.Link{
		export(words.ExportSGF, "sgf"), export(words.ExportMoves, "moves"), export(words.ExportPicture, "svg"),
		{Label: v.r.Text(words.ExportHexWorld), Address: record.HexWorldLink(v.onBoard())},
		{Label: v.r.Text(words.ImportAnother), Address: "/import"},
	}
}
