// Package matching finds a matching of maximum weight in a general graph.
//
// It is Edmonds' primal-dual blossom algorithm, as Zvi Galil describes it in "Efficient algorithms for
// finding maximum matching in graphs" (1986). It grows the forest afresh after each change of the duals,
// which takes O(n⁴) at worst instead of O(n³), and needs far less bookkeeping. That suits a few hundred vertices.
package matching

// Unmatched is the mate of a vertex that has none.
const Unmatched = -1

// MaxWeight leaves room for the sums of duals.
const MaxWeight = 1 << 59

// Heaviest returns the mate of each of n vertices. It asks for weight(i, j) once for each i < j.
// A weight is at most MaxWeight, and 0 or less means that there is no edge.
func Heaviest(n int, weight func(i, j int) int64) []int {
	g := newGraph(n, weight)
	for {
		if !g.augment() && !g.adjustDuals() {
			return g.mate
		}
	}
}

type graph struct {
	weight [][]int64 // doubled, so that every dual is whole
	dual   []int64
	mate   []int
	leaf   []*blossom // each vertex by itself
	top    []*blossom // the outermost blossom of each vertex
}

type edge struct{ from, to int }

func (e edge) reversed() edge { return edge{e.to, e.from} }

func newGraph(n int, weight func(i, j int) int64) *graph {
	g := &graph{}
	var heaviest int64
	for i := range n {
		g.weight = append(g.weight, make([]int64, n))
		for j := range i {
			w := weight(j, i)
			g.weight[i][j], g.weight[j][i], heaviest = 2*w, 2*w, max(heaviest, w)
		}
	}
	for v := range n {
		b := &blossom{base: v, vertices: []int{v}}
		g.leaf, g.top = append(g.leaf, b), append(g.top, b)
		g.dual, g.mate = append(g.dual, heaviest), append(g.mate, Unmatched)
	}
	return g
}

// slack is zero for an edge that may be used. It reports false if there is no edge, or it lies inside a blossom.
func (g *graph) slack(v, w int) (int64, bool) {
	return g.dual[v] + g.dual[w] - g.weight[v][w], g.weight[v][w] > 0 && g.top[v] != g.top[w]
}

// augment grows a tree of edges without slack from each unmatched vertex.
// If two trees touch, it matches one more pair and reports true.
func (g *graph) augment() bool {
	var queue []int // of outer vertices
	for v, b := range g.top {
		b.label = unreached
		if g.mate[b.base] == Unmatched {
			b.label, queue = outer, append(queue, v)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		for w := range g.top {
			if slack, exists := g.slack(v, w); !exists || slack > 0 {
				continue
			}
			switch b := g.top[w]; b.label {
			case unreached:
				mate := g.mate[b.base]
				b.label, b.via = inner, edge{v, w}
				g.top[mate].label, g.top[mate].via = outer, edge{b.base, mate}
				queue = append(queue, g.top[mate].vertices...)
			case outer:
				left, right := g.pathToRoot(v), g.pathToRoot(w)
				if left[len(left)-1] != right[len(right)-1] {
					g.flip(left, edge{v, w})
					g.flip(right, edge{w, v})
					return true
				}
				queue = append(queue, g.shrink(left, right, edge{v, w})...)
			}
		}
	}
	return false
}

// pathToRoot returns blossoms that are outer and inner by turns, starting with that of v.
func (g *graph) pathToRoot(v int) []*blossom {
	path := []*blossom{g.top[v]}
	for b := g.top[v]; g.mate[b.base] != Unmatched; {
		b = g.top[b.via.from]
		path = append(path, b)
	}
	return path
}

// flip exchanges the matched and unmatched edges of a path to a root, and matches e.from, at its start, with e.to.
func (g *graph) flip(path []*blossom, e edge) {
	g.rebase(path[0], e.from)
	g.mate[e.from] = e.to
	for i := 1; i < len(path); i += 2 {
		g.match(path[i+1], path[i], path[i].via)
	}
}

// adjustDuals makes the largest change that leaves every slack and dual at zero or more.
// It reports false once the matching is known to be the heaviest.
func (g *graph) adjustDuals() bool {
	var limit int64 // the dual that all unmatched vertices share
	for v, mate := range g.mate {
		if mate == Unmatched {
			limit = g.dual[v]
		}
	}
	step := limit
	for v, b := range g.top {
		if b.label == inner && b.children != nil {
			step = min(step, b.dual)
		}
		if b.label == outer {
			step = min(step, g.freedom(v))
		}
	}
	if step == limit {
		return false
	}
	for v, b := range g.top {
		g.dual[v] -= int64(b.label) * step
		if v == b.base {
			b.dual += int64(b.label) * step
		}
	}
	for _, b := range g.top {
		if b.label == inner && b.children != nil && b.dual == 0 {
			g.expand(b)
		}
	}
	return true
}

// freedom returns by how much the dual of an outer vertex can fall.
func (g *graph) freedom(v int) int64 {
	least := g.dual[v]
	for w, b := range g.top {
		switch slack, exists := g.slack(v, w); {
		case exists && b.label == unreached:
			least = min(least, slack)
		case exists && b.label == outer:
			least = min(least, slack/2) // both ends fall
		}
	}
	return least
}
