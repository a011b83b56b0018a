package solo

import (
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"hex/bot"
	"hex/hexgame"
)

// Both formats are laid out in docs/cookies.md. Players hold them for years: add
// a version, never alter one. This file has version 1: a byte, then unsigned varints.
const version1 = 1

// ErrUnreadable means that stored bytes are damaged, or from a later release.
var ErrUnreadable = errors.New("stored value is unreadable")

const (
	flagSwap = 1 << iota
	flagTwoPlayers
	flagUsedUndo
	flagResigned
	flagUsedHint
	flagHasHint
	flagHintWins
	flagHintLoses
	flagProved
	allFlags = 1<<iota - 1
)

// encode takes one byte a move on boards up to 11×11, and at most two on any.
func (s Saved) encode() []byte {
	t := s.Table
	var flags uint64
	for flag, set := range map[uint64]bool{
		flagSwap: t.Settings.Rules.Swap, flagTwoPlayers: t.Settings.TwoPlayers,
		flagUsedUndo: t.UsedUndo, flagResigned: t.Game.Ending() == hexgame.ByResignation,
		flagUsedHint: t.UsedHint, flagHasHint: t.HasHint(), flagHintWins: t.Hint.Wins, flagHintLoses: t.Hint.Loses,
		flagProved: t.ProvedFrom > 0,
	} {
		if set {
			flags |= flag
		}
	}
	size := t.Settings.Rules.Size
	data := appendNumbers([]byte{version1},
		flags, uint64(size), uint64(t.Settings.Level), uint64(t.Settings.Side),
		t.ID, t.Revision, uint64(max(0, s.At.UnixMilli())))
	data = appendMoves(appendMoves(data, size, t.Game.Moves()), size, t.TakenBack)
	if t.HasHint() {
		data = appendMoves(data, size, []hexgame.Move{t.Hint.Move})
	}
	if t.ProvedFrom > 0 {
		data = appendNumbers(data, uint64(t.ProvedFrom))
	}
	return data
}

// decodeSaved replays the game.
func decodeSaved(data []byte) (Saved, error) {
	r := newReader(data, version1)
	flags, size := r.upTo(allFlags), int(r.upTo(hexgame.MaxSize))
	t := Table{UsedUndo: flags&flagUsedUndo != 0, UsedHint: flags&flagUsedHint != 0}
	t.Settings = Settings{
		Rules:      hexgame.Rules{Size: size, Swap: flags&flagSwap != 0},
		TwoPlayers: flags&flagTwoPlayers != 0,
		Level:      bot.Level(r.upTo(math.MaxUint8)),
		Side:       hexgame.Side(r.upTo(uint64(hexgame.Second))),
	}
	t.ID, t.Revision = r.upTo(math.MaxUint64), r.upTo(math.MaxUint64)
	at := time.UnixMilli(int64(r.upTo(math.MaxInt64)))
	moves := r.moves(size)
	t.TakenBack = r.moves(size)
	if flags&flagHasHint != 0 {
		for _, move := range r.moves(size) {
			t.Hint = Hint{Move: move, Wins: flags&flagHintWins != 0, Loses: flags&flagHintLoses != 0}
		}
	}
	if flags&flagProved != 0 {
		t.ProvedFrom = int(r.upTo(uint64(len(moves))))
	}
	if !r.done() {
		return Saved{}, ErrUnreadable
	}
	game, err := hexgame.New(t.Settings.Rules, moves...)
	if t.Game = game; err == nil && flags&flagResigned != 0 {
		t.Game, err = game.Resign(t.Resigner())
	}
	if err != nil {
		return Saved{}, fmt.Errorf("%w: %w", ErrUnreadable, err)
	}
	return Saved{Table: t, At: at}, nil
}

func (s Scores) encode() []byte {
	data := appendNumbers([]byte{version1}, uint64(len(s.counts)))
	for _, counter := range slices.Sorted(maps.Keys(s.counts)) {
		data = appendNumbers(data, uint64(counter), uint64(s.counts[counter]))
	}
	return appendNumbers(appendNumbers(data, uint64(len(s.counted))), s.counted...)
}

func decodeScores(data []byte) (Scores, error) {
	r := newReader(data, version1)
	read := Scores{counts: map[Counter]int{}}
	for range r.upTo(math.MaxUint8) {
		counter := Counter(r.upTo(math.MaxUint8))
		read.counts[counter] = int(r.upTo(math.MaxInt32))
	}
	for range r.upTo(rememberedGames) {
		read.counted = append(read.counted, r.upTo(math.MaxUint64))
	}
	if !r.done() {
		return Scores{}, ErrUnreadable
	}
	return read, nil
}

func appendNumbers(data []byte, numbers ...uint64) []byte {
	for _, n := range numbers {
		data = binary.AppendUvarint(data, n)
	}
	return data
}

// appendMoves writes a count, then 0 for the swap and 1 to size² for a cell.
func appendMoves(data []byte, size int, moves []hexgame.Move) []byte {
	data = appendNumbers(slices.Grow(data, 2*len(moves)), uint64(len(moves)))
	for _, m := range moves {
		code := 0
		if c := m.Cell(); !m.IsSwap() {
			code = (c.Number-1)*size + c.Letter
		}
		data = binary.AppendUvarint(data, uint64(code))
	}
	return data
}

// A reader takes varints from data. After a fault it gives zeros.
type reader struct {
	data   []byte
	faulty bool
}

func newReader(data []byte, version byte) *reader {
	if len(data) == 0 || data[0] != version {
		return &reader{faulty: true}
	}
	return &reader{data: data[1:]}
}

func (r *reader) upTo(limit uint64) uint64 {
	n, width := binary.Uvarint(r.data)
	if r.faulty = r.faulty || width <= 0 || n > limit; r.faulty {
		return 0
	}
	r.data = r.data[width:]
	return n
}

func (r *reader) moves(size int) []hexgame.Move {
	count := r.upTo(uint64(size*size + 1))
	moves := slices.Grow([]hexgame.Move(nil), int(count))
	for range count {
		move := hexgame.Swap()
		if code := int(r.upTo(uint64(size * size))); code > 0 {
			move = hexgame.Place(hexgame.Cell{Letter: (code-1)%size + 1, Number: (code-1)/size + 1})
		}
		moves = append(moves, move)
	}
	return moves
}

func (r *reader) done() bool { return !r.faulty && len(r.data) == 0 }
