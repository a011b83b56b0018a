package games

import (
	"bytes"
	"net/http"

	"hex/handlers/internal/device"
	"hex/handlers/internal/web"
	"hex/hexgame/record"
	"hex/internal/archive"
	"hex/internal/words"
	"hex/views"
)

// allGames stands in place of a game's id. The hyphen and the length keep it from being one.
const allGames = "all-games"

// export gathers the whole file first, so that a failure cannot pass for a shorter history.
func (p *Page) export(r *web.Request, visitor web.Player) error {
	games, err := p.Keeper.Archive.All(r.Context(), visitor.ID, device.Held(r))
	if err != nil {
		return err
	}
	var file bytes.Buffer
	for _, game := range games {
		if game.Game.Ply() == 0 {
			continue
		}
		if err := record.WriteSGF(&file, device.GameRecord(r.Language, game)); err != nil {
			return err
		}
	}
	if file.Len() == 0 {
		return web.Problem{Status: http.StatusNotFound, Text: words.GamesNoneToExport}
	}
	return r.Download("hex-games.sgf", web.SGFType, file.Bytes())
}

func downloadLink(r *web.Request) views.Link {
	return views.Link{Label: r.Text(words.GamesDownload), Address: exportPath, Icon: "download"}
}

// resume does without the database if the game waits in a cookie.
func (p *Page) resume(r *web.Request) error {
	visitor, err := r.EnsurePlayer() // the game that makes way needs an owner
	if err != nil {
		return err
	}
	game, err := p.Keeper.Game(r, visitor.ID, archive.ID(r.Field("game")))
	switch {
	case err != nil:
		return explain(r, err)
	case game.Finished: // on another device, since the list was drawn
		return r.Redirect(gameRow(r, game, 1).Open.Address)
	case !game.InCookie:
		if err := p.Keeper.Resume(r, visitor, game); err != nil {
			return err
		}
	}
	return r.Redirect(continueAddress(game))
}

func (p *Page) askToDelete(r *web.Request, visitor web.Player) error {
	id, number := r.Query.Values.Get("game"), r.Query.Number("page")
	page := views.QuestionPage{
		Frame: r.Frame(r.Text(words.GamesDeleteAllQuestion), deleteAddress(id, number)),
		Text:  r.Text(words.GamesDeleteAllText), Confirm: r.Text(words.GamesDeleteAll), Icon: "delete",
		Action:  deleteAddress(id, number),
		Instead: []views.Link{{Label: r.Text(words.Cancel), Address: pageAddress(number)}},
	}
	if id == allGames {
		page.Instead = append(page.Instead, downloadLink(r))
		return r.Render(http.StatusOK, views.Question(page))
	}
	game, err := p.Keeper.Game(r, visitor.ID, archive.ID(id))
	if err != nil {
		return err
	}
	page.Title, page.Confirm = r.Text(words.GamesDeleteQuestion), r.Text(words.GamesDelete)
	page.Game, page.Text = new(gameRow(r, game, number)), r.Text(words.GamesDeleteLocal)
	if game.Room != nil {
		page.Text = r.Text(words.GamesDeleteOnline)
	}
	return r.Render(http.StatusOK, views.Question(page))
}

func (p *Page) delete(r *web.Request, visitor web.Player) error {
	id := r.Query.Values.Get("game")
	if id == allGames {
		if err := p.Keeper.DeleteAll(r, visitor.ID); err != nil {
			return err
		}
		return r.SeeOther(listPath, web.Flash{Note: r.Text(words.GamesWereDeleted)})
	}
	if _, err := p.Keeper.Game(r, visitor.ID, archive.ID(id)); err != nil {
		return err
	}
	if err := p.Keeper.Delete(r, visitor.ID, archive.ID(id)); err != nil {
		return err
	}
	return r.SeeOther(pageAddress(r.Query.Number("page")), web.Flash{Note: r.Text(words.GamesWasDeleted)})
}
