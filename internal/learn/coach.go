package learn

import (
	"context"
	"errors"
	"math"
	"slices"

	"hex/bot"
	"hex/hexgame"
)

// Why there is no hint.
var (
	ErrLost     = errors.New("no move wins")
	ErrUnproved = errors.New("no winning move was found within the budget")
)

// verdictPositions is the budget for judging a move. It is several times what
// the hardest puzzle needs, since a learner can stray into harder positions.
const verdictPositions = 4000

// largestPuzzle is the size that the budgets are set for. A mistake may come from a larger board.
const largestPuzzle = 9

// scaled cuts a budget for a board whose positions cost more, so that an answer takes about as long.
func scaled(budget, size int) int {
	share := min(1, math.Pow(float64(largestPuzzle)/float64(size), 4))
	return max(1, int(float64(budget)*share))
}

// A SolveFunc is [bot.Solve], or that method of a [bot.Pool].
type SolveFunc func(context.Context, hexgame.Position, bot.SolveOptions) (bot.Solution, error)

// A Coach plays the computer's side and gives hints. Its budgets count
// positions, so the same moves get the same reply on any machine.
type Coach struct {
	Solve SolveFunc
}

// Reply returns the attempt after the computer's move: the one that a lesson
// has ready, a refutation if the learner's move loses, or else the best defence.
func (c Coach) Reply(ctx context.Context, a Attempt) (Attempt, error) {
	switch {
	case a.Game.Over():
		return a, hexgame.ErrGameOver
	case !a.ComputerToMove():
		return a, ErrYourTurn
	}
	if turn, which, ok := a.Trap(); ok && a.Slip == a.Played() {
		return a.advance(a.line[turn].traps[which].reply)
	}
	if a.OnLine() && !a.Solved() {
		return a.advance(a.line[a.Played()/2].reply)
	}

	move, err := c.winningMove(ctx, a.Game.Position())
	wins := err == nil
	if a.Played() == 1 && a.played != (hexgame.Move{}) {
		a.OtherWin = errors.Is(err, ErrLost) && a.Game.LastMove() != a.key
	}
	if errors.Is(err, ErrLost) || errors.Is(err, ErrUnproved) {
		move, wins, err = c.defend(ctx, a.Game)
	}
	if err != nil {
		return a, err
	}
	if wins && a.Slip == 0 {
		a.Slip = a.Played()
	}
	return a.advance(move)
}

// Hint returns a winning move for the learner.
func (c Coach) Hint(ctx context.Context, a Attempt) (hexgame.Move, error) {
	switch {
	case a.Game.Over():
		return hexgame.Move{}, hexgame.ErrGameOver
	case a.JustSolved():
		return hexgame.Move{}, ErrSolved
	case a.ComputerToMove():
		return hexgame.Move{}, ErrNotYourTurn
	case a.OnLine():
		return a.line[a.Played()/2].answers[0], nil
	case a.Played() == 0:
		return a.key, nil
	}
	return c.winningMove(ctx, a.Game.Position())
}

// winningMove returns a move that is proved to win, and prefers one that shortens the way across.
func (c Coach) winningMove(ctx context.Context, pos hexgame.Position) (hexgame.Move, error) {
	needs, onTheWay := pos.Remaining(pos.Turn())
	if needs == 1 {
		return hexgame.Place(onTheWay[0]), nil
	}
	if gaps, ok := Bridged(pos, pos.Turn()); ok {
		return hexgame.Place(gaps[0]), nil
	}
	proof, err := c.Solve(ctx, pos, bot.SolveOptions{Positions: scaled(verdictPositions, pos.Size())})
	switch {
	case err != nil:
		return hexgame.Move{}, err
	case proof.Winner == hexgame.Nobody:
		return hexgame.Move{}, ErrUnproved
	case proof.Winner != pos.Turn():
		return hexgame.Move{}, ErrLost
	}
	for _, m := range proof.WinningMoves {
		if slices.Contains(onTheWay, m.Cell()) {
			return m, nil
		}
	}
	return proof.WinningMoves[0], nil
}
