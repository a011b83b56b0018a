package record

import (
	"slices"

	"hex/hexgame"
)

// A board follows the nodes of one line through the rules.
type board struct {
	pos hexgame.Position
	// moves counts the nodes that had one, for the number in an error.
	moves int
	// moved is set if there has been a move since the position was last set up.
	moved bool
}

// enter applies n. After each change it calls changed, with the move or else, for a new start, the zero Move.
func (b *board) enter(n *Node, changed func(hexgame.Move)) error {
	restart := func(pos hexgame.Position) {
		b.pos, b.moved = withSwapOffer(pos), false
		changed(hexgame.Move{})
	}
	if len(n.Setup) > 0 {
		pos, err := setUp(b.pos, n.Setup)
		if err != nil {
			return err
		}
		restart(pos)
	}
	if n.hasMove() {
		moves := []hexgame.Move{n.Move}
		if n.Side == b.pos.Turn().Other() && !n.Move.IsSwap() {
			if b.moved {
				moves = []hexgame.Move{hexgame.Pass(), n.Move}
			} else {
				pos, _ := b.pos.WithTurn(n.Side)
				restart(pos)
			}
		}
		for _, m := range moves {
			var err error
			if b.pos, err = b.pos.Play(m); err != nil {
				return fault(err, b.moves+1, n.Move.String())
			}
			changed(m)
		}
		b.moves, b.moved = b.moves+1, true
	}
	if n.Turn == b.pos.Turn().Other() {
		pos, _ := b.pos.WithTurn(n.Turn)
		restart(pos)
	}
	return nil
}

// setUp puts stones on pos. Of several for one cell, the last counts.
func setUp(pos hexgame.Position, stones []Stone) (hexgame.Position, error) {
	cells := make([]hexgame.Cell, len(stones))
	for i, s := range stones {
		if cells[i] = s.Cell; !s.Cell.On(pos.Size()) || s.Side > hexgame.Second {
			return pos, fault(ErrSetupCell, 0, s.Cell.String())
		}
	}
	pos = pos.Without(cells...)
	var done [hexgame.MaxSize + 1][hexgame.MaxSize + 1]bool
	for _, s := range slices.Backward(stones) {
		if !done[s.Cell.Letter][s.Cell.Number] && s.Side != hexgame.Nobody {
			pos, _ = pos.With(s.Side, s.Cell) // the cell has just been emptied
		}
		done[s.Cell.Letter][s.Cell.Number] = true
	}
	return pos, nil
}

// withSwapOffer lets Second swap a lone stone of First's that was set up, as if it had been played.
func withSwapOffer(pos hexgame.Position) hexgame.Position {
	if !pos.Rules().Swap || pos.Stones() != 1 || pos.Turn() != hexgame.Second {
		return pos
	}
	for _, c := range pos.Owned(hexgame.First) {
		empty, _ := hexgame.NewPosition(pos.Rules())
		pos, _ = empty.Play(hexgame.Place(c))
	}
	return pos
}
