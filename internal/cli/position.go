package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/words"
)

const usualSize = 11

// positionFlags give a position, for the commands that study one.
type positionFlags struct {
	File  string `arg:"" optional:"" help:"A record in any format that \"hex convert\" reads, or - for standard input. Its last position is taken."`
	Size  *int   `placeholder:"11" help:"Board size, unless a file gives it."`
	Moves string `placeholder:"\"d4 c5\"" help:"The moves so far, after any in the file. The second may be swap."`
	Swap  bool   `help:"Play with the swap rule, as is taken for granted if the moves have a swap."`
	Turn  string `enum:",first,second" default:"" placeholder:"SIDE" help:"Who moves, first or second, if not the side whose turn it is."`
}

func (f positionFlags) size() int {
	if f.Size == nil {
		return usualSize
	}
	return *f.Size
}

func (f positionFlags) position(streams Streams) (hexgame.Position, error) {
	moves, err := hexgame.ParseMoves(f.Moves)
	if err != nil {
		return hexgame.Position{}, fmt.Errorf("--moves: %w", err)
	}
	pos, err := f.start(streams, f.Swap || slices.Contains(moves, hexgame.Swap()))
	if err != nil {
		return pos, err
	}
	for i, move := range moves {
		if pos, err = pos.Play(move); err != nil {
			return pos, fmt.Errorf("--moves: move %d, %v: %w", i+1, move, err)
		}
	}
	if f.Turn == "" || f.Turn == pos.Turn().String() || pos.Winner() != hexgame.Nobody {
		return pos, nil
	}
	return pos.WithTurn(pos.Turn().Other())
}

// start returns the position before --moves.
func (f positionFlags) start(streams Streams, swap bool) (hexgame.Position, error) {
	empty, err := hexgame.NewPosition(hexgame.Rules{Size: f.size(), Swap: swap})
	if err != nil || f.File == "" {
		return empty, err
	}
	reading, err := f.read(streams.In)
	if _, refused := errors.AsType[*record.Error](err); refused {
		return empty, fmt.Errorf("%s: %s", f.File, words.English().RecordFault(err))
	} else if err != nil {
		return empty, err
	}
	rules := &reading.Tree.Rules
	if f.Size != nil && rules.Size != *f.Size {
		return empty, fmt.Errorf("%s is of size %d, but --size is %d", f.File, rules.Size, *f.Size)
	}
	for _, note := range words.English().RecordNotes(reading.Notes, rules.Size) {
		fmt.Fprintf(streams.Err, "hex: %s\n", note)
	}
	rules.Swap = rules.Swap || swap
	game, err := reading.Tree.Game(reading.Current)
	return game.Position(), err
}

func (f positionFlags) read(in io.Reader) (record.TreeReading, error) {
	if f.File != "-" {
		file, err := os.Open(f.File)
		if err != nil {
			return record.TreeReading{}, err
		}
		defer file.Close()
		in = file
	}
	var options record.Options
	if f.Size != nil {
		options.Size = *f.Size
	}
	return record.ReadTree(in, options)
}
