package connect

import "slices"

// These bound the search. Doubling or halving them changes the solver's speed
// little: it examines fewer positions, and each takes longer.
const (
	// Connections kept between two points.
	maxFulls, maxSemis = 6, 16
	// Cells in a carrier between two cells, and between a group and anything but an edge.
	maxBetweenCells, maxFromGroup = 4, 10
	// Semi-connections in one use of the OR rule.
	maxAlternatives = 4
)

// A connection is one that the rules have found, and that may yet prove useless.
type connection struct {
	carrier carrier
	a, b    point
	key     point // of a semi-connection
	full    bool
}

// A pair holds the carriers of the connections between two points.
type pair struct {
	fulls, semis []carrier
	common       carrier // to all the semis
}

// A site is what is known of one point.
type site struct {
	// These are its full connections, smallest first.
	toEdges, toOthers []link
	pairs             []int32 // by the other point: an index in Finder.pairs plus one, or zero
}

// A link is a full connection, seen from one end.
type link struct {
	carrier carrier
	end     point
	size    uint8
}

func (s *site) reset(points int) {
	s.toEdges, s.toOthers = s.toEdges[:0], s.toOthers[:0]
	s.pairs = slices.Grow(s.pairs[:0], points)[:points]
	clear(s.pairs)
}

// pair returns what is known of two points. The result lasts until the next call.
func (f *Finder) pair(a, b point) *pair {
	index := &f.sites[min(a, b)].pairs[max(a, b)]
	if *index == 0 {
		f.pairs = slices.Grow(f.pairs, 1)[:len(f.pairs)+1]
		p := &f.pairs[len(f.pairs)-1]
		*p = pair{fulls: p.fulls[:0], semis: p.semis[:0], common: everything}
		*index = int32(len(f.pairs))
	}
	return &f.pairs[*index-1]
}

// wants reports whether c would add to what is known.
func (p *pair) wants(c *connection) bool {
	switch {
	case len(p.fulls) >= maxFulls || c.carrier.holdsAny(p.fulls):
		return false
	case c.full:
		return true
	case len(p.semis) >= maxSemis && p.common.and(c.carrier) == p.common:
		return false
	}
	return !c.carrier.holdsAny(p.semis)
}

// largest returns the size limit for a carrier between two points.
func largest(a, b point) int {
	switch {
	case a.isEdge() || b.isEdge():
		return maxCells
	case a.isCell() && b.isCell():
		return maxBetweenCells
	}
	return maxFromGroup
}

func (f *Finder) propose(c connection) {
	if size := c.carrier.size(); size <= largest(c.a, c.b) && f.pair(c.a, c.b).wants(&c) {
		f.pending[size] = append(f.pending[size], c)
	}
}

// keep records c if it is still wanted, and applies the rules to it.
func (f *Finder) keep(c connection) bool {
	p := f.pair(c.a, c.b)
	if !p.wants(&c) {
		return false
	}
	if c.full {
		p.fulls = append(p.fulls, c.carrier)
		f.extend(c.a, c.b, c.carrier)
		f.extend(c.b, c.a, c.carrier)
		return true
	}
	others := p.semis
	p.semis, p.common = append(p.semis, c.carrier), p.common.and(c.carrier)
	if p.common.none() {
		f.combine(c, c.carrier, others, maxAlternatives-1)
	}
	return true
}

// extend is the AND rule. A full connection from end to middle, and another on
// from there that shares no cell with it, make one connection. It is full if the
// middle is a group; otherwise the middle must be played first.
func (f *Finder) extend(end, middle point, first carrier) {
	if middle.isEdge() {
		return // no useful chain passes through an edge
	}
	site, size, used := &f.sites[middle], first.size(), first.or(only(end))
	join := func(l *link) {
		if l.end != end && used.and(l.carrier.or(only(l.end))).none() {
			both := first.or(l.carrier).or(only(middle))
			f.propose(connection{a: end, b: l.end, key: middle, full: !middle.isCell(), carrier: both})
		}
	}
	for i := range site.toEdges {
		join(&site.toEdges[i])
	}
	room := largest(end, someGroup) - size
	for i := 0; i < len(site.toOthers) && int(site.toOthers[i].size) <= room; i++ {
		join(&site.toOthers[i])
	}

	if l := (link{first, end, uint8(size)}); end.isEdge() {
		site.toEdges = append(site.toEdges, l)
	} else {
		site.toOthers = append(site.toOthers, l)
	}
}

// combine is the OR rule. Semi-connections with no cell in common make a full
// one, since whichever cell the opponent takes, one of them is untouched. It
// adds up to more of the others to those in c, which have common in common.
func (f *Finder) combine(c connection, common carrier, others []carrier, more int) {
	for i, other := range others {
		wider, narrower := c, common.and(other)
		wider.carrier, wider.full = c.carrier.or(other), true
		switch {
		case narrower.none():
			f.propose(wider)
		case narrower != common && more > 1:
			f.combine(wider, narrower, others[:i], more-1)
		}
	}
}
