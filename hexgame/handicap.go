package hexgame

// MaxHandicap returns the largest handicap that a board has room for: at most 9,
// and few enough stones that First cannot win before Second has moved.
func MaxHandicap(size int) int { return max(0, min(9, size-2)) }

// PlayWithHandicap is like [Game.Play], in a game where First places handicap more stones before
// Second moves. It follows each of First's opening stones but the last with a pass by Second, so that
// a handicap of 2 begins "f6 pass d4 pass h8". The first pass also ends any offer of the swap.
func (g Game) PlayWithHandicap(m Move, handicap int) (Game, error) {
	g, err := g.Play(m)
	given := g.Handicap()
	if err != nil || g.HasSetup() || g.Over() || !m.IsStone() || given >= handicap || g.Ply() != 2*given+1 {
		return g, err
	}
	return g.Play(Pass())
}

// Handicap returns the number of passes with which Second answered First's opening stones. They are
// the moves 2, 4, … up to twice that number. A game that starts from a position has no handicap.
func (g Game) Handicap() int {
	if g.HasSetup() {
		return 0
	}
	n := 0
	for 2*n+1 < len(g.moves) && g.moves[2*n].IsStone() && g.moves[2*n+1].IsPass() {
		n++
	}
	return n
}

// HandicapLeft returns how many stones First has still to place before Second's first move, under the given handicap.
func (g Game) HandicapLeft(handicap int) int {
	if handicap == 0 || g.Over() || g.Ply() > 2*handicap {
		return 0
	}
	return handicap + 1 - g.Ply()/2
}

// LastPlaced is like [Game.LastStone], but looks back past any passes, such as the one after a handicap stone.
func (g Game) LastPlaced() Cell {
	ply := g.Ply()
	for ply > 0 && g.moves[ply-1].IsPass() {
		ply--
	}
	if ply == g.Ply() {
		return g.LastStone()
	}
	return g.At(ply).LastStone()
}
