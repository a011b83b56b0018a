// Package swapmap stores how every first stone stands, on every size of board.
//
// A table is text. Its first line is "1", the format's version, and the checksum of the net
// that made it. Then come the boards, smallest first, a row to a line. A cell is First's
// value in thousandths. Then comes "w" if the stone is proved to win, or "l" and the number
// of the winning reply's cell if it is proved to lose.
package swapmap

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hex/bot/internal/board"
)

const version = "1"

// A Stone is how the game stands for First after its first stone, if nobody swaps.
type Stone struct {
	Value   float32 // the search's, from -1 to 1, even where there is a proof
	Outcome board.Outcome
	Reply   board.Cell // wins for Second, if the outcome is a loss
}

func (s Stone) String() string {
	value := strconv.Itoa(int(math.Round(1000 * float64(s.Value))))
	switch s.Outcome {
	case board.Win:
		return value + "w"
	case board.Loss:
		return value + "l" + strconv.Itoa(int(s.Reply))
	}
	return value
}

// A Table has the stones by size of board, and then by [board.Cell].
type Table struct {
	Net    string // its Checksum
	Stones [board.MaxSize + 1][]Stone
}

// Checksum names a net by its weights file.
func Checksum(weights []byte) string {
	sum := sha256.Sum256(weights)
	return fmt.Sprintf("%x", sum[:6])
}

// String writes the table.
func (t *Table) String() string {
	var text strings.Builder
	fmt.Fprintln(&text, version, t.Net)
	for size := board.MinSize; size <= board.MaxSize; size++ {
		fmt.Fprintln(&text)
		for row := range slices.Chunk(t.Stones[size], size) {
			fmt.Fprintln(&text, strings.Trim(fmt.Sprint(row), "[]"))
		}
	}
	return text.String()
}

// Parse reads a table.
func Parse(text string) (*Table, error) {
	fields := strings.Fields(text)
	if len(fields) < 2 || fields[0] != version {
		return nil, errors.New("not a table of openings of version " + version)
	}
	t, fields := &Table{Net: fields[1]}, fields[2:]
	for size := board.MinSize; size <= board.MaxSize; size++ {
		if len(fields) < size*size {
			return nil, fmt.Errorf("the table of openings ends at size %d", size)
		}
		for _, field := range fields[:size*size] {
			stone, err := parseStone(field)
			if err != nil {
				return nil, fmt.Errorf("the openings of size %d: %w", size, err)
			}
			t.Stones[size] = append(t.Stones[size], stone)
		}
		fields = fields[size*size:]
	}
	return t, nil
}

func parseStone(field string) (s Stone, err error) {
	value, wins := strings.CutSuffix(field, "w")
	value, reply, loses := strings.Cut(value, "l")
	var cell int
	switch {
	case wins:
		s.Outcome = board.Win
	case loses:
		s.Outcome = board.Loss
		if cell, err = strconv.Atoi(reply); err != nil {
			return s, err
		}
	}
	thousandths, err := strconv.Atoi(value)
	s.Value, s.Reply = float32(thousandths)/1000, board.Cell(cell)
	return s, err
}
