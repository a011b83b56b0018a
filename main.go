// Hex serves the board game Hex as a web app. Run "hex --help" for its commands.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"hex/internal/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	os.Exit(cli.Main(ctx, os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}, nil))
}
