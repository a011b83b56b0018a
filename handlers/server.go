// Package handlers builds the web app from its pages, which are in the internal
// folder, and holds the middleware that they all pass through.
//
// GET never changes a game. Every action is a form that names the revision it
// was made against; it is answered with fragments if the request has
// HX-Request: true, and otherwise with a 303, or with the page itself if nothing changed.
package handlers

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"hex/handlers/internal/device"
	"hex/handlers/internal/games"
	"hex/handlers/internal/guide"
	"hex/handlers/internal/learn"
	"hex/handlers/internal/play"
	"hex/handlers/internal/preferences"
	"hex/handlers/internal/records"
	"hex/handlers/internal/rooms"
	"hex/handlers/internal/study"
	"hex/handlers/internal/table"
	"hex/handlers/internal/tournaments"
	"hex/handlers/internal/web"
	"hex/internal/review"
)

// New returns the whole app.
func New(config Config) (http.Handler, error) {
	if config.Secret == "" || config.Pool == nil || config.Rooms == nil || config.Archive == nil || config.Studies == nil {
		return nil, errors.New("handlers: Config needs a Secret, a Pool and every service")
	}
	config = config.withDefaults()
	site, err := newSite(config)
	if err != nil {
		return nil, err
	}
	mountPages(site, config)
	mountChecksAndAssets(site.Echo, config.Rooms)

	// Around Echo, not inside it, where a handler's error would be written after
	// the compressor closed. A compressed stream would hold a megabyte while it waits.
	compress, err := gzhttp.NewWrapper(
		gzhttp.CompressionLevel(2), // as quick as 1 on our pages, and smaller
		gzhttp.MinSize(2400),       // the changes of a move cost more to compress than to send
		gzhttp.EnableZstd(false),
		gzhttp.ContentTypes([]string{echo.MIMETextHTML}),
	)
	if err != nil {
		return nil, err
	}
	return compress(site.Echo), nil
}

// newSite returns a site with its middleware, and no pages yet.
func newSite(config Config) (*web.Site, error) {
	secrets := append([]string{config.Secret}, config.OldSecrets...)
	cookies, err := web.NewCookieJar(secrets, strings.HasPrefix(config.BaseURL, "https:"))
	if err != nil {
		return nil, err
	}
	origins := http.NewCrossOriginProtection()
	if config.BaseURL != "" {
		// For a proxy that does not pass the Host on.
		if err := origins.AddTrustedOrigin(config.BaseURL); err != nil {
			return nil, fmt.Errorf("handlers: BaseURL: %w", err)
		}
	}

	e := echo.New()
	site := &web.Site{
		Echo: e, Cookies: cookies, Catalogue: config.Catalogue,
		Streams: web.NewStreamLimiter(config.Monitor.Streaming), LimitsByAddress: config.RateLimit > 0,
		Logger: config.Logger, Now: config.Now, Closing: endedBy(config.Closing),
	}
	e.HTTPErrorHandler = site.ShowError
	trustProxies(e, config.TrustedProxies)
	e.Pre(middleware.RemoveTrailingSlash())
	e.Use(observe(config.Monitor, config.Logger), securityHeaders, recoverPanics)
	e.Use(limitAddress, limitRate(config.RateLimit), refuseForeignPosts(origins))
	if len(config.OldSecrets) > 0 {
		e.Use(site.RenewCookies)
	}
	return site, nil
}

// endedBy returns a context that ends when done is closed, which is never if it is nil.
func endedBy(done <-chan struct{}) context.Context {
	if done == nil {
		return context.Background()
	}
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		<-done
		cancel()
	}()
	return ctx
}

func mountPages(site *web.Site, config Config) {
	engine := table.Engine{
		Pool: config.Pool, Analyst: review.NewAnalyst(config.Pool, config.Now),
		Seed: config.Random, Clock: config.SearchClock,
	}
	keeper := &device.Keeper{
		Archive: config.Archive, Rooms: config.Rooms, Studies: config.Studies, Tournaments: config.Tournaments,
		Now: config.Now,
	}
	keeper.CatchUpBefore(site, "/rooms", "/tournaments", "/learn", "/review", "/studies")
	origins := web.Origins{
		BaseURL: config.BaseURL, NetworkOrigin: config.NetworkOrigin, LoopbackOnly: config.LoopbackOnly,
	}
	(&games.Page{Keeper: keeper, Origins: origins}).Mount(site)
	(&play.Page{Engine: engine, Keeper: keeper, Now: config.Now, NewID: config.Random}).Mount(site)
	(&rooms.Page{Rooms: config.Rooms, Origins: origins}).Mount(site)
	(&study.Page{Engine: engine, Studies: config.Studies, BaseURL: config.BaseURL}).Mount(site)
	(&learn.Page{Engine: engine, Keeper: keeper, Now: config.Now}).Mount(site)
	if config.Tournaments != nil {
		(&tournaments.Page{Tournaments: config.Tournaments, Rooms: config.Rooms, Origins: origins}).Mount(site)
	}
	records.Mount(site, config.Studies)
	guide.Mount(site)
	preferences.Mount(site)
}
