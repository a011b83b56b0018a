package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"unicode/utf8"
)

// A ServeFunc builds the server and runs it until ctx ends.
type ServeFunc func(ctx context.Context, config ServeConfig, listener net.Listener, logger *slog.Logger) error

// ServeConfig is the server's configuration, checked and with its defaults filled in.
type ServeConfig struct {
	Secret         string
	DatabaseURL    string // PostgreSQL; if empty, DatabaseFile is used
	DatabaseFile   string
	RateLimit      int
	TrustedProxies []netip.Prefix
	LoopbackOnly   bool
	// Ready tells the user where to play.
	Ready func()
}

type serveCommand struct {
	Addr string `default:"127.0.0.1:8080" help:"Address to listen on. Use :8080 to let other devices in."`
	DataFlags
	Secret         string         `placeholder:"TEXT" help:"Any text of 32 characters or more, from which the cookie keys are made. The default is a random one, kept in the data folder."`
	DatabaseURL    string         `placeholder:"URL" help:"Keep online games in this PostgreSQL database, not in SQLite. Needs --secret."`
	RateLimit      int            `default:"100" help:"Actions a second allowed from one address. 0 turns off every limit by address."`
	TrustedProxies []netip.Prefix `placeholder:"CIDR" help:"Networks of reverse proxies whose X-Forwarded-For is believed. Loopback always is."`
}

func (c serveCommand) Run(ctx context.Context, streams Streams, serve ServeFunc) error {
	config, err := c.config()
	if err != nil {
		return err
	}
	listener, err := listen(c.Addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	bound := listener.Addr().(*net.TCPAddr)
	config.LoopbackOnly = bound.IP.IsLoopback()
	config.Ready = func() { announce(streams.Out, bound) }
	return serve(ctx, config, listener, slog.New(slog.NewTextHandler(streams.Err, nil)))
}

func (c serveCommand) config() (ServeConfig, error) {
	config := ServeConfig{
		Secret: c.Secret, DatabaseURL: c.DatabaseURL,
		RateLimit: c.RateLimit, TrustedProxies: c.TrustedProxies,
	}
	switch length := utf8.RuneCountInString(c.Secret); {
	case c.RateLimit < 0:
		return config, errors.New("--rate-limit must be 0 (off) or more")
	case length > 0 && length < minSecretLength:
		return config, fmt.Errorf("--secret has %d characters, and needs %d or more", length, minSecretLength)
	case c.DatabaseURL != "" && c.Secret == "":
		return config, errors.New("--database-url needs --secret, so that every server can read the same cookies")
	case c.DatabaseURL != "":
		return config, nil // nothing is kept on this machine
	}

	dir, err := c.dataDir()
	if err != nil {
		return config, err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return config, fmt.Errorf("cannot make the data folder (%w); name another with --data-dir", err)
	}
	config.DatabaseFile = databaseFile(dir)
	if config.Secret == "" {
		config.Secret, err = loadSecret(dir)
	}
	return config, err
}
