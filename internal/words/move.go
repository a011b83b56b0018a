package words

import "hex/hexgame"

// MoveName names a move in the middle of a sentence.
func (v Voice) MoveName(m hexgame.Move) string {
	switch {
	case m.IsSwap():
		return v.Text("move.swap")
	case m.IsPass():
		return v.Text("move.pass")
	}
	return v.brief(m.Cell())
}

// openingMove names a move at the start of a sentence.
func (v Voice) openingMove(m hexgame.Move) string {
	switch {
	case m.IsSwap():
		return v.Text("move.openingSwap")
	case m.IsPass():
		return v.Text("move.openingPass")
	}
	return v.brief(m.Cell())
}

// ListedMove names a move in the move list, such as "f6" or "swap".
func (l *Language) ListedMove(m hexgame.Move) string {
	switch {
	case m.IsSwap():
		return l.Text("move.listedSwap")
	case m.IsPass():
		return l.Text("move.listedPass")
	}
	return m.String()
}

func (v Voice) moves(moves []hexgame.Move) string { return v.allOf(each(moves, v.MoveName)) }
