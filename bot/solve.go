package bot

import (
	"cmp"
	"context"
	"slices"
	"time"

	"hex/bot/internal/board"
	"hex/bot/internal/kernel"
	"hex/bot/internal/nn"
	"hex/bot/internal/solve"
	"hex/hexgame"
)

const (
	solveTime        = 20 * time.Second
	solverBytes      = 200 << 20
	progressInterval = 2000
)

// SolveOptions say how far [Solve] goes.
type SolveOptions struct {
	// All asks for every winning move, not just one.
	All bool
	// Time is the longest that the search may take; zero means 20 s.
	Time time.Duration
	// Positions is the most that it may examine; zero means no limit.
	Positions int
	// Now reads the clock; nil means time.Now.
	Now func() time.Time
	// Progress, if set, is called now and then with what is known so far.
	Progress func(Solution)
}

// A Solution holds only what was proved.
type Solution struct {
	// Winner wins with best play. It is Nobody if the budget ran out first.
	Winner hexgame.Side
	// WinningMoves are for the side to move, and there is one at least if it wins.
	WinningMoves []hexgame.Move
	// Undecided are the moves that were proved neither to win nor to lose.
	// Without All, the first win ends the search, and leaves the rest here.
	Undecided []hexgame.Move
	// Positions is the number examined.
	Positions int
}

// Solve proves who wins a position. If ctx ends first, it returns what it has
// proved along with the context's error.
func Solve(ctx context.Context, pos hexgame.Position, opts SolveOptions) (Solution, error) {
	switch {
	case pos.Size() < hexgame.MinSize:
		return Solution{}, hexgame.ErrSize
	case pos.Winner() != hexgame.Nobody:
		return Solution{Winner: pos.Winner()}, nil
	case pos.Rules().Swap && isOpening(pos):
		return Solution{Winner: hexgame.Second}, nil // who swaps a winning stone, and answers any other
	}
	b := board.FromPosition(pos)
	q := &moveSorter{pos: pos, board: b, open: b.Empty(), solver: solve.New(nn.NewEvaluator(shippedNet().fixed, kernel.Best()), solverBytes)}
	clock, reported := startTimer(ctx, opts.Now, cmp.Or(opts.Time, solveTime)), 0
	q.run(opts.All, func() bool {
		examined := q.solver.Examined()
		if opts.Progress != nil && examined >= reported+progressInterval {
			reported = examined
			opts.Progress(q.solution())
		}
		return opts.Positions > 0 && examined >= opts.Positions || clock.isUp()
	})
	return q.solution(), ctx.Err()
}

// A moveSorter sorts the cells of one position into those that win and those that lose.
type moveSorter struct {
	pos           hexgame.Position
	board         board.Board
	solver        *solve.Solver
	outcome       board.Outcome // leaving the swap aside
	winning, open board.Set
}

func (q *moveSorter) run(all bool, stop func() bool) {
	proof := q.solver.Solve(q.board, stop)
	switch q.outcome = proof.Outcome; {
	case q.outcome == board.Unknown:
		return
	case q.outcome == board.Loss:
		q.open = board.Set{}
	case proof.Move == solve.AnyMove:
		q.winning, q.open = q.open, board.Set{}
	default:
		q.wins(proof.Move)
	}
	for _, c := range slices.Collect(q.open.All()) {
		if !all || stop() {
			return
		}
		if !q.open.Has(c) {
			continue
		}
		switch reply := q.solver.Solve(q.board.Play(c), stop); reply.Outcome {
		case board.Loss:
			q.wins(c)
		case board.Win:
			q.open.Keep(&reply.Carrier) // the same reply beats every move outside it
		}
	}
}

func (q *moveSorter) wins(c board.Cell) {
	q.winning.Add(c)
	q.open.Remove(c)
}

func (q *moveSorter) solution() Solution {
	s := Solution{WinningMoves: q.moves(q.winning), Undecided: q.moves(q.open), Positions: q.solver.Examined()}
	switch swap := q.pos.CanSwap(); {
	case swap && q.outcome == board.Unknown:
		s.Undecided = append(s.Undecided, hexgame.Swap())
	case swap && q.outcome == board.Loss:
		s.Winner, s.WinningMoves = q.pos.Turn(), []hexgame.Move{hexgame.Swap()}
	case q.outcome == board.Win:
		s.Winner = q.pos.Turn()
	case q.outcome == board.Loss:
		s.Winner = q.pos.Turn().Other()
	}
	return s
}

func (q *moveSorter) moves(cells board.Set) (moves []hexgame.Move) {
	for c := range cells.All() {
		moves = append(moves, hexgame.Place(c.Named(q.board.Size)))
	}
	return moves
}
