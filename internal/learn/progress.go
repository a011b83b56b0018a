package learn

import (
	"encoding/binary"
	"errors"
	"slices"
)

// ErrUnreadable means that stored bytes are damaged, or from a later release.
var ErrUnreadable = errors.New("stored progress is unreadable")

const (
	progressVersion = 1
	idBytes         = 4
	// mostSolved lets the cookie share an answer with others, in the 4 KB of headers that nginx takes by default.
	mostSolved = 300
)

// Progress is the exercises that a learner has solved. It keeps those that this
// release does not have, which the next may bring back. The zero Progress is ready to use.
type Progress struct {
	solved []ID // the oldest first
}

// Has reports whether an exercise has been solved.
func (p Progress) Has(id ID) bool { return slices.Contains(p.solved, id) }

// With returns p with one more exercise solved. If there is no room, the oldest that is not
// built in is forgotten, so that a player's mistakes never push out their lessons and puzzles.
func (p Progress) With(id ID) Progress {
	if p.Has(id) {
		return p
	}
	solved := append(slices.Clip(p.solved), id)
	if len(solved) > mostSolved {
		oldest := slices.IndexFunc(solved, func(id ID) bool { return !isBuiltIn(id) })
		solved = slices.Delete(solved, oldest, oldest+1)
	}
	return Progress{solved}
}

func isBuiltIn(id ID) bool {
	return slices.ContainsFunc(Steps(), func(s *Step) bool { return s.ID == id }) ||
		slices.ContainsFunc(Puzzles(), func(p *Puzzle) bool { return p.ID == id })
}

// MarshalBinary packs p, as docs/cookies.md describes.
func (p Progress) MarshalBinary() ([]byte, error) {
	data := []byte{progressVersion}
	for _, id := range p.solved {
		data = binary.BigEndian.AppendUint32(data, uint32(id))
	}
	return data, nil
}

// UnmarshalBinary reads what MarshalBinary wrote.
func (p *Progress) UnmarshalBinary(data []byte) error {
	if len(data)%idBytes != 1 || data[0] != progressVersion {
		return ErrUnreadable
	}
	p.solved = nil
	for id := range slices.Chunk(data[1:], idBytes) {
		p.solved = append(p.solved, ID(binary.BigEndian.Uint32(id)))
	}
	return nil
}
