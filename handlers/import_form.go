package handlers

import (
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"hex/hexgame/record"
)

const maxImportBytes = record.MaxBytes + maxFormBytes

// An importForm is what the import page posts.
type importForm struct {
	text string
	// record is the file if one was chosen, and otherwise the text.
	record string
	size   int // 0 leaves it to the record
}

// readImportForm takes either encoding of a form, and keeps a file in memory.
func readImportForm(c echo.Context) (importForm, error) {
	r := c.Request()
	r.Body, r.URL.RawQuery = http.MaxBytesReader(c.Response(), r.Body, maxImportBytes), ""
	err := r.ParseForm()
	if err == nil {
		err = r.ParseMultipartForm(maxImportBytes)
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return importForm{}, &record.Error{Err: record.ErrTooLarge}
	} else if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return importForm{}, formError(err)
	}

	form := importForm{text: r.PostFormValue("text"), record: r.PostFormValue("text")}
	if text := strings.TrimSpace(r.PostFormValue("size")); text != "" {
		size, ok := parseSize(text)
		if !ok {
			return form, errSetting
		}
		form.size = size
	}
	file, _, err := r.FormFile("file")
	if err != nil { // none was chosen
		if strings.TrimSpace(form.text) == "" {
			return form, errNothingToImport
		}
		return form, nil
	}
	defer file.Close()
	data, err := io.ReadAll(file)
	form.record = string(data)
	return form, err
}
