// Package records is the page that imports a game's record. It stores nothing.
package records

import (
	"net/http"
	"slices"
	"strings"

	"hex/handlers/internal/web"
	"hex/hexgame/record"
	"hex/internal/study"
	"hex/internal/words"
	"hex/views"
)

const importPath = "/import"

// Mount adds the page's routes.
func Mount(site *web.Site, _ ...*study.Service) {
	site.Get(importPath, show)
	site.PostUpload(importPath, newImporter().importRecord)
}

func show(r *web.Request) error {
	return r.Render(http.StatusOK, views.Import(view(r, importForm{})))
}

// importRecord leads to the review of a sound game, and otherwise back to the form.
func (im *importer) importRecord(r *web.Request) error {
	release, err := im.admit(r)
	if err != nil {
		return refuse(r, importForm{}, err)
	}
	defer release()
	form, err := readImportForm(r)
	if err != nil {
		return refuse(r, form, err)
	}
	endTurn, err := im.awaitTurn(r, form)
	if err != nil {
		return refuse(r, form, err)
	}
	defer endTurn()
	readings, err := record.Read(strings.NewReader(form.record), record.Options{Size: form.size})
	switch {
	case err != nil:
		return refuse(r, form, err)
	case len(readings) > 1:
		page := view(r, form)
		page.Title, page.Games = r.Language.ChooseGame(len(readings)), gameList(r, readings)
		return r.Render(http.StatusOK, views.Import(page))
	}
	return openGame(r, form, readings[0])
}

func openGame(r *web.Request, form importForm, reading record.Reading) error {
	address, notices := r.ReviewLink(reading.Record, r.Recent().Look).Address, remarks(r.Language, reading)
	switch {
	case reading.Err == nil && len(notices) == 0:
		return r.SeeOther(address, web.Flash{Note: r.Text(words.Imported)})
	case reading.Err == nil:
		return r.SeeOther(address, web.Flash{Note: r.Text(words.ImportedNoted), Notices: notices})
	}
	page := view(r, form, notices...)
	if good := reading.Game.Ply(); good > 0 {
		page.GoodPart = &views.Link{Label: r.Language.OpenGoodPart(good), Address: address}
	}
	return r.Render(http.StatusUnprocessableEntity, views.Import(page))
}

// remarks are a reading's fault, if it has one, and then its notes.
func remarks(language *words.Language, reading record.Reading) []string {
	notes := language.RecordNotes(reading.Notes, reading.Game.Rules().Size)
	if reading.Err == nil {
		return notes
	}
	return slices.Insert(notes, 0, language.RecordFault(reading.Err))
}

func view(r *web.Request, form importForm, notices ...string) views.ImportPage {
	page := views.ImportPage{Frame: r.Frame(r.Text(words.ImportHeading), importPath), Size: r.SizeMenu(form.size)}
	page.Notices = notices
	if len(notices) > 0 {
		page.Title = r.Language.Join(notices[0], page.Title)
	}
	if len(form.text) <= largeRecord {
		page.Text = strings.ToValidUTF8(form.text, "\uFFFD")
	}
	anySize := views.OptionGroup{Options: []views.Option{{Label: r.Text(words.ImportAnySize)}}}
	page.Size.Label, page.Size.Groups = r.Text(words.ImportSizeLabel), slices.Insert(page.Size.Groups, 0, anySize)
	return page
}

func gameList(r *web.Request, readings []record.Reading) []views.ImportedGame {
	say, look := r.Language, r.Recent().Look
	games := make([]views.ImportedGame, len(readings))
	for i, reading := range readings {
		game := &games[i]
		game.Players = say.RecordPlayers(i+1, reading.Record)
		if reading.Err != nil && reading.Game.Ply() == 0 {
			game.Facts, game.State = say.RecordFault(reading.Err), say.Text(words.ImportUnread)
			continue
		}
		game.Address = r.ReviewLink(reading.Record, look).Address
		game.Facts, game.Remarks = say.RecordFacts(reading.Record), say.Join(remarks(say, reading)...)
		game.State = say.Text(words.ImportOpen)
		if reading.Err != nil {
			game.State = say.Text(words.ImportOpenPart)
		}
	}
	return games
}
