package record

import (
	"slices"

	"hex/hexgame"
)

// A Format is a way of writing a game.
type Format string

// The formats. Only SGF holds a whole [Tree]; the others hold the [Tree.Record] of its main line.
const (
	FormatSGF      Format = "sgf"      // of [WriteTree]
	FormatLink     Format = "link"     // of [Query]
	FormatMoves    Format = "moves"    // of [FullMoveList]
	FormatHexWorld Format = "hexworld" // of [HexWorldLink]
	FormatJSON     Format = "json"     // of the command hex convert
)

// A Loss is a part of a tree that some format cannot hold.
type Loss uint8

// The losses.
const (
	LossVariations   Loss = iota + 1
	LossEarlierMoves      // those before a position was set up in the middle of the main line
	LossComments
	LossMarks // and labels
	LossClocks
	LossDetails  // the date, and properties that this package does not interpret
	LossNames    // of the players
	LossSwapRule // when nobody swapped
	LossSetup    // the starting position is written as moves and passes
	LossTimeout  // a loss on time is written as a forfeit
)

var (
	// lineLosses are those of every format that holds one line.
	lineLosses = []Loss{LossVariations, LossEarlierMoves, LossComments, LossMarks, LossClocks, LossDetails}

	possibleLosses = map[Format][]Loss{
		FormatLink:     lineLosses,
		FormatJSON:     slices.Concat(lineLosses, []Loss{LossSwapRule}),
		FormatMoves:    slices.Concat(lineLosses, []Loss{LossNames, LossSwapRule, LossSetup}),
		FormatHexWorld: slices.Concat(lineLosses, []Loss{LossNames, LossSwapRule, LossSetup, LossTimeout}),
	}
)

// Losses returns what would be left out or changed if t were written in the format f, in the order of the constants.
func (t *Tree) Losses(f Format) []Loss {
	has := t.parts()
	var losses []Loss
	for _, loss := range possibleLosses[f] {
		if has[loss] {
			losses = append(losses, loss)
		}
	}
	return losses
}

// parts reports, for each loss, whether t has anything to lose.
func (t *Tree) parts() map[Loss]bool {
	main, _ := t.Record(t.Root.End())
	has := map[Loss]bool{
		LossComments: t.Comment != "",
		LossClocks:   t.Initial > 0 || t.Overtime != "",
		LossDetails:  t.Date != "",
		LossNames:    t.First != "" || t.Second != "",
		LossSwapRule: t.Rules.Swap && !t.hasSwap(),
		LossSetup:    main.Game.HasSetup(),
		LossTimeout:  main.Game.Ending() == hexgame.ByTime,
	}
	note := func(loss Loss, present bool) {
		if present {
			has[loss] = true
		}
	}
	for n := range t.Root.All() {
		note(LossVariations, len(n.Children) > 1)
		note(LossComments, n.Comment != "")
		note(LossMarks, len(n.Marks)+len(n.Labels) > 0)
		note(LossClocks, len(n.TimeLeft) > 0)
		note(LossDetails, len(n.Other) > 0)
	}
	if pos, err := hexgame.NewPosition(t.Rules); err == nil {
		b := board{pos: pos}
		for _, n := range t.Root.End().Path() {
			moved := b.moved
			_ = b.enter(n, func(m hexgame.Move) { // an illegal tree cannot be written at all
				restarts := m == hexgame.Move{}
				note(LossEarlierMoves, restarts && moved)
				moved = !restarts
			})
		}
	}
	return has
}
