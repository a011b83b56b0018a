package handlers

import (
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"hex/hexgame"
	"hex/hexgame/record"
	looks "hex/internal/look"
	"hex/internal/words"
	"hex/views"
)

const (
	importPath = "/import"
	// Above largeRecord bytes, records are read one at a time, and pasted text is not shown again.
	largeRecord = 128 << 10
)

var (
	errNothingToImport = errors.New("the form has neither text nor a file")
	errImportBusy      = errors.New("too many large records are being read")
)

func (s *server) showImport(c echo.Context) error {
	return render(c, http.StatusOK, views.Import(s.importPage(c, importForm{})))
}

// importRecord leads to the review of a sound game, and otherwise back to the form. It stores nothing.
func (s *server) importRecord(c echo.Context) error {
	release, err := s.admitUpload(c.Request().ContentLength)
	var form importForm
	if err == nil {
		defer release()
		form, err = readImportForm(c)
	}
	var readings []record.Reading
	if err == nil {
		readings, err = s.readRecord(form)
	}
	if err != nil {
		status, sentence := importRefusal(err)
		if status == 0 {
			return err
		}
		return render(c, status, views.Import(s.importPage(c, form, sentence)))
	}
	if len(readings) > 1 {
		page := s.importPage(c, form)
		page.Title, page.Games = english.ChooseGame(len(readings)), importedGames(readings, s.lastLook(c))
		return render(c, http.StatusOK, views.Import(page))
	}

	r := readings[0]
	address := reviewLink(r.Record, s.lastLook(c)).Address
	if r.Err == nil {
		notes := remarks(r)
		return s.seeOther(c, address, outcome{note: either(english.Text(words.Imported), english.Text(words.ImportedNoted))(len(notes) > 0), notices: notes})
	}
	page := s.importPage(c, form, remarks(r)...)
	if good := r.Game.Ply(); good > 0 {
		page.GoodPart = &views.Link{Label: english.OpenGoodPart(good), Address: address}
	}
	return render(c, http.StatusUnprocessableEntity, views.Import(page))
}

// admitUpload bounds the large records in memory. The length is -1 if unknown.
func (s *server) admitUpload(length int64) (release func(), err error) {
	switch {
	case length > maxImportBytes:
		return nil, &record.Error{Err: record.ErrTooLarge}
	case 0 <= length && length <= largeRecord:
		return func() {}, nil
	}
	select {
	case s.largeUploads <- struct{}{}:
		return func() { <-s.largeUploads }, nil
	default:
		return nil, errImportBusy
	}
}

// readRecord keeps large records, which take up to a second or so, to one core.
func (s *server) readRecord(form importForm) ([]record.Reading, error) {
	if len(form.record) > largeRecord {
		s.largeImport.Lock()
		defer s.largeImport.Unlock()
	}
	return record.Read(strings.NewReader(form.record), record.Options{Size: form.size})
}

// importRefusal is like refusal, for a record as a whole.
func importRefusal(err error) (status int, sentence string) {
	switch _, unreadable := errors.AsType[*record.Error](err); {
	case errors.Is(err, record.ErrTooLarge):
		return http.StatusRequestEntityTooLarge, english.RecordFault(err)
	case unreadable:
		return http.StatusUnprocessableEntity, english.RecordFault(err)
	}
	return refusal(err, words.Voice{Language: english}, hexgame.Position{}, hexgame.Cell{})
}

// remarks are a reading's fault, if it has one, and then its notes.
func remarks(r record.Reading) []string {
	notes := english.RecordNotes(r.Notes, r.Game.Rules().Size)
	if r.Err == nil {
		return notes
	}
	return slices.Insert(notes, 0, english.RecordFault(r.Err))
}

func (s *server) importPage(c echo.Context, form importForm, notices ...string) views.ImportPage {
	page := views.ImportPage{Frame: s.preferences(c).frame(english.Text(words.ImportHeading), importPath), Size: sizeMenu(form.size)}
	if page.Notices = notices; len(notices) > 0 {
		page.Title = english.Join(notices[0], page.Title)
	}
	if len(form.text) <= largeRecord {
		page.Text = strings.ToValidUTF8(form.text, "\uFFFD")
	}
	page.Size.Label = english.Text(words.ImportSizeLabel)
	page.Size.Groups = slices.Insert(page.Size.Groups, 0, views.OptionGroup{Options: []views.Option{{Label: english.Text(words.ImportAnySize)}}})
	return page
}

func importedGames(readings []record.Reading, look looks.Look) []views.ImportedGame {
	games := make([]views.ImportedGame, len(readings))
	for i, r := range readings {
		games[i] = views.ImportedGame{Players: english.RecordPlayers(i+1, r.Record), Facts: english.RecordFault(r.Err), State: english.Text(words.ImportUnread)}
		if g := &games[i]; r.Err == nil || r.Game.Ply() > 0 {
			g.Address, g.State = reviewLink(r.Record, look).Address, either(english.Text(words.ImportOpen), english.Text(words.ImportOpenPart))(r.Err != nil)
			g.Facts, g.Remarks = english.RecordFacts(r.Record), english.Join(remarks(r)...)
		}
	}
	return games
}
