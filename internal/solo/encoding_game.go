package solo

import (
	"math"
	"slices"
	"time"

	"hex/bot"
	"hex/hexgame"
)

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

// MarshalBinary packs s, in one byte a move on boards up to 11×11, and at most two on any.
func (s Saved) MarshalBinary() ([]byte, error) {
	data := s.appendTo([]byte{version3})
	if s.Table.Replaced != nil {
		data = Saved{Table: *s.Table.Replaced}.appendTo(data)
	}
	return data, nil
}

// UnmarshalBinary reads any version, and replays the game.
func (s *Saved) UnmarshalBinary(data []byte) error {
	saved, replaced, err := decode(data, readSaved)
	if err != nil {
		return err
	}
	if *s = saved; replaced != nil {
		s.Table.Replaced = &replaced.Table
	}
	return nil
}

func (s Saved) appendTo(data []byte) []byte {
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
	data = appendNumbers(data,
		flags, uint64(size), uint64(t.Settings.Level), uint64(t.Settings.Side), uint64(t.Settings.Handicap),
		t.ID, t.Revision, uint64(max(0, s.At.UnixMilli())))
	data = appendMoves(appendMoves(data, size, withoutPasses(t.Game.Moves())), size, t.TakenBack)
	if t.HasHint() {
		data = appendMoves(data, size, []hexgame.Move{t.Hint.Move})
	}
	if t.ProvedFrom > 0 {
		data = appendNumbers(data, uint64(t.ProvedFrom))
	}
	return data
}

func readSaved(r *reader) Saved {
	flags, size := r.upTo(allFlags), int(r.upTo(hexgame.MaxSize))
	t := Table{UsedUndo: flags&flagUsedUndo != 0, UsedHint: flags&flagUsedHint != 0}
	t.Settings = Settings{
		Rules:      hexgame.Rules{Size: size, Swap: flags&flagSwap != 0},
		TwoPlayers: flags&flagTwoPlayers != 0,
		Level:      bot.Level(r.upTo(math.MaxUint8)),
		Side:       hexgame.Side(r.upTo(uint64(hexgame.Second))),
	}
	if r.version >= version3 {
		t.Settings.Handicap = int(r.upTo(uint64(hexgame.MaxHandicap(size))))
	}
	t.ID, t.Revision = r.upTo(math.MaxUint64), r.upTo(math.MaxUint64)
	at := time.UnixMilli(int64(r.upTo(math.MaxInt64)))
	game, err := replay(t.Settings, r.moves(size))
	if t.Game = game; err == nil && flags&flagResigned != 0 {
		t.Game, err = game.Resign(t.Resigner())
	}
	r.require(err == nil)
	t.TakenBack = r.moves(size)
	if flags&flagHasHint != 0 {
		for _, move := range r.moves(size) {
			t.Hint = Hint{Move: move, Wins: flags&flagHintWins != 0, Loses: flags&flagHintLoses != 0}
		}
	}
	if flags&flagProved != 0 {
		t.ProvedFrom = int(r.upTo(uint64(game.Ply())))
	}
	return Saved{Table: t, At: at}
}

// replay puts back the handicap's passes, which are not stored.
func replay(s Settings, moves []hexgame.Move) (hexgame.Game, error) {
	for i := range min(s.Handicap, len(moves)) {
		moves = slices.Insert(moves, 2*i+1, hexgame.Pass())
	}
	return hexgame.New(s.Rules, moves...)
}

// appendMoves writes a count, then 0 for the swap and 1 to size² for a cell.
func appendMoves(data []byte, size int, moves []hexgame.Move) []byte {
	data = appendNumbers(slices.Grow(data, 2*len(moves)), uint64(len(moves)))
	for _, m := range moves {
		code := 0
		if c := m.Cell(); !m.IsSwap() {
			code = (c.Number-1)*size + c.Letter
		}
		data = appendNumbers(data, uint64(code))
	}
	return data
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
