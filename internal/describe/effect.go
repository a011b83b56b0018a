package describe

import (
	"slices"

	"hex/hexgame"
)

// An Intrusion is a stone played into one of a bridge's two cells, when only the
// other is left to join its ends.
type Intrusion struct {
	Bridge Bridge
	Save   hexgame.Cell // the other cell
}

// An Effect is what one stone did.
type Effect struct {
	Mover      hexgame.Side
	Intrusions []Intrusion    // into the opponent's bridges
	Joins      int            // how many of the mover's groups it touches
	Reaches    Edge           // an edge that it touches and those groups did not
	Bridges    []Bridge       // new ones, each From the stone
	Wins       []hexgame.Cell // where the mover now threatens to win at once
}

// LastMove returns the effect of a game's latest move. A swap or a pass has none, nor
// has a move that ended the game.
func LastMove(game hexgame.Game) Effect {
	if !game.LastMove().IsStone() || game.Over() {
		return Effect{}
	}
	before, after, stone := game.At(game.Ply()-1).Position(), game.Position(), game.LastStone()
	effect := Effect{Mover: before.Turn()}

	opponent := effect.Mover.Other()
	for _, l := range links(before, opponent, groups(before, opponent)) {
		bridge := l.bridges[0]
		if i := slices.Index(bridge.Via[:], stone); i >= 0 && l.joins == len(bridge.Via) {
			effect.Intrusions = append(effect.Intrusions, Intrusion{Bridge: bridge, Save: bridge.Via[1-i]})
		}
	}

	var touched []Edge
	for _, group := range groups(before, effect.Mover) {
		if group.beside(stone) {
			effect.Joins++
			touched = append(touched, group.Edges...)
		}
	}
	if edge := edgeAt(after, effect.Mover, stone); edge != NoEdge && !slices.Contains(touched, edge) {
		effect.Reaches = edge
	}

	for _, l := range links(after, effect.Mover, groups(after, effect.Mover)) {
		if slices.ContainsFunc(l.bridges, func(b Bridge) bool { return b.From != stone && b.To != stone }) {
			continue // they were bridged already
		}
		bridge := l.bridges[0]
		if bridge.To == stone {
			bridge.From, bridge.To = bridge.To, bridge.From
		}
		effect.Bridges = append(effect.Bridges, bridge)
	}
	if needs, cells := after.Remaining(effect.Mover); needs == 1 {
		effect.Wins = cells
	}
	return effect
}
