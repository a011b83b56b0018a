package handlers

import (
	"bytes"
	"cmp"
	"fmt"
	"mime"
	"net/http"
	"strings"
	"unicode"

	"github.com/labstack/echo/v4"

	"hex/hexgame/record"
	"hex/internal/words"
	"hex/views"
)

const sgfType = "application/x-go-sgf; charset=utf-8" // the usual type of SGF, whatever the game

// exportGame sends the game in a review's address as a file. Records hold the
// whole game, or the line that is being tried; the picture shows the board as the review does.
func (s *server) exportGame(c echo.Context) error {
	// Unlike a page, a file cannot say that it stops short of a bad move.
	if _, err := record.FromQuery(rawValues(c.QueryString())); err != nil {
		return s.refuseExport(c, http.StatusUnprocessableEntity, english.CannotExport(english.RecordFault(err)))
	}
	r := s.readReview(c)
	game := r.onBoard()
	name := fileName(game)
	var file bytes.Buffer
	switch cmp.Or(readQuery(c.QueryString()).values["to"], "sgf") {
	case "sgf":
		if err := record.WriteSGF(&file, game); err != nil {
			return err
		}
		return download(c, name+".sgf", sgfType, file.Bytes())
	case "moves":
		return download(c, name+".txt", echo.MIMETextPlainCharsetUTF8, []byte(record.FullMoveList(game)))
	case "svg":
		picture := views.Picture{Say: r.voice(), Game: r.cursor.Shown(), Numbered: r.numbered}
		if err := views.SVG(picture).Render(c.Request().Context(), &file); err != nil {
			return err
		}
		return download(c, name+".svg", "image/svg+xml", file.Bytes())
	}
	return s.refuseExport(c, http.StatusUnprocessableEntity, english.CannotExport(english.BadFormat([]string{"sgf", "moves", "svg"})))
}

func (s *server) refuseExport(c echo.Context, status int, problem words.Problem) error {
	return render(c, status, views.Error(views.ErrorPage{Frame: s.preferences(c).frame(problem.Title, ""), Problem: problem}))
}

func download(c echo.Context, name, contentType string, data []byte) error {
	c.Response().Header().Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	return c.Blob(http.StatusOK, contentType, data)
}

// fileName gives "hex-11x11-Ann-Bo". Of names it keeps only letters and digits, which every file system allows.
func fileName(r record.Record) string {
	const longestName = 24
	parts := []string{"hex", fmt.Sprintf("%dx%[1]d", r.Game.Rules().Size)}
	for _, name := range []string{r.Date, r.First, r.Second} {
		parts = append(parts, strings.FieldsFunc(fmt.Sprintf("%.*s", longestName, name), func(c rune) bool {
			return !unicode.In(c, unicode.Letter, unicode.Mark, unicode.Digit)
		})...)
	}
	return strings.Join(parts, "-")
}
