package hexgame

// groups is a union-find forest over the cells and two edge nodes for each side.
// A node holds its parent's number plus one, so the zero value has no links.
type groups [maxCells + 4]uint16

func nearEdge(s Side) int { return maxCells + 2*int(s-First) }
func farEdge(s Side) int  { return nearEdge(s) + 1 }

// root finds the node that stands for n's group, halving the path as it goes.
func (g *groups) root(n int) int {
	for g[n] != 0 {
		parent := int(g[n]) - 1
		if g[parent] == 0 {
			return parent
		}
		g[n] = g[parent]
		n = int(g[n]) - 1
	}
	return n
}

func (g *groups) join(a, b int) {
	if a, b = g.root(a), g.root(b); a != b {
		g[a] = uint16(b + 1)
	}
}

func (g *groups) joined(a, b int) bool { return g.root(a) == g.root(b) }
