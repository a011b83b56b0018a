package hexgame

// An Ending is the way in which a game finished.
type Ending uint8

// The endings.
const (
	Unfinished Ending = iota
	ByChain
	ByResignation
	ByTime
	ByForfeit
)

// String returns "none", "chain", "resign", "time" or "forfeit".
func (e Ending) String() string {
	switch e {
	case ByChain:
		return "chain"
	case ByResignation:
		return "resign"
	case ByTime:
		return "time"
	case ByForfeit:
		return "forfeit"
	}
	return "none"
}

// Resign returns the game after s gives up, which it may do out of turn.
func (g Game) Resign(s Side) (Game, error) { return g.Lose(s, ByResignation) }

// Lose returns the game after s loses it ByResignation, ByTime or ByForfeit.
func (g Game) Lose(s Side, how Ending) (Game, error) {
	switch {
	case !s.plays():
		return g, ErrSide
	case how < ByResignation || how > ByForfeit:
		return g, ErrEnding
	case g.Over():
		return g, ErrGameOver
	}
	g.loser, g.lostBy = s, how
	return g, nil
}

// Over reports whether the game has ended, in any way.
func (g Game) Over() bool { return g.Winner() != Nobody }

// Winner returns the side that won, or Nobody while the game goes on.
func (g Game) Winner() Side {
	if g.loser != Nobody {
		return g.loser.Other()
	}
	return g.pos.winner
}

// Ending returns how the game finished.
func (g Game) Ending() Ending {
	if g.pos.winner != Nobody {
		return ByChain
	}
	return g.lostBy
}
