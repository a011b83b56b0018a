package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/words"
)

type convertCommand struct {
	File    string `arg:"" help:"SGF, a HexWorld, trmph or review link, or a list of moves; - is standard input."`
	To      string `default:"sgf" enum:"sgf,hexworld,moves,json" help:"The format to print: ${enum}."`
	Size    int    `placeholder:"N" help:"Board size of a bare move list. The default is the smallest usual size that holds it."`
	Game    int    `placeholder:"N" xor:"choice" help:"Which of several games to convert, counting from 1."`
	All     bool   `xor:"choice" help:"Convert every game in the file."`
	Partial bool   `help:"Keep the moves before a fault, instead of failing."`
}

func (c convertCommand) Run(streams Streams) error {
	if c.Size != 0 && (c.Size < hexgame.MinSize || c.Size > hexgame.MaxSize) {
		return fmt.Errorf("--size %d: %w", c.Size, hexgame.ErrSize)
	}
	readings, err := c.read(streams.In)
	switch {
	case err != nil:
		return err
	case c.Game < 0 || c.Game > len(readings):
		return fmt.Errorf("--game must be from 1 to %d", len(readings))
	case c.Game == 0 && !c.All && len(readings) > 1:
		return errors.New(listGames(readings))
	}
	var out bytes.Buffer // so that a failure prints no partial output
	for i, r := range readings {
		if c.Game != 0 && c.Game != i+1 {
			continue
		}
		label := ""
		if len(readings) > 1 {
			label = fmt.Sprintf("game %d: ", i+1)
		}
		tell := func(note string) { fmt.Fprintf(streams.Err, "hex: %s%s\n", label, note) }
		if err := c.convert(&out, r, tell); err != nil {
			return fmt.Errorf("%s%w", label, err)
		}
	}
	_, err = out.WriteTo(streams.Out)
	return err
}

func (c convertCommand) read(in io.Reader) ([]record.Reading, error) {
	if c.File != "-" {
		file, err := os.Open(c.File)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		in = file
	}
	readings, err := record.Read(in, record.Options{Size: c.Size})
	if _, refused := errors.AsType[*record.Error](err); refused {
		err = errors.New(words.English().RecordFault(err))
	}
	return readings, err
}

func listGames(readings []record.Reading) string {
	lines := []string{fmt.Sprintf("there are %d games; choose one with --game N, or give --all", len(readings))}
	for i, r := range readings {
		facts := words.English().RecordFault(r.Err)
		if r.Err == nil {
			facts = words.English().RecordFacts(r.Record)
		}
		lines = append(lines, words.English().RecordPlayers(i+1, r.Record)+" · "+facts)
	}
	return strings.Join(lines, "\n")
}

func (c convertCommand) convert(out io.Writer, r record.Reading, tell func(note string)) error {
	for _, note := range words.English().RecordNotes(r.Notes, r.Game.Rules().Size) {
		tell(note)
	}
	switch fault, good := words.English().RecordFault(r.Err), r.Game.Ply(); {
	case r.Err == nil:
	case good == 0 && c.All && c.Partial:
		tell(fault + " It was left out.")
		return nil
	case good == 0:
		return errors.New(fault)
	case !c.Partial:
		return fmt.Errorf("%s\nGive --partial to convert the game up to move %d", fault, good)
	default:
		tell(fmt.Sprintf("%s The game was kept up to move %d.", fault, good))
	}

	var err error
	switch c.To {
	case "sgf":
		err = record.WriteSGF(out, r.Record)
	case "hexworld":
		_, err = fmt.Fprintln(out, record.HexWorldLink(r.Record))
	case "moves":
		err = c.writeMoves(out, r.Record, tell)
	case "json":
		err = writeRecordJSON(out, r.Record)
	}
	return err
}

// writeMoves writes one game as a bare line, for other programs. Several games need their sizes to keep them apart.
func (c convertCommand) writeMoves(out io.Writer, r record.Record, tell func(note string)) error {
	if c.All {
		_, err := fmt.Fprintln(out, record.FullMoveList(r))
		return err
	}
	list := record.MoveList(r)
	again, err := record.Read(strings.NewReader(list), record.Options{Size: c.Size})
	if err == nil && (again[0].Game.Rules().Size != r.Game.Rules().Size || again[0].Game.Winner() != r.Game.Winner()) {
		size := words.English().Size(r.Game.Rules().Size)
		tell("A bare list leaves out the size, " + size + ", and any result but a chain; --all writes them too.")
	}
	_, err = fmt.Fprintln(out, list)
	return err
}

type recordJSON struct {
	Size   int        `json:"size"`
	Setup  *setupJSON `json:"setup,omitempty"`
	Turn   string     `json:"turn,omitempty"` // in the starting position
	Moves  []string   `json:"moves"`
	First  string     `json:"first"`
	Second string     `json:"second"`
	Winner string     `json:"winner"`
	Ending string     `json:"ending"`
}

type setupJSON struct {
	First  []string `json:"first"`
	Second []string `json:"second"`
}

func writeRecordJSON(out io.Writer, r record.Record) error {
	g := r.Game
	game := recordJSON{
		Size: g.Rules().Size, Moves: names(g.Moves()), First: r.First, Second: r.Second, Ending: g.Ending().String(),
	}
	if g.HasSetup() {
		start := g.Start()
		game.Setup = &setupJSON{names(start.Owned(hexgame.First)), names(start.Owned(hexgame.Second))}
		game.Turn = start.Turn().String()
	}
	if g.Over() {
		game.Winner = g.Winner().String()
	}
	return json.NewEncoder(out).Encode(game)
}
