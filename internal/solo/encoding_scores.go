package solo

import (
	"maps"
	"math"
	"slices"

	"hex/bot"
	"hex/hexgame"
)

// MarshalBinary packs s.
func (s Scores) MarshalBinary() ([]byte, error) {
	data := s.appendTo([]byte{version3})
	if s.CanRestore() {
		data = Scores{counts: s.cleared}.appendTo(data)
	}
	return data, nil
}

// UnmarshalBinary reads any version.
func (s *Scores) UnmarshalBinary(data []byte) error {
	scores, cleared, err := decode(data, readScores)
	if err != nil {
		return err
	}
	if *s = scores; cleared != nil && !cleared.Empty() {
		s.cleared = cleared.counts
	}
	return nil
}

func (s Scores) appendTo(data []byte) []byte {
	data = appendNumbers(data, uint64(len(s.counts)))
	for _, counter := range slices.Sorted(maps.Keys(s.counts)) {
		data = appendNumbers(data, uint64(counter), uint64(s.counts[counter]))
	}
	data = appendNumbers(appendNumbers(data, uint64(len(s.counted))), s.counted...)
	run := s.losses
	if data = appendNumbers(data, uint64(run.length)); run.length > 0 {
		data = appendNumbers(data, uint64(run.level), uint64(run.size), uint64(run.handicap), run.lastGame)
	}
	return data
}

func readScores(r *reader) Scores {
	s := Scores{counts: map[Counter]int{}}
	for range r.upTo(math.MaxUint8) {
		counter := Counter(r.upTo(math.MaxUint16))
		s.counts[counter] = int(r.upTo(math.MaxInt32))
	}
	for range r.upTo(rememberedGames) {
		s.counted = append(s.counted, r.upTo(math.MaxUint64))
	}
	if r.version >= version3 {
		s.losses = readLosingRun(r)
	}
	return s
}

func readLosingRun(r *reader) (run losingRun) {
	if run.length = int(r.upTo(math.MaxInt32)); run.length > 0 {
		run.level, run.size = bot.Level(r.upTo(math.MaxUint8)), int(r.upTo(hexgame.MaxSize))
		run.handicap, run.lastGame = int(r.upTo(math.MaxUint8)), r.upTo(math.MaxUint64)
	}
	return run
}
