package connect

import "math/bits"

// maxCells is how many empty cells a search considers. Two words keep its inner
// loops short, and hold every board up to 11×11 whole.
const maxCells = 128

// A carrier is the empty cells that a connection needs, by their points.
type carrier struct{ low, high uint64 }

// everything is the start of an intersection.
var everything = carrier{^uint64(0), ^uint64(0)}

// only returns the carrier of one point, which is empty for a group.
func only(p point) carrier { return carrier{1 << p, 1 << (p - 64)} }

func (c carrier) or(d carrier) carrier  { return carrier{c.low | d.low, c.high | d.high} }
func (c carrier) and(d carrier) carrier { return carrier{c.low & d.low, c.high & d.high} }
func (c carrier) none() bool            { return c.low|c.high == 0 }
func (c carrier) size() int             { return bits.OnesCount64(c.low) + bits.OnesCount64(c.high) }

// holdsAny reports whether one of the carriers lies wholly inside c.
func (c carrier) holdsAny(carriers []carrier) bool {
	for _, d := range carriers {
		if d.low&^c.low|d.high&^c.high == 0 {
			return true
		}
	}
	return false
}
