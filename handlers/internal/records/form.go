package records

import (
	"errors"
	"io"
	"strings"

	"github.com/labstack/echo/v4"

	"hex/handlers/internal/web"
)

// An importForm is what the import page posts.
type importForm struct {
	text string
	// record is the file if one was chosen, and otherwise the text.
	record string
	size   int // 0 leaves it to the record
}

func readImportForm(r *web.Request) (importForm, error) {
	err := r.ReadForm(maxUploadBytes)
	if errors.Is(err, echo.ErrStatusRequestEntityTooLarge) {
		return importForm{}, errTooLarge
	} else if err != nil {
		return importForm{}, err
	}

	form := importForm{text: r.Field("text"), record: r.Field("text")}
	if text := strings.TrimSpace(r.Field("size")); text != "" {
		size, ok := web.ParseSize(text)
		if !ok {
			return form, web.ErrBadChoice
		}
		form.size = size
	}
	file, _, err := r.HTTP().FormFile("file")
	if err != nil { // none was chosen
		if strings.TrimSpace(form.text) == "" {
			return form, errNothing
		}
		return form, nil
	}
	defer file.Close()
	data, err := io.ReadAll(file)
	form.record = string(data)
	return form, err
}
