package nn

import "hex/bot/internal/board"

// one is 1.0 in the fixed point of inputs and activations.
const one = 256

// Each side has these input planes, the mover's coming first. Those with two
// are for the near edge and the far one, as the net sees them.
const (
	stonePlane     = 0
	solidPlanes    = 1 // joined to the edge, or beside a group that is
	bridgedPlanes  = 3 // the same, by way of bridges
	carrierPlane   = 5 // needed by such a bridge
	libertiesPlane = 6
	metricPlanes   = 7 // planesPerMetric for each metric
	planesPerSide  = metricPlanes + len(metrics)*planesPerMetric
)

// Each metric has these.
const (
	distancePlanes  = 0
	slackPlane      = 2
	acrossPlane     = 3 // the same in every cell
	planesPerMetric = 4
)

// Two more belong to neither side.
const (
	emptyPlane   = 2 * planesPerSide
	onBoardPlane = emptyPlane + 1
	planes       = onBoardPlane + 1
)

var metrics = [...]board.Metric{board.Shortest, board.TwoDistance}

// nearness turns a distance into an input that tells small ones apart best.
var nearness = func() (table [256]int16) {
	for distance := range board.Far {
		table[distance] = int16(2 * one / (1 + distance))
	}
	return table
}()

// An encoder turns positions into the net's input.
type encoder struct {
	grid      grid
	frame     frame
	input     []int16               // planes for each site
	sites     [board.MaxCells]int32 // of each cell of the last position
	distances board.Distances
}

// resize prepares for a board size, and reports whether that changed anything.
func (e *encoder) resize(size int) bool {
	if e.grid.size == size {
		return false
	}
	e.grid = newGrid(size)
	e.input = make([]int16, e.grid.sites()*planes)
	// The edges look like rows of their owner's stones.
	for edge, line := range [2]int{-1, size} {
		for i := range size {
			for side, site := range [2]int{e.grid.site(line, i), e.grid.site(i, line)} {
				in := e.input[site*planes+side*planesPerSide:]
				in[stonePlane], in[solidPlanes+edge], in[bridgedPlanes+edge] = one, one, one
			}
		}
	}
	return true
}

// encode fills in the input for a board of the current size.
func (e *encoder) encode(a *board.Analysis, halfTurn bool) {
	b := &a.Board
	e.frame.set(b, halfTurn)
	near := 0
	if halfTurn {
		near = 1
	}
	empty := b.Empty()
	for c := range board.Cell(b.Cells()) {
		e.sites[c] = e.grid.cells[e.frame[c]]
		in := e.at(c)
		in[emptyPlane], in[onBoardPlane] = flag(empty.Has(c)), one/2
	}
	for i, side := range [2]board.Side{b.Turn, b.Turn.Other()} {
		first := i * planesPerSide
		e.encodeTies(a, side, first, near)
		for j, metric := range metrics {
			e.distances.Measure(&a.Sides[side], metric)
			e.encodeDistances(first+metricPlanes+j*planesPerMetric, near)
		}
	}
}

func (e *encoder) encodeTies(a *board.Analysis, side board.Side, first, near int) {
	const perLiberty = one / 20
	groups, stones := &a.Sides[side], &a.Board.Stones[side]
	for c := range board.Cell(len(e.grid.cells)) {
		in := (*[metricPlanes]int16)(e.at(c)[first:])
		ties := groups.Ties(c)
		in[stonePlane] = flag(stones.Has(c))
		in[solidPlanes+near] = flag(ties.Solid&1 != 0)
		in[solidPlanes+1-near] = flag(ties.Solid&2 != 0)
		in[bridgedPlanes+near] = flag(ties.Bridged&1 != 0)
		in[bridgedPlanes+1-near] = flag(ties.Bridged&2 != 0)
		in[carrierPlane] = flag(groups.Carries(c))
		in[libertiesPlane] = int16(min(ties.Liberties*perLiberty, 2*one))
	}
}

func (e *encoder) encodeDistances(first, near int) {
	d := &e.distances
	fromNear, fromFar, across := &d.From[near], &d.From[1-near], 2*nearness[d.Across]
	for c := range board.Cell(len(e.grid.cells)) {
		in := (*[planesPerMetric]int16)(e.at(c)[first:])
		in[distancePlanes] = nearness[fromNear[c]]
		in[distancePlanes+1] = nearness[fromFar[c]]
		in[slackPlane] = nearness[d.Slack(c)] >> 1
		in[acrossPlane] = across
	}
}

func (e *encoder) at(c board.Cell) *[planes]int16 {
	return (*[planes]int16)(e.input[int(e.sites[c])*planes:])
}

func flag(set bool) int16 {
	if set {
		return one
	}
	return 0
}
