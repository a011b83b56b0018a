// Package handlers is the web app: routes, the query string, cookies, event
// streams and errors.
//
// A handler parses, loads, calls one operation, saves, then renders. GET never
// changes a game. Every action is a form that names the revision it was made
// against; it is answered with fragments if the request has HX-Request: true,
// and otherwise with a 303, or with the page itself if nothing changed.
package handlers

import (
	"cmp"
	"errors"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"hex/bot"
	"hex/internal/review"
	"hex/internal/room"
	"hex/public"
)

// Config is what the app is built from. Secret, Pool and Rooms are required.
type Config struct {
	// Secret is the text from which cookie keys are made.
	Secret string
	Pool   *bot.Pool
	Rooms  *room.Service

	// RateLimit is the number of actions a second allowed from one address; 0 is off.
	RateLimit int
	// TrustedProxies, and loopback, may speak for clients with X-Forwarded-For.
	TrustedProxies []netip.Prefix
	// LoopbackOnly says that other devices cannot connect to the server directly.
	LoopbackOnly bool
	// Closing, once closed, ends event streams and long polls, which would hold up a shutdown.
	Closing <-chan struct{}

	Logger *slog.Logger
	Now    func() time.Time
	// Random gives game ids and the computer's seeds. It is called concurrently.
	Random func() uint64
}

type server struct {
	Config
	cookies *cookieJar
	streams *streamLimiter
	analyst *review.Analyst
	// largeImport is held while a large record is read.
	largeImport sync.Mutex
}

// New returns the whole app.
func New(config Config) (http.Handler, error) {
	if config.Secret == "" || config.Pool == nil || config.Rooms == nil {
		return nil, errors.New("handlers: Config needs a Secret, a Pool and Rooms")
	}
	config.Logger = cmp.Or(config.Logger, slog.Default())
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Random == nil {
		config.Random = rand.Uint64
	}
	cookies, err := newCookieJar(config.Secret)
	if err != nil {
		return nil, err
	}
	s := &server{Config: config, cookies: cookies, streams: newStreamLimiter(), analyst: review.NewAnalyst(config.Pool, config.Now)}

	// Around Echo, not inside it, where a handler's error would be written after
	// the compressor closed. A compressed stream would hold a megabyte while it waits.
	compress, err := gzhttp.NewWrapper(
		gzhttp.CompressionLevel(gzip.BestSpeed), gzhttp.EnableZstd(false), gzhttp.ContentTypes([]string{echo.MIMETextHTML}))
	if err != nil {
		return nil, err
	}
	return compress(s.routes()), nil
}

func (s *server) routes() *echo.Echo {
	e := echo.New()
	e.HTTPErrorHandler = s.showError
	trustProxies(e, s.TrustedProxies)
	e.Pre(middleware.RemoveTrailingSlash())
	e.Use(securityHeaders, recoverPanics, limitRate(s.RateLimit), checkForm)

	get := func(path string, handler echo.HandlerFunc) {
		e.Match([]string{http.MethodGet, http.MethodHead}, path, handler)
	}
	get("/", s.showGame)
	e.POST("/", s.actInGame)
	get("/play", s.resumeGame)

	get("/rooms", s.showLobby)
	e.POST("/rooms", s.createRoom)
	e.GET("/rooms/events", s.streamLobby)
	get(myGamesPath, s.exportMyRooms)
	get("/rooms/:id", s.showRoom)
	e.POST("/rooms/:id", s.actInRoom)
	e.GET("/rooms/:id/events", s.streamRoom)
	e.GET("/rooms/:id/wait", s.waitInRoom)
	get("/rooms/:id/export", s.exportRoom)

	get("/review", s.showReview)
	e.POST("/review", s.actInReview)
	get(importPath, s.showImport)
	e.POST(importPath, s.importRecord)
	get("/export", s.exportGame)

	get(learnPath, s.showLearn)
	e.POST(learnPath, s.forgetProgress)
	get(learnPath+"/:name", s.showExercise)
	get(learnPath+"/:name/:which", s.showExercise)
	e.POST(learnPath+"/:name/:which", s.actInExercise)

	get("/rules", s.showGuide)
	get("/preferences", s.showPreferences)
	e.POST("/preferences", s.savePreferences)

	get("/healthz", showAlive)
	get("/readyz", s.showReady)
	get(public.Prefix+"*", serveAsset)
	return e
}
