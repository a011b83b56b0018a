package record

import "io"

// The limits of [Read]. Below them, its time and memory are linear in the input.
const (
	MaxBytes = 4 << 20
	MaxGames = 10_000
	MaxDepth = 2_000 // of variations within variations
)

// Options are what a record may leave unsaid.
type Options struct {
	// Size is the board of a move list that names none. If it is 0, the
	// smallest of 11, 13, 14, 15 and 19 that holds the moves is taken.
	Size int
}

// A Reading is one game found in the input.
type Reading struct {
	Record
	// Notes are what was assumed, changed or left out.
	Notes []Note
	// Err is an [*Error] if the game could not be read to its end.
	// Game then has the moves before the fault, if there are any.
	Err error

	cursor cursor
}

// settings are the options of one reading.
type settings struct {
	Options
	// whole is set if passes, starting positions and a link's cursor are wanted.
	whole bool
}

// Read finds the games in SGF, in HexWorld, trmph and review links, or in a
// list of moves. It detects the format and the encoding, and passes over words
// around a game. It returns at least one reading, or else an error.
//
// It reads only the main line, and refuses set-up stones and passes. [ReadTrees] takes everything.
func Read(r io.Reader, options Options) ([]Reading, error) {
	text, err := readText(r)
	if err != nil {
		return nil, err
	}
	text = tidy(text)
	// SGF comes first, as it may quote a link, and has text that looks like moves.
	if readings, err := collect(readSGF, text, settings{Options: options}); readings != nil || err != nil {
		return readings, err
	}
	return readLines(text, settings{Options: options})
}

func readText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > MaxBytes {
		return "", fault(ErrTooLarge, 0, "")
	}
	text, ok := decode(data)
	if !ok {
		return "", fault(ErrNoGame, 0, "")
	}
	return text, nil
}

// readLines tries every format but SGF. Lists come last, as the others have text that looks like moves.
func readLines(text string, options settings) ([]Reading, error) {
	for _, read := range []format{readLinks, readPrograms, readLists} {
		if readings, err := collect(read, text, options); readings != nil || err != nil {
			return readings, err
		}
	}
	if address.MatchString(text) {
		return nil, fault(ErrLink, 0, "")
	}
	return nil, fault(ErrNoGame, 0, "")
}
