// Package study is the review of any game, which lives wholly in the address, and its exports.
package study

import (
	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/internal/study"
)

// A Page is what its requests share.
type Page struct {
	Engine  table.Engine
	Studies *study.Service
	// BaseURL starts the links that are shared. If empty, each request's own origin does.
	BaseURL string
}

// Mount adds the page's routes.
func (p *Page) Mount(site *web.Site) {
	site.Get(web.ReviewPath, p.show)
	site.Post(web.ReviewPath, p.act)
	site.Get(exportPath, p.export)
}
