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
	BlocksWin       // the opponent would win there at once, and nowhere else
	SavesBridge     // it answers an intrusion
	JoinsGroups
	ReachesEdge
	MakesBridge
	BlocksPath // it lengthens the opponent's shortest path
	Intrudes   // into a bridge of the opponent's
)

// A Purpose is why a move might be played.
type Purpose struct {
	Aim    Aim
	Mover  hexgame.Side
	Bridge Bridge // that is saved, made or cut into
	Edge   Edge   // that is reached
}

// PurposeOf returns what a move would achieve. The swap and illegal moves have no aim.
func PurposeOf(game hexgame.Game, move hexgame.Move) Purpose {
	pos, cell := game.Position(), move.Cell()
	p := Purpose{Mover: pos.Turn()}
	next, err := game.Play(move)
	if err != nil || !move.IsStone() {
		return p
	}
	needed, _ := pos.Remaining(p.Mover.Other())
	needs, _ := next.Position().Remaining(p.Mover.Other())
	intrusions := LastMove(game).Intrusions
	saved := slices.IndexFunc(intrusions, func(i Intrusion) bool { return i.Save == cell })

	switch effect := LastMove(next); {
	case next.Over():
		p.Aim = Wins
	case needed == 1 && needs > needed:
		p.Aim = BlocksWin
	case needed == 1: // and the opponent wins anyway
	case saved >= 0:
		p.Aim, p.Bridge = SavesBridge, intrusions[saved].Bridge
	case effect.Joins > 1:
		p.Aim = JoinsGroups
	case effect.Reaches != NoEdge && effect.Joins > 0:
		p.Aim, p.Edge = ReachesEdge, effect.Reaches
	case len(effect.Bridges) > 0:
		p.Aim, p.Bridge = MakesBridge, effect.Bridges[0]
	case needs > needed:
		p.Aim = BlocksPath
	case len(effect.Intrusions) > 0:
		p.Aim, p.Bridge = Intrudes, effect.Intrusions[0].Bridge
	}
	return p
}
