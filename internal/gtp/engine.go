package gtp

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"hex/bot"
	"hex/hexgame"
)

// Config says how an engine plays.
type Config struct {
	// Options are passed to the bot. Their Seed seeds the whole session.
	Options bot.Options
	Version string
	// SwapMeansSides reads and writes "swap-pieces" as older HexGui and MoHex
	// do: the board stays as it is, and the players exchange colours.
	SwapMeansSides bool
}

type engine struct {
	Config
	commands  map[string]command
	rng       *rand.Rand
	history   []hexgame.Position // the empty board, then one for each move
	allowSwap bool
	clocks    map[hexgame.Side]clock
	fullClock clock // from time_settings; zero means no limit
	solveTime time.Duration
	done      bool
}

type command struct {
	// usage names the arguments. Those in brackets may be left out.
	usage string
	run   func(ctx context.Context, args []string) (string, error)
}

const defaultSize = 11

// hexGuiCommands are for its Analyze window. Each line is the kind of reply, a label and the command.
const hexGuiCommands = `param/Game Param/param_game
param/Solver Param/param_dfpn
string/Solve State/dfpn-solve-state %m`

func newEngine(config Config) *engine {
	e := &engine{Config: config, rng: rand.New(rand.NewPCG(config.Options.Seed, 0)), solveTime: usualSolveTime}
	if e.Options.Now == nil {
		e.Options.Now = time.Now
	}
	// Most commands are over at once, and have no use for the context.
	ask := func(f func() string) command {
		return command{run: func(context.Context, []string) (string, error) { return f(), nil }}
	}
	tell := func(usage string, f func(args []string) error) command {
		return command{usage, func(_ context.Context, args []string) (string, error) { return "", f(args) }}
	}
	e.commands = map[string]command{
		"protocol_version":        ask(func() string { return "2" }),
		"name":                    ask(func() string { return "Hex " + e.Options.Level.String() }),
		"version":                 ask(func() string { return e.Version }),
		"list_commands":           ask(e.listCommands),
		"hexgui-analyze_commands": ask(func() string { return hexGuiCommands }),
		"showboard":               ask(func() string { return drawBoard(e.position()) }),
		"known_command":           {"COMMAND", e.knownCommand},
		"param_game":              {"[NAME] [VALUE]", e.paramGame},
		"genmove":                 {"COLOUR", e.genMove},
		"dfpn-solve-state":        {"[COLOUR]", e.solveState},
		"param_dfpn":              {"[NAME] [VALUE]", e.paramSolver},
		"loadsgf":                 tell("FILE [MOVES]", e.loadSGF),
		"time_settings":           tell("SECONDS PERIOD MOVES", e.timeSettings),
		"boardsize":               tell("WIDTH [HEIGHT]", e.boardSize),
		"clear_board":             tell("", func([]string) error { return e.reset(e.position().Size()) }),
		"play":                    tell("COLOUR MOVE", e.play),
		"undo":                    tell("", e.undo),
		"time_left":               tell("COLOUR SECONDS [MOVES]", e.timeLeft),
		"quit":                    tell("", func([]string) error { e.done = true; return nil }),
	}
	if err := e.reset(defaultSize); err != nil {
		panic(err)
	}
	return e
}

func (e *engine) run(ctx context.Context, words []string) (string, error) {
	if len(words) == 0 {
		return "", errors.New("no command")
	}
	name, args := strings.ToLower(words[0]), words[1:]
	c, ok := e.commands[name]
	if !ok {
		return "", errors.New("unknown command")
	}
	most := len(strings.Fields(c.usage))
	if least := most - strings.Count(c.usage, "["); len(args) < least || len(args) > most {
		return "", errors.New(strings.TrimSpace("usage: " + name + " " + c.usage))
	}
	return c.run(ctx, args)
}

func (e *engine) knownCommand(_ context.Context, args []string) (string, error) {
	_, known := e.commands[strings.ToLower(args[0])]
	return strconv.FormatBool(known), nil
}

func (e *engine) paramGame(_ context.Context, args []string) (string, error) {
	if len(args) == 0 {
		return "\n[bool] allow_swap " + map[bool]string{false: "0", true: "1"}[e.allowSwap], nil
	}
	if len(args) != 2 || args[0] != "allow_swap" || args[1] != "0" && args[1] != "1" {
		return "", errors.New("the only parameter is allow_swap, which is 0 or 1")
	}
	e.allowSwap = args[1] == "1"
	return "", nil
}

func (e *engine) boardSize(args []string) error {
	size, err := strconv.Atoi(args[0])
	if err != nil {
		return fmt.Errorf("unacceptable size: %q is not a number", args[0])
	}
	if args[len(args)-1] != args[0] {
		return errors.New("unacceptable size: width and height must be the same")
	}
	if err := e.reset(size); err != nil {
		return fmt.Errorf("unacceptable size: %w", err)
	}
	return nil
}

func (e *engine) reset(size int) error {
	empty, err := hexgame.NewPosition(hexgame.Rules{Size: size})
	if err != nil {
		return err
	}
	e.history = []hexgame.Position{empty}
	e.windClocks()
	e.Options.Memory = new(bot.Memory) // so that the games of a match are independent
	return nil
}

func parseColour(word string) (hexgame.Side, error) {
	switch strings.ToLower(word) {
	case "b", "black":
		return hexgame.First, nil
	case "w", "white":
		return hexgame.Second, nil
	}
	return hexgame.Nobody, fmt.Errorf("colour must be black or white, not %q", word)
}

// Colour returns the protocol's word for a side.
func Colour(s hexgame.Side) string {
	if s == hexgame.First {
		return "black"
	}
	return "white"
}

func (e *engine) listCommands() string {
	return strings.Join(slices.Sorted(maps.Keys(e.commands)), "\n")
}
