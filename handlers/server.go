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
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/klauspost/compress/gzhttp"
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
	// OldSecrets still open cookies, which are then written again under Secret.
	OldSecrets []string
	Pool       *bot.Pool
	Rooms      *room.Service

	// BaseURL is the origin at which people reach the server, as in
	// "https://hex.example.org". If empty, each request's own is taken.
	BaseURL string
	// RateLimit is the number of actions a second allowed from one address; 0 is off.
	RateLimit int
	// TrustedProxies, and loopback, may speak for clients with X-Forwarded-For.
	TrustedProxies []netip.Prefix
	// LoopbackOnly says that other devices cannot connect to the server directly.
	LoopbackOnly bool
	// Closing, once closed, ends event streams and long polls, which would hold up a shutdown.
	Closing <-chan struct{}

	Logger *slog.Logger
	// Monitor, if set, is told of the app's work.
	Monitor Monitor
	Now     func() time.Time
	// SearchClock times the computer's moves; nil means time.Now.
	SearchClock func() time.Time
	// Random gives game ids and the computer's seeds. It is called concurrently.
	Random func() uint64
}

type server struct {
	Config
	cookies     *cookieJar
	streams     *streamLimiter
	analyst     *review.Analyst
	crossOrigin *http.CrossOriginProtection
	// largeUploads holds a token for each large record in memory.
	largeUploads chan struct{}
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
	if config.Monitor == nil {
		config.Monitor = noMonitor{}
	}
	cookies, err := newCookieJar(config)
	if err != nil {
		return nil, err
	}
	s := &server{
		Config: config, cookies: cookies, streams: newStreamLimiter(config.Monitor), analyst: review.NewAnalyst(config.Pool, config.Now),
		crossOrigin: http.NewCrossOriginProtection(), largeUploads: make(chan struct{}, maxLargeUploads),
	}
	if config.BaseURL != "" {
		// For a proxy that does not pass the Host on.
		if err := s.crossOrigin.AddTrustedOrigin(config.BaseURL); err != nil {
			return nil, fmt.Errorf("handlers: BaseURL: %w", err)
		}
	}

	// Around Echo, not inside it, where a handler's error would be written after
	// the compressor closed. A compressed stream would hold a megabyte while it waits.
	const level = 2 // as quick as 1 on our pages, and smaller
	compress, err := gzhttp.NewWrapper(
		gzhttp.CompressionLevel(level), gzhttp.EnableZstd(false), gzhttp.ContentTypes([]string{echo.MIMETextHTML}))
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
	e.Use(s.observe, securityHeaders, recoverPanics, limitAddress, limitRate(s.RateLimit), s.checkForm)
	if len(s.OldSecrets) > 0 {
		e.Use(s.renewCookies)
	}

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

	get(healthPath, showAlive)
	get(readyPath, s.showReady)
	get(public.Prefix+"*", serveAsset)
	return e
}
