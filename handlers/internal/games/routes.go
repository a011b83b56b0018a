// Package games is My games: the list of a player's games, their record, and the link to another device.
// It also gives every other page the line that tells of their online games.
package games

import (
	"errors"
	"net/http"

	"hex/handlers/internal/device"
	"hex/handlers/internal/web"
	"hex/internal/archive"
	"hex/internal/words"
)

const (
	listPath   = "/games"
	alertsPath = "/games/events"
	exportPath = "/games/export"
	resumePath = "/games/resume"
	deletePath = "/games/delete"
	linkPath   = "/games/link"
	unlinkPath = "/games/unlink"
)

// A Page is what its requests share.
type Page struct {
	Keeper  *device.Keeper
	Origins web.Origins
}

// Mount adds the page's routes.
func (p *Page) Mount(site *web.Site) {
	site.Alerts = p.alerts
	site.GetStream(alertsPath, p.streamAlerts)
	site.Get(listPath, p.show)
	site.Get(exportPath, p.withPlayer(p.export))
	site.Post(resumePath, p.resume)
	site.Get(deletePath, p.withPlayer(p.askToDelete))
	site.Post(deletePath, p.withPlayer(p.delete))
	site.Post(linkPath, p.withPlayer(p.createLink))
	site.Get(linkPath+"/:secret", p.withPlayer(p.showLink))
	site.Post(linkPath+"/:secret", needsCookies(p.withPlayer(p.useLink)))
	site.Get(unlinkPath, askToUnlink)
	site.Post(unlinkPath, p.withPlayer(p.unlink))
	// A failed post offers to try its own address again.
	site.Get(resumePath, backToList)
	site.Get(linkPath, backToList)
}

func backToList(r *web.Request) error { return r.Redirect(listPath) }

// withPlayer is for the handlers that cannot do without the database.
func (p *Page) withPlayer(h func(*web.Request, web.Player) error) web.Handler {
	return func(r *web.Request) error {
		visitor, err := p.Keeper.CatchUp(r.Context(), r)
		if err == nil {
			err = h(r, visitor)
		}
		return explain(r, err)
	}
}

// explain answers the errors of package archive.
func explain(r *web.Request, err error) error {
	switch {
	case errors.Is(err, archive.ErrNotFound):
		return r.SeeOther(listPath, web.Flash{Note: r.Text(words.GamesGone)})
	case errors.Is(err, archive.ErrAddressLimit):
		return web.Problem{Status: http.StatusTooManyRequests, Text: words.GamesOverLimit}
	case errors.Is(err, archive.ErrUnavailable):
		return web.Problem{Status: http.StatusServiceUnavailable, Text: words.GamesUnavailable, Retry: true}
	}
	return err
}
