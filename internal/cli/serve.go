package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"unicode/utf8"
)

// A ServeFunc builds the server and runs it until ctx ends.
type ServeFunc func(ctx context.Context, config ServeConfig) error

// ServeConfig is the server's configuration, checked and with its defaults filled in.
type ServeConfig struct {
	Secret         string
	OldSecrets     []string
	DatabaseURL    string // PostgreSQL; if empty, DatabaseFile is used
	DatabaseFile   string
	BaseURL        string // an origin, or empty
	RateLimit      int
	TrustedProxies []netip.Prefix
	LoopbackOnly   bool
	// NetworkOrigin is the address by which other devices are most likely to reach Listener,
	// such as "http://192.168.1.20:8080". It is empty if they cannot.
	NetworkOrigin string

	Listener        net.Listener
	MetricsListener net.Listener // may be nil
	Logger          *slog.Logger
	// Ready tells the user where to play.
	Ready func()
}

type serveCommand struct {
	Addr string `default:"127.0.0.1:8080" help:"Address to listen on. Use :8080 to let other devices in."`
	DataFlags
	Secret         string   `placeholder:"TEXT" help:"32 characters or more, for the cookie keys. By default one is kept in the data folder."`
	OldSecret      []string `placeholder:"TEXT" sep:"none" help:"A former secret, whose cookies still open and are renewed. May be repeated."`
	DatabaseURL    string   `placeholder:"URL" help:"Use PostgreSQL, not SQLite. Needs --secret."`
	BaseURL        string   `placeholder:"URL" help:"Public address, as in https://hex.example.org, for invitations and Secure cookies."`
	RateLimit      int      `default:"100" help:"Posts a second from one address. 0 turns off every limit by address."`
	TrustedProxies []string `placeholder:"CIDR" help:"Proxies whose X-Forwarded-For is believed, besides loopback."`
	MetricsAddr    string   `placeholder:"ADDR" help:"Serve Prometheus metrics on this address."`
	LogLevel       string   `default:"info" enum:"debug,info,warn,error" help:"debug (each request), info, warn or error."`
	LogFormat      string   `default:"text" enum:"text,json" help:"text or json."`
}

func (c serveCommand) Run(ctx context.Context, streams Streams, serve ServeFunc) error {
	config, err := c.config()
	if err != nil {
		return err
	}
	if config.Listener, err = listen("--addr", c.Addr); err != nil {
		return err
	}
	defer config.Listener.Close()
	bound := config.Listener.Addr().(*net.TCPAddr)
	facts := []any{"version", version(), "addr", bound.String()}
	if c.MetricsAddr != "" {
		if config.MetricsListener, err = listen("--metrics-addr", c.MetricsAddr); err != nil {
			return err
		}
		defer config.MetricsListener.Close()
		facts = append(facts, "metrics", config.MetricsListener.Addr().String())
	}
	config.LoopbackOnly = bound.IP.IsLoopback()
	config.Logger = c.logger(streams.Err)
	origins := networkOrigins(bound.AddrPort(), localAddresses())
	if len(origins) > 0 {
		config.NetworkOrigin = origins[0]
	}
	config.Ready = func() {
		config.Logger.Info("serving", facts...)
		announce(streams.Out, bound.AddrPort(), origins)
	}
	return serve(ctx, config)
}

func (c serveCommand) logger(w io.Writer) *slog.Logger {
	var level slog.Level
	_ = level.UnmarshalText([]byte(c.LogLevel)) // the flag allows only slog's names
	if c.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(w, &slog.HandlerOptions{Level: level}))
	}
	return slog.New(slog.NewTextHandler(w, &slog.HandlerOptions{Level: level}))
}

func (c serveCommand) config() (config ServeConfig, err error) {
	config = ServeConfig{Secret: c.Secret, DatabaseURL: c.DatabaseURL, RateLimit: c.RateLimit}
	if config.BaseURL, err = parseOrigin(c.BaseURL); err != nil {
		return config, err
	}
	for _, proxy := range c.TrustedProxies {
		network, err := parseNetwork(strings.TrimSpace(proxy))
		if err != nil {
			const problem = "is neither an address nor a network such as 10.0.0.0/24"
			return config, fmt.Errorf("--trusted-proxies: %q %s", proxy, problem)
		}
		config.TrustedProxies = append(config.TrustedProxies, network)
	}
	for _, old := range c.OldSecret {
		if err := checkSecret("--old-secret", old); err != nil {
			return config, err
		} else if old != "" {
			config.OldSecrets = append(config.OldSecrets, old)
		}
	}
	switch err := checkSecret("--secret", c.Secret); {
	case err != nil:
		return config, err
	case c.RateLimit < 0:
		return config, errors.New("--rate-limit must be 0 (off) or more")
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

// checkSecret lets an empty one pass, as not given.
func checkSecret(flag, secret string) error {
	if length := utf8.RuneCountInString(secret); length > 0 && length < minSecretLength {
		return fmt.Errorf("%s has %d characters, and needs %d or more", flag, length, minSecretLength)
	}
	return nil
}

// parseOrigin returns a --base-url as browsers write it in the Origin header.
func parseOrigin(baseURL string) (string, error) {
	if baseURL == "" {
		return "", nil
	}
	u, err := url.Parse(strings.TrimSpace(baseURL))
	switch {
	case err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil:
		return "", errors.New("--base-url must be an address such as https://hex.example.org")
	case strings.Trim(u.Path, "/") != "" || u.RawQuery != "" || u.Fragment != "":
		return "", errors.New("--base-url cannot have a path or a query: Hex needs a host name or a port of its own")
	}
	defaultPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return u.Scheme + "://" + strings.TrimSuffix(strings.ToLower(u.Host), defaultPort), nil
}

func parseNetwork(text string) (netip.Prefix, error) {
	if one, err := netip.ParseAddr(text); err == nil {
		return one.Prefix(one.BitLen())
	}
	return netip.ParsePrefix(text)
}
