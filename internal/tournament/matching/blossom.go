package matching

import "slices"

// A blossom is one vertex, or an odd cycle of blossoms in which only the base can be matched to the outside.
type blossom struct {
	base     int
	vertices []int
	parent   *blossom
	children []*blossom // round the cycle, from the one that holds the base
	links    []edge     // from each child to the next; those at odd indexes are matched
	dual     int64

	// Its place in the forest, while it has no parent.
	label label
	via   edge // from the blossom nearer the root
}

// A label is also the direction in which a blossom's dual changes.
type label int

const (
	unreached label = 0
	outer     label = 1 // an even number of edges from a root
	inner     label = -1
)

// shrink makes a blossom of the cycle that e closes between two paths to one root.
// It returns the vertices that have become outer.
func (g *graph) shrink(left, right []*blossom, e edge) (turned []int) {
	var stem *blossom
	for len(left) > 0 && len(right) > 0 && left[len(left)-1] == right[len(right)-1] {
		stem, left, right = left[len(left)-1], left[:len(left)-1], right[:len(right)-1]
	}
	b := &blossom{base: stem.base, label: outer, via: stem.via, children: []*blossom{stem}}
	for _, child := range slices.Backward(left) {
		b.children, b.links = append(b.children, child), append(b.links, child.via)
	}
	b.links = append(b.links, e)
	for _, child := range right {
		b.children, b.links = append(b.children, child), append(b.links, child.via.reversed())
	}
	for _, child := range b.children {
		child.parent, b.vertices = b, append(b.vertices, child.vertices...)
		if child.label == inner {
			turned = append(turned, child.vertices...)
		}
	}
	g.setTop(b)
	return turned
}

func (g *graph) expand(b *blossom) {
	for _, child := range b.children {
		child.parent, child.label = nil, unreached
		g.setTop(child)
	}
}

func (g *graph) setTop(b *blossom) {
	for _, v := range b.vertices {
		g.top[v] = b
	}
}

// rebase makes v the base of b, by matching all its other vertices among themselves.
func (g *graph) rebase(b *blossom, v int) {
	if b.base == v {
		return
	}
	holder := g.leaf[v]
	for holder.parent != b {
		holder = holder.parent
	}
	g.rebase(holder, v)
	i := slices.Index(b.children, holder)
	b.base = v
	b.children, b.links = slices.Concat(b.children[i:], b.children[:i]), slices.Concat(b.links[i:], b.links[:i])
	for i := 1; i < len(b.links); i += 2 {
		g.match(b.children[i], b.children[i+1], b.links[i])
	}
}

// match puts into the matching an edge that leads from one blossom to another.
func (g *graph) match(from, to *blossom, e edge) {
	g.rebase(from, e.from)
	g.rebase(to, e.to)
	g.mate[e.from], g.mate[e.to] = e.to, e.from
}
