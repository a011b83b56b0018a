package learn

import (
	_ "embed"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"hex/hexgame"
)

// A Puzzle is an exercise with exactly one winning move.
type Puzzle struct {
	Exercise
	Number int // from 1, in its file
	Grade  Grade
	Rating Rating
}

func newPuzzle(start hexgame.Game, key hexgame.Move, grade Grade, rating Rating) *Puzzle {
	return &Puzzle{Exercise: Exercise{ID: idOf(start.Position()), Start: start, key: key}, Grade: grade, Rating: rating}
}

// Key returns the winning move.
func (p *Puzzle) Key() hexgame.Move { return p.key }

//go:embed puzzles.txt
var puzzleFile string

// Puzzles returns the puzzles that are built in, the easiest grade first.
var Puzzles = sync.OnceValue(func() []*Puzzle { return must(ReadPuzzles(puzzleFile)) })

const puzzleColumns = "grade size key positions medium hard moves"

// WritePuzzles writes a puzzle file, which opens with a comment on where it came from.
func WritePuzzles(w io.Writer, origin string, puzzles []*Puzzle) error {
	var text strings.Builder
	fmt.Fprintf(&text, "# %s\n# %s\n", origin, puzzleColumns)
	for _, p := range puzzles {
		fmt.Fprintf(&text, "%v %d %v", p.Grade, p.Start.Rules().Size, p.key)
		fmt.Fprintf(&text, " %d %d %d", p.Rating.Positions, p.Rating.Medium, p.Rating.Hard)
		for _, m := range p.Start.Moves() {
			fmt.Fprintf(&text, " %v", m)
		}
		text.WriteByte('\n')
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// ReadPuzzles reads what [WritePuzzles] wrote, replaying every game.
func ReadPuzzles(text string) ([]*Puzzle, error) {
	var puzzles []*Puzzle
	for i, line := range strings.Split(text, "\n") {
		fields := strings.Fields(line)
		if len(fields) == 0 || strings.HasPrefix(fields[0], "#") {
			continue
		}
		p, err := readPuzzle(fields)
		if err == nil && slices.ContainsFunc(puzzles, func(other *Puzzle) bool { return other.ID == p.ID }) {
			err = fmt.Errorf("an earlier puzzle has the id %v", p.ID)
		}
		if err != nil {
			return nil, fmt.Errorf("puzzle on line %d: %w", i+1, err)
		}
		puzzles = append(puzzles, p)
		p.Number = len(puzzles)
	}
	return puzzles, nil
}

func readPuzzle(fields []string) (*Puzzle, error) {
	const beforeMoves = 6
	var (
		gradeName, keyName string
		size               int
		rating             Rating
	)
	line := strings.Join(fields, " ")
	_, err := fmt.Sscan(line, &gradeName, &size, &keyName, &rating.Positions, &rating.Medium, &rating.Hard)
	if err != nil || len(fields) < beforeMoves {
		return nil, errors.New("want the columns " + puzzleColumns)
	}
	grade, gradeErr := parseGrade(gradeName)
	key, keyErr := hexgame.ParseMove(keyName)
	moves, movesErr := hexgame.ParseMoves(strings.Join(fields[beforeMoves:], " "))
	if err := errors.Join(gradeErr, keyErr, movesErr); err != nil {
		return nil, err
	}
	game, err := hexgame.New(hexgame.Rules{Size: size}, append(moves, key)...)
	if err != nil {
		return nil, err
	}
	return newPuzzle(game.At(len(moves)), key, grade, rating), nil
}
