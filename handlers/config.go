package handlers

import (
	"cmp"
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"time"

	"hex/bot"
	"hex/internal/archive"
	"hex/internal/room"
	"hex/internal/study"
	"hex/internal/tournament"
	"hex/internal/words"
)

// Config is what the app is built from. Secret, Pool and the first three services are required.
type Config struct {
	// Secret is the text from which cookie keys are made.
	Secret string
	// OldSecrets still open cookies, which are then written again under Secret.
	OldSecrets []string
	Pool       *bot.Pool
	Rooms      *room.Service
	Archive    *archive.Service
	Studies    *study.Service
	// Tournaments must be built on Rooms. If it is nil, the site has no tournaments.
	Tournaments *tournament.Service

	// BaseURL is the origin at which people reach the server, as in
	// "https://hex.example.org". If empty, each request's own is taken.
	BaseURL string
	// RateLimit is the number of actions a second allowed from one address; 0 is off.
	RateLimit int
	// TrustedProxies, and loopback, may speak for clients with X-Forwarded-For.
	TrustedProxies []netip.Prefix
	// LoopbackOnly says that other devices cannot connect to the server directly.
	LoopbackOnly bool
	// NetworkOrigin is one by which they can, as in "http://192.168.1.20:8080". Links for
	// another device use it when the visitor came by a loopback address.
	NetworkOrigin string
	// Closing, once closed, ends event streams and long polls, which would hold up a shutdown.
	Closing <-chan struct{}

	// Catalogue holds the languages; nil means those that are built in.
	Catalogue *words.Catalogue
	Logger    *slog.Logger
	// Monitor, if set, is told of the app's work.
	Monitor Monitor
	Now     func() time.Time
	// SearchClock times the computer's moves; nil means time.Now.
	SearchClock func() time.Time
	// Random gives game ids and the computer's seeds. It is called concurrently.
	Random func() uint64
}

func (c Config) withDefaults() Config {
	c.Logger = cmp.Or(c.Logger, slog.Default())
	if c.Catalogue == nil {
		c.Catalogue = words.Shipped()
	}
	if c.Now == nil {
		c.Now = time.Now
	}
	if c.Random == nil {
		c.Random = rand.Uint64
	}
	if c.Monitor == nil {
		c.Monitor = noMonitor{}
	}
	return c
}
