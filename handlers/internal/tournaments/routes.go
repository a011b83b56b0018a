// Package tournaments is the pages that make, join, run and show a tournament. Its games are rooms.
package tournaments

import (
	"fmt"
	"net/url"

	"hex/handlers/internal/web"
	"hex/internal/room"
	"hex/internal/tournament"
	"hex/views"
)

const listPath = views.TournamentsSection

// The addresses under a tournament's own.
const (
	eventsPath    = "/events"
	waitPath      = "/wait"
	projectorPath = "/projector"
	crossPath     = "/table"
	resultsPath   = "/results.csv"
	recordsPath   = "/games.sgf"
	settingsPath  = "/settings"
	organisePath  = "/organise"
	placePath     = "/place"
	reviewPath    = "/review" // under a game's
)

// A Page is what its requests share.
type Page struct {
	Tournaments *tournament.Service
	Rooms       *room.Service
	Origins     web.Origins
}

// Mount adds the page's routes.
func (p *Page) Mount(site *web.Site) {
	const one, entrant, game = listPath + "/:id", "/players/:entrant", "/rounds/:round/boards/:board"
	withForm := func(path string, show, act func(*request) error) {
		site.Get(one+path, p.loaded(show))
		site.Post(one+path, p.loaded(act))
	}
	site.Get(listPath, withProblems(p.showList))
	site.Post(listPath, withProblems(p.create))

	withForm("", (*request).show, (*request).actOnPage)
	site.GetStream(one+eventsPath, withProblems(p.stream))
	site.GetStream(one+waitPath, p.loaded((*request).wait))

	withForm(settingsPath, organiserOnly((*request).showSettings), organiserOnly((*request).changeSettings))
	withForm(game, organiserOnly((*request).showGame), organiserOnly((*request).changeGame))
	withForm(entrant, (*request).showEntrant, (*request).changeEntrant)
	withForm(organisePath, (*request).askToOrganise, (*request).organise)
	withForm(placePath, (*request).askToTakePlace, (*request).takePlace)

	site.Get(one+projectorPath, p.loaded((*request).showProjector))
	site.GetStream(one+projectorPath+eventsPath, withProblems(p.streamProjector))
	site.GetStream(one+projectorPath+waitPath, p.loaded((*request).waitAtProjector))
	site.Get(one+crossPath, p.loaded((*request).showCrossTable))
	site.Get(one+game+reviewPath, p.loaded((*request).review))
	site.Get(one+resultsPath, p.loaded((*request).exportResults))
	site.Get(one+recordsPath, p.loaded((*request).exportGames))
}

func tournamentPath(id tournament.ID) string { return listPath + "/" + url.PathEscape(string(id)) }

func (q *request) path() string { return tournamentPath(q.id) }

func (q *request) entrantPath(e tournament.EntrantID) string {
	return fmt.Sprintf("%s/players/%d", q.path(), e)
}

func (q *request) gamePath(g tournament.Game) string {
	return fmt.Sprintf("%s/rounds/%d/boards/%d", q.path(), g.Round, g.Board)
}

// roomAddress keeps the look that the visitor chose last.
func (q *request) roomAddress(id room.ID) string {
	address := "/rooms/" + url.PathEscape(string(id))
	if l := q.r.Recent().Look; l != web.Look.Default() {
		return address + "?" + web.Look.Pair(l)
	}
	return address
}
