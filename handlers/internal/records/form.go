package records

import (
	"errors"
	"io"
	"strings"

	"github.com/labstack/echo/v4"

	"hex/handlers/internal/web"
	"hex/hexgame/record"
)

// An importForm is what the import page posts.
type importForm struct {
	text, file string
	hasFile    bool
	size       int // 0 leaves it to the record
}

func readImportForm(r *web.Request) (importForm, error) {
	err := r.ReadForm(maxUploadBytes)
	if errors.Is(err, echo.ErrStatusRequestEntityTooLarge) {
		return importForm{}, errTooLarge
	} else if err != nil {
		return importForm{}, err
	}

	form := importForm{text: r.Field("text")}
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
	form.file, form.hasFile = string(data), true
	return form, err
}

// foundGames are those of the file, and then those of the text. Either may be nil.
type foundGames struct {
	inFile, inText *record.Trees
	// textFault is why the text beside a readable file gave no game.
	textFault error
}

func (f importForm) games() (found foundGames, err error) {
	options := record.Options{Size: f.size}
	if f.hasFile {
		if found.inFile, err = record.ReadTrees(strings.NewReader(f.file), options); err != nil {
			return found, err
		}
	}
	if strings.TrimSpace(f.text) != "" {
		found.inText, err = record.ReadTrees(strings.NewReader(f.text), options)
	}
	if f.hasFile {
		found.textFault, err = err, nil
	}
	if found.count() > record.MaxGames {
		err = &record.Error{Err: record.ErrTooMany}
	}
	return found, err
}

func (g foundGames) count() int { return length(g.inFile) + length(g.inText) }

func (g foundGames) at(i int) record.TreeReading {
	if i < length(g.inFile) {
		return g.inFile.At(i)
	}
	return g.inText.At(i - length(g.inFile))
}

func (g foundGames) isPastedBesideFile(i int) bool { return g.inFile != nil && i >= g.inFile.Len() }

func length(trees *record.Trees) int {
	if trees == nil {
		return 0
	}
	return trees.Len()
}
