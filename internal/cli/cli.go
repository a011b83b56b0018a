// Package cli reads the command line and runs the subcommands. The server is
// built by the caller, so that this package knows nothing of the web.
package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/alecthomas/kong"
)

// commands lists the subcommands. Each has a Run method, which may ask for a
// context.Context and the Streams.
type commands struct {
	Serve   serveCommand   `cmd:"" default:"withargs" help:"Serve the web app (the default)."`
	GTP     gtpCommand     `cmd:"" name:"gtp" help:"Play over GTP, for HexGui and referees."`
	Match   matchCommand   `cmd:"" help:"Referee a match between two GTP engines."`
	Ladder  ladderCommand  `cmd:"" help:"Measure each level against the one below it."`
	Solve   solveCommand   `cmd:"" help:"Prove who wins a position, and by which moves."`
	Analyse analyseCommand `cmd:"" help:"List the best moves, with their chances and lines."`
	Convert convertCommand `cmd:"" help:"Convert a game record to another format."`
	Puzzles puzzlesCommand `cmd:"" help:"Make proved puzzles from the engine's games."`
	Train   trainCommand   `cmd:"" help:"Train the engine's net by self-play."`
	Bench   benchCommand   `cmd:"" help:"Print the engine's speeds and its signature."`
	Backup  backupCommand  `cmd:"" help:"Copy the SQLite database safely, even while it is in use."`
	Version versionCommand `cmd:"" help:"Print the version."`
}

// Streams are a command's standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// Main runs the command that args name, and returns the process's exit status.
func Main(ctx context.Context, args []string, streams Streams, serve ServeFunc) int {
	helped := false
	parser := newParser(streams,
		kong.Exit(func(int) { helped = true }), // only --help asks to exit
		kong.BindFor(ctx),
		kong.Bind(streams, serve),
	)
	ignoreEmptyVariables(parser.Model.Node)
	command, err := parser.Parse(args)
	switch {
	case helped:
		return 0
	case err != nil:
		fmt.Fprintf(streams.Err, "hex: %v\nRun \"hex --help\" for the commands and their flags.\n", err)
		return 2
	}
	if err := command.Run(); err != nil {
		fmt.Fprintf(streams.Err, "hex: %v\n", err)
		return 1
	}
	return 0
}

func newParser(streams Streams, options ...kong.Option) *kong.Kong {
	return kong.Must(&commands{}, append(options,
		kong.Name("hex"),
		kong.Description("Play the board game Hex. Every flag also reads HEX_<FLAG> from the environment."),
		kong.DefaultEnvars("HEX"),
		kong.Writers(streams.Out, streams.Err),
		kong.Help(printHelp),
		kong.ValueFormatter(func(value *kong.Value) string { return value.Help }), // without each variable's name
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	)...)
}

// ignoreEmptyVariables makes an empty environment variable mean the same as an unset one.
// Kong would take it for a value, and container and unit files often leave one empty.
func ignoreEmptyVariables(command *kong.Node) {
	for _, flag := range command.Flags {
		flag.Tag.Envs = slices.DeleteFunc(slices.Clone(flag.Tag.Envs), func(name string) bool {
			return os.Getenv(name) == ""
		})
	}
	for _, child := range command.Children {
		ignoreEmptyVariables(child)
	}
}

// printHelp adds the server's flags to the general help, since a bare "hex" takes them.
func printHelp(options kong.HelpOptions, ctx *kong.Context) error {
	if err := kong.DefaultHelpPrinter(options, ctx); err != nil || ctx.Selected() != nil {
		return err
	}
	serve, err := kong.Trace(ctx.Kong, []string{"serve"})
	if err != nil {
		return err
	}
	fmt.Fprintln(ctx.Stdout)
	return kong.DefaultHelpPrinter(options, serve)
}
