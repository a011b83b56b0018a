// Package rooms is the lobby and the online games.
package rooms

import (
	"net/url"

	"hex/handlers/internal/web"
	"hex/internal/look"
	"hex/internal/room"
)

const (
	lobbyPath   = "/rooms"
	myGamesPath = "/rooms/export"
)

// A Page is what its requests share.
type Page struct {
	Rooms   *room.Service
	Origins web.Origins

	forWatchers *eventCache
}

// Mount adds the page's routes.
func (p *Page) Mount(site *web.Site) {
	p.forWatchers = newEventCache()
	p.mountLobby(site)
	site.Get(myGamesPath, withProblems(p.exportMyGames))
	site.Get("/rooms/:id", withProblems(p.show))
	site.Post("/rooms/:id", withProblems(p.act))
	site.GetStream("/rooms/:id/events", withProblems(p.stream))
	site.GetStream("/rooms/:id/wait", withProblems(p.wait))
	site.Get("/rooms/:id/export", withProblems(p.export))
}

func roomPath(id room.ID) string { return lobbyPath + "/" + url.PathEscape(string(id)) }

// roomAddress leaves out the default look, so that the address bar holds the plain invitation.
func roomAddress(id room.ID, l look.Look) string {
	if l == web.Look.Default() {
		return roomPath(id)
	}
	return roomPath(id) + "?" + web.Look.Pair(l)
}
