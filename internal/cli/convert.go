package cli

import (
	"bytes"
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
	trees, err := c.read(streams.In)
	switch {
	case err != nil:
		return err
	case c.Game < 0 || c.Game > trees.Len():
		return fmt.Errorf("--game must be from 1 to %d", trees.Len())
	case c.Game == 0 && !c.All && trees.Len() > 1:
		return errors.New(listGames(trees))
	}
	var out bytes.Buffer // so that a failure prints no partial output
	for i := range trees.Len() {
		if c.Game != 0 && c.Game != i+1 {
			continue
		}
		label := ""
		if trees.Len() > 1 {
			label = fmt.Sprintf("game %d: ", i+1)
		}
		tell := func(note string) { fmt.Fprintf(streams.Err, "hex: %s%s\n", label, note) }
		if err := c.convert(&out, trees.At(i), tell); err != nil {
			return fmt.Errorf("%s%w", label, err)
		}
	}
	_, err = out.WriteTo(streams.Out)
	return err
}

func (c convertCommand) read(in io.Reader) (*record.Trees, error) {
	if c.File != "-" {
		file, err := os.Open(c.File)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		in = file
	}
	trees, err := record.ReadTrees(in, record.Options{Size: c.Size})
	if _, refused := errors.AsType[*record.Error](err); refused {
		err = errors.New(words.English().RecordFault(err))
	}
	return trees, err
}

// mainLine is zero for a game of which nothing could be read.
func mainLine(r record.TreeReading) record.Record {
	if r.Tree == nil {
		return record.Record{}
	}
	line, _ := r.Tree.Record(r.Tree.Root.End()) // a tree that was read is legal
	return line
}

func listGames(trees *record.Trees) string {
	lines := []string{fmt.Sprintf("there are %d games; choose one with --game N, or give --all", trees.Len())}
	for i := range trees.Len() {
		r := trees.At(i)
		line, facts := mainLine(r), words.English().RecordFault(r.Err)
		if r.Err == nil {
			facts = words.English().RecordFacts(line)
		}
		lines = append(lines, words.English().RecordPlayers(i+1, line)+" · "+facts)
	}
	return strings.Join(lines, "\n")
}

func (c convertCommand) convert(out io.Writer, r record.TreeReading, tell func(note string)) error {
	line := mainLine(r)
	for _, note := range words.English().RecordNotes(r.Notes, line.Game.Rules().Size) {
		tell(note)
	}
	good := line.Game.Ply()
	nothing := good == 0 && line.Game.Position().Stones() == 0
	switch fault := words.English().RecordFault(r.Err); {
	case r.Err == nil:
	case nothing && c.All && c.Partial:
		tell(fault + " It was left out.")
		return nil
	case nothing:
		return errors.New(fault)
	case !c.Partial:
		return fmt.Errorf("%s\nGive --partial to convert the game up to move %d", fault, good)
	default:
		tell(fmt.Sprintf("%s The game was kept up to move %d.", fault, good))
	}
	format := record.Format(c.To)
	if losses := r.Tree.Losses(format); len(losses) > 0 {
		tell(words.English().RecordLosses(losses))
	}

	var err error
	switch format {
	case record.FormatSGF:
		err = record.WriteTree(out, r.Tree)
	case record.FormatHexWorld:
		_, err = fmt.Fprintln(out, record.HexWorldLink(line))
	case record.FormatMoves:
		err = c.writeMoves(out, line, tell)
	case record.FormatJSON:
		err = writeRecordJSON(out, line)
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
	reading, _ := record.ReadTree(strings.NewReader(list), record.Options{Size: c.Size}) // an empty list gives no game
	if again := mainLine(reading).Game; again.Rules().Size != r.Game.Rules().Size || again.Winner() != r.Game.Winner() {
		size := words.English().Size(r.Game.Rules().Size)
		tell("A bare list leaves out the size, " + size + ", and any result but a chain; --all writes them too.")
	}
	_, err := fmt.Fprintln(out, list)
	return err
}
