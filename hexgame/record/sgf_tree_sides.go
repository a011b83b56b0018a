package record

import (
	"time"

	"hex/hexgame"
)

// whiteOpensAndIsSwapped finds the one game that cannot keep its cells' names, as only Second can swap.
func (r *treeReplay) whiteOpensAndIsSwapped() bool {
	s := r.game.steps
	return !r.exchanged && len(s) > 1 && s[0].kind == stone && s[0].colour == hexgame.Second && s[1].isSwap()
}

// nextMover returns whose stone the record gives next after n, or Nobody if anything else comes first.
func (r *treeReplay) nextMover(n *Node, state *lineState) hexgame.Side {
	for len(n.Children) > 0 {
		n = n.Children[0]
		switch s, hasStep := r.steps[n]; {
		case len(n.Setup) > 0, hasStep && s.kind != stone, !hasStep && n.Turn != hexgame.Nobody:
			return hexgame.Nobody
		case hasStep && r.exchanged != state.mirrored:
			return s.colour.Other()
		case hasStep:
			return s.colour
		}
	}
	return hexgame.Nobody
}

// tellKindOfSwap is like noteSwap, for one line of a tree.
func (r *treeReplay) tellKindOfSwap(n *Node, s step, state *lineState) {
	next := r.nextMover(n, state)
	switch {
	case r.ours:
	case next == hexgame.Second, next == hexgame.Nobody && s.kind == swapSides:
		state.mirrored = !state.mirrored
		r.notes.add(SidesSwapped)
	case s.kind == swapSides:
		r.notes.add(SwapUnclear)
	}
}

// inferTurn gives a position with no PL to the side that the record moves next.
func (r *treeReplay) inferTurn(n *Node, state *lineState) {
	if next := r.nextMover(n, state); next == state.pos.Turn().Other() {
		n.Turn = next
	}
}

// mirror reflects all of n but its move, and exchanges the colours.
func (n *Node) mirror() {
	for i, s := range n.Setup {
		n.Setup[i] = Stone{s.Cell.Mirror(), s.Side.Other()}
	}
	for i, m := range n.Marks {
		n.Marks[i].Cell = m.Cell.Mirror()
	}
	for i, l := range n.Labels {
		n.Labels[i].Cell = l.Cell.Mirror()
	}
	n.Turn = n.Turn.Other()
	if clocks := n.TimeLeft; clocks != nil {
		n.TimeLeft = map[hexgame.Side]time.Duration{}
		for side, left := range clocks {
			n.TimeLeft[side.Other()] = left
		}
	}
}
