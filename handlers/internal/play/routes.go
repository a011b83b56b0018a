// Package play is the first page: a game against the computer or on one screen, kept in cookies.
package play

import (
	"errors"
	"net/http"
	"time"

	"hex/handlers/internal/device"
	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/internal/command"
)

// A Page is what its requests share.
type Page struct {
	Engine table.Engine
	Keeper *device.Keeper
	Now    func() time.Time
	// NewID names a game. It is called concurrently.
	NewID func() uint64
}

// Mount adds the page's routes.
func (p *Page) Mount(site *web.Site) {
	site.Get("/", p.show)
	site.Post("/", p.act)
	site.Get("/play", resume)
	site.Post("/play", p.start)
}

func (p *Page) show(r *web.Request) error {
	g, err := p.load(r)
	if err != nil {
		return err
	}
	if err := g.rememberChoice(); err != nil {
		return err
	}
	o := table.Arrival(r)
	o.Note = g.arrivalNote(o.Note)
	return g.Show(o)
}

func (p *Page) act(r *web.Request) error {
	g, err := p.load(r)
	if err != nil {
		return err
	}
	action := table.ReadAction(r, g.say, command.InGame)
	g.keepShownID(action)
	err = table.Act(r, g, action, Refusals)
	if again, ok := errors.AsType[postAgain](err); ok {
		return r.Forward(http.StatusTemporaryRedirect, again.address)
	}
	return err
}
