package board

// Settle replaces the analysis with that of b after its dead and captured cells
// have been filled, which does not change who wins, whoever is to move. It
// returns the cells that each side had captured.
//
// A cell is dead if no chain can need it, and a pair is captured by a side to
// which either cell is as good as both (Hayward, "A Note on Domination in Hex",
// 2003). More stones elsewhere never undo either.
func (a *Analysis) Settle(b Board) (captured [2]Set) {
	for filled := true; filled; {
		a.Read(b)
		if a.Sides[First].joined || a.Sides[Second].joined {
			break
		}
		filled = false
		open := b.Empty()
		for side := range Side(2) {
			dead, pairs := a.Sides[side].inferior(&open)
			b.Stones[side.Other()].AddAll(&dead) // either colour would do
			b.Stones[side].AddAll(&pairs)
			captured[side].AddAll(&pairs)
			filled = filled || dead != Set{} || pairs != Set{}
		}
	}
	return captured
}

// A reach is all that a stone on an empty cell would be one step from.
type reach struct {
	cells Set
	edges uint8
}

func (r *reach) within(other *reach) bool {
	return r.edges&^other.edges == 0 && r.cells.Within(&other.cells)
}

// inferior takes out of open the cells that this side's groups show to be dead,
// or captured by it.
func (g *Groups) inferior(open *Set) (dead, captured Set) {
	reaches := g.reachesOfCells()
	for c := range g.empty.All() {
		if !open.Has(c) {
			continue
		}
		// A chain can skip c if all that c reaches is joined without it.
		own, skippable, twin := &reaches[c], reaches[c].edges != bothEdges, outside
		for other := range own.cells.All() {
			if !own.within(&reaches[other]) {
				skippable = false
			} else if other != c && open.Has(other) && *own == reaches[other] {
				twin = other
			}
		}
		switch {
		case skippable:
			dead.Add(c)
			open.Remove(c)
		case twin != outside:
			captured.Add(c)
			captured.Add(twin)
			open.RemoveAll(&captured)
		}
	}
	return dead, captured
}

const bothEdges = 1<<edgeGroups - 1

func (g *Groups) reachesOfCells() *[MaxCells]reach {
	reaches := &g.cellReaches
	for c := range g.empty.All() {
		reaches[c] = reach{cells: g.Steps(c)}
	}
	for edge := range group(edgeGroups) {
		var along Set
		for _, c := range g.liberties(edge) {
			along.Add(c)
		}
		for _, c := range g.liberties(edge) {
			reaches[c].cells.AddAll(&along)
			reaches[c].edges |= 1 << edge
		}
	}
	return reaches
}
