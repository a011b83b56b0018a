package games

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"time"

	"hex/handlers/internal/device"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/archive"
	"hex/internal/words"
	"hex/views"
)

// stepTimeout is for each step that the list can be shown without.
const stepTimeout = time.Second

func (p *Page) show(r *web.Request) error {
	limits := p.Keeper.Archive.Limits()
	page := views.MyGamesPage{
		Frame:  r.Frame(r.Text(words.GamesHeading), listPath),
		Limits: r.Language.GamesLimits(limits.PerPlayer, limits.PerAddress, archive.KeptYears),
	}
	visitor, notice, err := p.takeIn(r)
	if err != nil {
		return err
	}
	switch err := p.addStored(r, visitor, &page); {
	case errors.Is(err, archive.ErrUnavailable):
		notice = words.GamesAway
		addGames(r, &page, archive.Page{Games: device.Held(r), Number: 1})
	case err != nil:
		return err
	}
	if notice != "" {
		page.Notices = []string{r.Text(notice)}
	}
	return r.Render(http.StatusOK, views.MyGames(page))
}

// takeIn completes what the browser or another device has left undone. It says why, if games are still not saved.
func (p *Page) takeIn(r *web.Request) (visitor web.Player, notice words.Message, err error) {
	ctx, cancel := context.WithTimeout(r.Context(), stepTimeout)
	defer cancel()
	visitor, err = p.Keeper.CatchUp(ctx, r)
	if err != nil && !errors.Is(err, archive.ErrUnavailable) {
		return visitor, "", err
	}
	ctx, cancel = context.WithTimeout(r.Context(), stepTimeout)
	defer cancel()
	switch err := p.Keeper.SaveFinished(ctx, r, visitor.ID); {
	case errors.Is(err, archive.ErrAddressLimit):
		notice = words.GamesAddressFull
	case errors.Is(err, archive.ErrUnavailable):
		notice = words.GamesNotSaved
	case err != nil:
		return visitor, "", err
	}
	return visitor, notice, r.SavePlayer(visitor) // so that the id does not expire while the games are looked at
}

// addStored adds all that comes from the database, or nothing.
func (p *Page) addStored(r *web.Request, visitor web.Player, page *views.MyGamesPage) error {
	games, err := p.Keeper.Archive.Page(r.Context(), visitor.ID, r.Query.Number("page"), device.Held(r))
	if err != nil {
		return err
	}
	records, err := p.Keeper.Archive.Records(r.Context(), visitor.ID)
	if err != nil {
		return err
	}
	studies, err := p.Keeper.OwnedStudies(r.Context(), visitor.ID)
	if err != nil {
		return err
	}

	// The room may have been opened on another device.
	if slices.ContainsFunc(games.Games, func(g archive.Game) bool { return g.Room != nil && !g.Room.Over() }) {
		if err := r.FollowGames(); err != nil {
			return err
		}
	}
	addGames(r, page, games)
	for _, record := range records {
		page.Records = append(page.Records, recordView(r, record))
	}
	for _, study := range studies {
		page.Studies = append(page.Studies, views.StudyRow{
			Address: web.StudyPath(string(study.ID)), Title: cmp.Or(study.Title, r.Text(words.GamesUntitled)),
			Board: r.Language.Size(study.Size), Date: dateView(r, study.Updated),
		})
	}
	if page.LinkAction = linkPath; visitor.Linked {
		page.Unlink = unlinkPath
	}
	if len(games.Games) == 0 && games.Number == 1 {
		page.Empty = noGames(r)
	} else {
		page.Download, page.DeleteAll = exportPath, deletePath+"?game="+allGames
	}
	return nil
}

func addGames(r *web.Request, page *views.MyGamesPage, games archive.Page) {
	for _, game := range games.Games {
		if row := gameRow(r, game, games.Number); game.Finished {
			page.Finished = append(page.Finished, row)
		} else {
			page.Unfinished = append(page.Unfinished, row)
		}
	}
	if games.More {
		page.Older = pageAddress(games.Number + 1)
	}
	if games.Number > 1 {
		page.Newer, page.Address = pageAddress(games.Number-1), pageAddress(games.Number)
	}
	if page.Older != "" || page.Newer != "" {
		page.PageName = r.Language.PageNumber(games.Number)
	}
}

func pageAddress(number int) string {
	if number <= 1 {
		return listPath
	}
	return listPath + "?page=" + strconv.Itoa(number)
}

func noGames(r *web.Request) *views.NoGames {
	// A short win, as a picture. Its moves are legal.
	moves, _ := hexgame.ParseMoves("c3 c2 d2 d1 e1 b4 c4 c5 b5")
	game, _ := hexgame.New(hexgame.Rules{Size: 5}, moves...)
	gentleGame := withLook(r, "/", gameQuery(gentleLevel, 7))
	return &views.NoGames{
		Picture: views.MiniBoard{Position: game.Position(), Look: r.Recent().Look},
		Links: []views.Link{
			{Label: r.Text(words.GamesPlayFirst), Address: gentleGame, Primary: true, Icon: "play"},
			{Label: r.Text(words.PlayOnline), Address: "/rooms"},
		},
	}
}
