package web

import (
	"bytes"
	"fmt"
	"mime"
	"net/http"
	"strings"
	"unicode"

	"github.com/labstack/echo/v4"

	"hex/hexgame/record"
)

// Download sends a file to be saved.
func (r *Request) Download(name, contentType string, data []byte) error {
	disposition := mime.FormatMediaType("attachment", map[string]string{"filename": name})
	r.Header().Set(echo.HeaderContentDisposition, disposition)
	r.varyByLanguage()
	return r.c.Blob(http.StatusOK, contentType, data)
}

// SGFType is the usual type of SGF, whatever the game.
const SGFType = "application/x-go-sgf; charset=utf-8"

// DownloadSGF sends one game.
func (r *Request) DownloadSGF(game record.Record) error {
	var file bytes.Buffer
	if err := record.WriteSGF(&file, game); err != nil {
		return err
	}
	return r.Download(FileName(game)+".sgf", SGFType, file.Bytes())
}

// FileName gives "hex-11x11-Ann-Bo". Of names it keeps only letters and digits, which every file system allows.
func FileName(game record.Record) string {
	const longestName = 24
	unsafe := func(c rune) bool { return !unicode.In(c, unicode.Letter, unicode.Mark, unicode.Digit) }
	parts := []string{"hex", fmt.Sprintf("%dx%[1]d", game.Game.Rules().Size)}
	for _, name := range []string{game.Date, game.First, game.Second} {
		short := fmt.Sprintf("%.*s", longestName, name)
		parts = append(parts, strings.FieldsFunc(short, unsafe)...)
	}
	return strings.Join(parts, "-")
}
