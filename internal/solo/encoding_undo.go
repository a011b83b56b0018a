package solo

import "cmp"

// Version 2 is a value and the one that an undo would bring back, each in version 1:
// a version byte, the length of the first, and then both. With nothing to undo, version 1 is written.
const version2 = 2

func joinPair(value, earlier []byte) []byte {
	data := appendNumbers([]byte{version2}, uint64(len(value)))
	return append(append(data, value...), earlier...)
}

// splitPair returns data itself, and false, unless it is a sound version 2.
func splitPair(data []byte) (value, earlier []byte, isPair bool) {
	r := newReader(data, version2)
	length := r.upTo(uint64(len(data)))
	if r.faulty || length > uint64(len(r.data)) {
		return data, nil, false
	}
	return r.data[:length], r.data[length:], true
}

// MarshalBinary packs s.
func (s Saved) MarshalBinary() ([]byte, error) {
	if s.Table.Replaced == nil {
		return s.encode(), nil
	}
	return joinPair(s.encode(), Saved{Table: *s.Table.Replaced}.encode()), nil
}

// UnmarshalBinary reads what MarshalBinary wrote, and replays the game.
func (s *Saved) UnmarshalBinary(data []byte) error {
	value, earlier, isPair := splitPair(data)
	saved, err := decodeSaved(value)
	if isPair {
		replaced, replacedErr := decodeSaved(earlier)
		saved.Table.Replaced, err = &replaced.Table, cmp.Or(err, replacedErr)
	}
	if err == nil {
		*s = saved
	}
	return err
}

// MarshalBinary packs s.
func (s Scores) MarshalBinary() ([]byte, error) {
	if !s.CanRestore() {
		return s.encode(), nil
	}
	return joinPair(s.encode(), Scores{counts: s.cleared}.encode()), nil
}

// UnmarshalBinary reads what MarshalBinary wrote.
func (s *Scores) UnmarshalBinary(data []byte) error {
	value, earlier, isPair := splitPair(data)
	scores, err := decodeScores(value)
	if isPair {
		cleared, clearedErr := decodeScores(earlier)
		err = cmp.Or(err, clearedErr)
		if !cleared.Empty() {
			scores.cleared = cleared.counts
		}
	}
	if err == nil {
		*s = scores
	}
	return err
}
