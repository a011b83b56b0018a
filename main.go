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
	"sync"
	"syscall"
	"time"

	"hex/bot"
	"hex/handlers"
	"hex/internal/cli"
	"hex/internal/room"
	"hex/internal/store"
)

const (
	searchesWaitingPerCore = 16
	shutdownPatience       = 10 * time.Second
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	os.Exit(cli.Main(ctx, os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}, serve))
}

func serve(ctx context.Context, config cli.ServeConfig, listener net.Listener, logger *slog.Logger) error {
	db, err := openStore(ctx, config, logger)
	if err != nil {
		return err
	}
	defer db.Close()

	// Rooms outlive ctx, so that requests in flight can finish.
	rooms := room.NewService(db, room.Config{Logger: logger})
	roomsCtx, stopRooms := context.WithCancel(context.WithoutCancel(ctx))
	var background sync.WaitGroup
	background.Go(func() { rooms.Run(roomsCtx) })
	defer background.Wait()
	defer stopRooms()

	cores := runtime.GOMAXPROCS(0)
	app, err := handlers.New(handlers.Config{
		Secret: config.Secret, Pool: bot.NewPool(cores, cores*searchesWaitingPerCore), Rooms: rooms,
		RateLimit: config.RateLimit, TrustedProxies: config.TrustedProxies, LoopbackOnly: config.LoopbackOnly,
		Closing: ctx.Done(), Logger: logger,
	})
	if err != nil {
		return err
	}
	server := &http.Server{
		Handler: app, ErrorLog: slog.NewLogLogger(logger.Handler(), slog.LevelWarn),
		ReadTimeout: 20 * time.Second, WriteTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	config.Ready()

	select {
	case err := <-failed:
		return fmt.Errorf("serve: %w", err)
	case <-ctx.Done():
	}
	patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownPatience)
	defer cancel()
	if err := server.Shutdown(patience); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

func openStore(ctx context.Context, config cli.ServeConfig, logger *slog.Logger) (*store.Store, error) {
	if config.DatabaseURL != "" {
		return store.OpenPostgres(ctx, config.DatabaseURL, logger)
	}
	return store.OpenSQLite(ctx, config.DatabaseFile)
}
