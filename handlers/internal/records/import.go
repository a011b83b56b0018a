// Package records is the page that imports a game's record. A plain line or position opens in
// a review's address, and anything more is saved as a study.
package records

import (
	"net/http"
	"slices"
	"strings"

	"hex/handlers/internal/web"
	"hex/internal/study"
	"hex/internal/words"
	"hex/views"
)

const importPath = "/import"

// Mount adds the page's routes.
func Mount(site *web.Site, studies *study.Service) {
	site.Get(importPath, show)
	site.PostUpload(importPath, newImporter(studies).importRecord)
}

func show(r *web.Request) error {
	if _, err := r.EnsurePlayer(); err != nil { // so that a double click saves one study
		return err
	}
	return r.Render(http.StatusOK, views.Import(view(r, importForm{})))
}

// importRecord opens a sound game, and otherwise leads back to the form.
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
	games, err := form.games()
	if err != nil {
		return refuse(r, form, err)
	}
	var notices []string
	if games.textFault != nil {
		notices = append(notices, r.Language.TextUnused(games.textFault))
	}
	if games.count() > 1 {
		page := view(r, form, notices...)
		page.Title, page.Games = r.Language.ChooseGame(games.count()), gameList(r, games)
		return r.Render(http.StatusOK, views.Import(page))
	}
	game := newImported(games.at(0))
	notices = append(game.remarks(r.Language), notices...)
	if game.Err == nil {
		return im.open(r, game, notices)
	}
	page := view(r, form, notices...)
	if game.hasGoodPart() {
		page.GoodPart = &views.Link{Label: r.Language.OpenGoodPart(game.line.Game.Ply()), Address: game.address(r)}
		page.GoodPartRest = game.rest(r.Language)
	}
	return r.Render(http.StatusUnprocessableEntity, views.Import(page))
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

func gameList(r *web.Request, games foundGames) []views.ImportedGame {
	say := r.Language
	rows := make([]views.ImportedGame, games.count())
	for i := range rows {
		game, row := newImported(games.at(i)), &rows[i]
		row.Players = say.RecordPlayers(i+1, game.line)
		source := ""
		if games.isPastedBesideFile(i) {
			source = say.Text(words.ImportFromText)
		}
		if game.Err != nil && !game.hasGoodPart() {
			row.Facts, row.Remarks, row.State = say.RecordFault(game.Err), source, say.Text(words.ImportUnread)
			continue
		}
		row.Address, row.Rest = game.address(r), game.rest(say)
		row.Facts, row.Remarks = say.RecordFacts(game.line), say.Join(source, say.Join(game.remarks(say)...))
		row.State = say.Text(words.ImportOpen)
		if game.Err != nil {
			row.State = say.Text(words.ImportOpenPart)
		}
	}
	return rows
}
