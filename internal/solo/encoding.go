package solo

import (
	"encoding/binary"
	"errors"
)

// The formats are laid out in docs/cookies.md: a version byte, then unsigned varints.
// Players hold them for years, so add a version, and never alter one.
const (
	version1 = 1 // a value
	version2 = 2 // the length of a value in version 1, that value, and the one that an undo would bring back
	version3 = 3 // a value with more fields, and then any that an undo would bring back; only this one is written
)

// ErrUnreadable means that stored bytes are damaged, or from a later release.
var ErrUnreadable = errors.New("stored value is unreadable")

// decode reads a value of any version, and the one that an undo would bring back, which may be nil.
func decode[T any](data []byte, read func(*reader) T) (value T, earlier *T, err error) {
	r := newReader(data)
	switch r.version {
	case version1:
		value = read(r)
	case version2:
		first := newReader(r.bytes())
		r = newReader(r.data)
		value, earlier = read(first), new(read(r))
		r.require(first.done() && first.version == version1 && r.version == version1)
	case version3:
		if value = read(r); len(r.data) > 0 {
			earlier = new(read(r))
		}
	default:
		r.require(false)
	}
	if !r.done() {
		err = ErrUnreadable
	}
	return value, earlier, err
}

func appendNumbers(data []byte, numbers ...uint64) []byte {
	for _, n := range numbers {
		data = binary.AppendUvarint(data, n)
	}
	return data
}

// A reader takes varints from data. After a fault it gives zeros.
type reader struct {
	version byte
	data    []byte
	faulty  bool
}

func newReader(data []byte) *reader {
	if len(data) == 0 {
		return &reader{faulty: true}
	}
	return &reader{version: data[0], data: data[1:]}
}

func (r *reader) require(sound bool) { r.faulty = r.faulty || !sound }

func (r *reader) upTo(limit uint64) uint64 {
	n, width := binary.Uvarint(r.data)
	if r.require(width > 0 && n <= limit); r.faulty {
		r.data = nil
		return 0
	}
	r.data = r.data[width:]
	return n
}

// bytes reads a length, and that many bytes.
func (r *reader) bytes() []byte {
	length := min(int(r.upTo(uint64(len(r.data)))), len(r.data))
	taken := r.data[:length]
	r.data = r.data[length:]
	return taken
}

func (r *reader) done() bool { return !r.faulty && len(r.data) == 0 }
