package board

// bridges records which groups reach an edge by a chain of bridges. A bridge is
// two liberties that two groups share: if the opponent takes one, the other
// joins them. A chain is safe as long as its bridges share no cell.
//
// Chains are found greedily, so some are missed, but all that are found are safe.
type bridges struct {
	reaches  [maxGroups]uint8           // a bit for each edge
	carrier  [edgeGroups][maxGroups]Set // the cells that the chain to each edge needs
	carriers Set                        // all of them together
}

func (g *Groups) findBridges() {
	clear(g.reaches[:g.count])
	g.carriers = Set{}
	for edge := range group(edgeGroups) {
		g.bridgeFrom(edge)
	}
}

// bridgeFrom walks outwards from an edge, breadth first, so chains are short.
func (g *Groups) bridgeFrom(edge group) {
	bit, carrier := uint8(1)<<edge, &g.carrier[edge]
	g.reaches[edge] |= bit
	carrier[edge] = Set{}

	// shared holds the first liberty that each group was seen to share with
	// the group at a place in the queue. Places count from 1, so zero is none.
	var shared [maxGroups]struct {
		place uint8
		cell  Cell
	}
	var store [maxGroups]group
	queue := append(store[:0], edge)
	for place := uint8(1); int(place) <= len(queue); place++ {
		from := queue[place-1]
		for _, c := range g.liberties(from) {
			if g.touched[c].n < 2 || carrier[from].Has(c) {
				continue
			}
			for _, to := range g.touched[c].all() {
				switch first := &shared[to]; {
				case g.reaches[to]&bit != 0:
				case first.place != place:
					first.place, first.cell = place, c
				default:
					g.reaches[to] |= bit
					carrier[to] = carrier[from]
					for _, end := range [2]Cell{first.cell, c} {
						carrier[to].Add(end)
						g.carriers.Add(end)
					}
					queue = append(queue, to)
				}
			}
		}
	}
}

// Carries reports whether a chain of bridges to either edge needs c.
func (g *Groups) Carries(c Cell) bool { return g.carriers.Has(c) }

// Chain reports whether the side has won by bridges, whoever is to move, and
// how many stones it needs to make that chain solid.
func (g *Groups) Chain() (stones int, ok bool) {
	if g.joined {
		return 0, true
	}
	for edge := range edgeGroups {
		if far := 1 - edge; g.reaches[far]>>edge&1 != 0 {
			return g.carrier[edge][far].Len() / 2, true
		}
	}
	return 0, false
}

// threats reports whether one more stone would complete a chain of bridges, and
// narrows defences to the cells that disturb every such chain.
func (g *Groups) threats(defences *Set) (found bool) {
	for key := range Cell(g.cells) {
		if g.touched[key].n < 2 {
			continue
		}
		for _, near := range g.touched[key].all() {
			for _, far := range g.touched[key].all() {
				if g.reaches[near]&1 == 0 || g.reaches[far]&2 == 0 {
					continue
				}
				needed, rest := g.carrier[0][near], &g.carrier[1][far]
				if needed.Overlaps(rest) || needed.Has(key) || rest.Has(key) {
					continue
				}
				needed.AddAll(rest)
				needed.Add(key)
				defences.Keep(&needed)
				found = true
			}
		}
	}
	return found
}
