package match

import (
	"math"
	"time"

	"hex/hexgame"
)

// A Score is the state of a match.
type Score struct {
	Players [2]Tally
	// FirstWins counts the wins of whoever moved first. Far from half of the
	// games, it shows that the openings are unfair.
	FirstWins int
}

func (s *Score) addWin(seats seats, winner hexgame.Side) {
	s.Players[seats[winner]].Wins++
	if winner == hexgame.First {
		s.FirstWins++
	}
}

// A Tally is one player's part of the score.
type Tally struct {
	Wins     int // by a chain, or by the opponent's resignation
	Forfeits int // by an illegal move, a refusal or a timeout
	Crashes  int

	Moves             int
	Thinking, Longest time.Duration // in real time, on the referee's clock
}

func (t *Tally) addMove(took time.Duration) {
	t.Moves++
	t.Thinking += took
	t.Longest = max(t.Longest, took)
}

// PerMove returns the mean time for a move.
func (t Tally) PerMove() time.Duration { return t.Thinking / time.Duration(max(t.Moves, 1)) }

// Decided counts the games that were played out.
func (s Score) Decided() int { return s.Players[0].Wins + s.Players[1].Wins }

// Share returns player 0's share of the decided games, of which there must be
// some, and its 95% interval (Wilson, "Probable Inference", 1927).
func (s Score) Share() (share, low, high float64) {
	const z = 1.96
	n := float64(s.Decided())
	share = float64(s.Players[0].Wins) / n
	centre := (share + z*z/(2*n)) / (1 + z*z/n)
	radius := z * math.Sqrt(share*(1-share)/n+z*z/(4*n*n)) / (1 + z*z/n)
	low, high = centre-radius, centre+radius
	// After a clean sweep, rounding must not move the bound off 0 or 1.
	if share == 0 {
		low = 0
	} else if share == 1 {
		high = 1
	}
	return share, low, high
}

// Elo returns the difference in rating that gives a share of wins. It is
// infinite for 0 and 1.
func Elo(share float64) float64 { return 400 * math.Log10(share/(1-share)) }
