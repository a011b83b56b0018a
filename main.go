// Hex serves the board game Hex as a web app. Run "hex --help" for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"

	"hex/bot"
	"hex/handlers"
	"hex/internal/archive"
	"hex/internal/cli"
	"hex/internal/metrics"
	"hex/internal/room"
	"hex/internal/store"
	"hex/internal/study"
	"hex/internal/tournament"
)

const (
	searchesWaitingPerCore = 16
	secretCheckTimeout     = 3 * time.Second
	// shutdownTimeout lets a search that has only just joined the queue finish.
	shutdownTimeout = 20 * time.Second
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	os.Exit(cli.Main(ctx, os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}, serve))
}

func serve(ctx context.Context, config cli.ServeConfig) error {
	// With only a few megabytes in use, the collector would run every 70 moves and take a quarter of
	// their time. It counts this slice as in use, though the system gives it no memory.
	// It must come before the first collection: Go would clear it if it lay on freed pages.
	ballast := make([]byte, 16<<20)
	defer runtime.KeepAlive(ballast)

	db, err := openStore(ctx, config)
	if err != nil {
		return err
	}
	defer db.Close()

	rooms := room.NewService(db, room.Config{Logger: config.Logger})
	tournaments := tournament.NewService(db, rooms, tournament.Config{Logger: config.Logger})
	games := archive.NewService(db, archive.Config{Logger: config.Logger})

	// Searches may fill every core. With a thread to spare, the system runs a
	// page at once, where Go's own scheduler would leave it for a search's time slice.
	cores := runtime.GOMAXPROCS(0)
	runtime.GOMAXPROCS(cores + 1)
	pool := bot.NewPool(cores, cores*searchesWaitingPerCore)

	servers, ctx := errgroup.WithContext(ctx)
	appConfig := handlers.Config{
		Secret: config.Secret, OldSecrets: config.OldSecrets, Pool: pool, Rooms: rooms,
		Archive: games, Studies: study.NewService(db, time.Now), Tournaments: tournaments,
		BaseURL: config.BaseURL, RateLimit: config.RateLimit,
		TrustedProxies: config.TrustedProxies, LoopbackOnly: config.LoopbackOnly,
		NetworkOrigin: config.NetworkOrigin, Closing: ctx.Done(), Logger: config.Logger,
	}
	sites := map[net.Listener]http.Handler{}
	if config.MetricsListener != nil {
		monitor := metrics.New(pool.Load)
		appConfig.Monitor, sites[config.MetricsListener] = monitor, monitor.Handler()
	}
	if sites[config.Listener], err = handlers.New(appConfig); err != nil {
		return err
	}
	if !checkSecret(ctx, db, config) {
		servers.Go(func() error { retrySecretCheck(ctx, db, config); return nil })
	}
	servers.Go(func() error { rooms.Run(ctx); return nil })
	servers.Go(func() error { tournaments.Run(ctx); return nil })
	servers.Go(func() error { games.Run(ctx); return nil })
	for listener, handler := range sites {
		servers.Go(func() error { return serveUntilDone(ctx, listener, handler, config.Logger) })
	}
	config.Ready()
	<-ctx.Done()
	config.Logger.Info("stopping")
	return servers.Wait()
}

// checkSecret warns if the database was used with another cookie key. It reports whether it could tell.
func checkSecret(ctx context.Context, db *store.Store, config cli.ServeConfig) bool {
	ctx, cancel := context.WithTimeout(ctx, secretCheckTimeout)
	defer cancel()
	err := db.CheckSecret(ctx, config.Secret, config.OldSecrets)
	if errors.Is(err, store.ErrOtherSecret) {
		config.Logger.Warn(err.Error() + ", so players will not find their seats and saved games; " +
			"restore the former secret, or give it as --old-secret")
		return true
	}
	return err == nil
}

// retrySecretCheck is for a database that was away at the start.
func retrySecretCheck(ctx context.Context, db *store.Store, config cli.ServeConfig) {
	for ticks := time.Tick(time.Second); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		if checkSecret(ctx, db, config) {
			return
		}
	}
}

// serveUntilDone lets the requests in flight finish once ctx ends.
func serveUntilDone(ctx context.Context, listener net.Listener, handler http.Handler, logger *slog.Logger) error {
	server := &http.Server{
		Handler: handler, ErrorLog: slog.NewLogLogger(logger.Handler(), slog.LevelWarn), MaxHeaderBytes: 64 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 20 * time.Second,
		WriteTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return fmt.Errorf("serve: %w", err)
	case <-ctx.Done():
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if err := server.Shutdown(ctx); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

func openStore(ctx context.Context, config cli.ServeConfig) (*store.Store, error) {
	if config.DatabaseURL != "" {
		return store.OpenPostgres(ctx, config.DatabaseURL, config.Logger)
	}
	return store.OpenSQLite(ctx, config.DatabaseFile)
}
