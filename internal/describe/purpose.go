package describe

import (
	"slices"

	"hex/hexgame"
)

// An Aim is the plainest thing that a move achieves.
type Aim uint8

// The aims, the most telling first.
const (
	NoAim       Aim = iota
	Wins            // it joins the mover's edges
	BlocksWin       // the opponent would win there at once
	SavesBridge     // it answers an intrusion
	JoinsGroups
	ReachesEdge
	MakesBridge
	BlocksPath // it lies on a shortest path of the opponent's
)

// A Purpose is why a move might be played.
type Purpose struct {
	Aim    Aim
	Mover  hexgame.Side
	Bridge Bridge // that is saved or made
	Edge   Edge   // that is reached
}

// PurposeOf returns what a move would achieve. The swap and illegal moves have no aim.
func PurposeOf(game hexgame.Game, move hexgame.Move) Purpose {
	pos, cell := game.Position(), move.Cell()
	p := Purpose{Mover: pos.Turn()}
	next, err := game.Play(move)
	if err != nil || move.IsSwap() {
		return p
	}
	needs, path := pos.Remaining(p.Mover.Other())
	onPath := slices.Contains(path, cell)
	intrusions := LastMove(game).Intrusions
	saved := slices.IndexFunc(intrusions, func(i Intrusion) bool { return i.Save == cell })

	switch effect := LastMove(next); {
	case next.Over():
		p.Aim = Wins
	case needs == 1 && onPath:
		p.Aim = BlocksWin
	case saved >= 0:
		p.Aim, p.Bridge = SavesBridge, intrusions[saved].Bridge
	case effect.Joins > 1:
		p.Aim = JoinsGroups
	case effect.Reaches != NoEdge && effect.Joins > 0:
		p.Aim, p.Edge = ReachesEdge, effect.Reaches
	case len(effect.Bridges) > 0:
		p.Aim, p.Bridge = MakesBridge, effect.Bridges[0]
	case onPath && needs < pos.Size():
		p.Aim = BlocksPath
	}
	return p
}
