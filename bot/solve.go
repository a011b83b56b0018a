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
	case swapFollows(pos):
		return Solution{Winner: hexgame.Second}, nil // who swaps a winning stone, and answers any other
	}
	b := board.FromPosition(pos)
	solver := solve.New(nn.NewEvaluator(shippedNet().fixed, kernel.Best()), solverBytes)
	m := &moveSorter{pos: pos, board: b, open: b.Empty(), solver: solver}
	clock, reported := startTimer(ctx, opts.Now, cmp.Or(opts.Time, solveTime)), 0
	m.run(opts.All, func() bool {
		examined := m.solver.Examined()
		if opts.Progress != nil && examined >= reported+progressInterval {
			reported = examined
			opts.Progress(m.solution())
		}
		return opts.Positions > 0 && examined >= opts.Positions || clock.isUp()
	})
	return m.solution(), ctx.Err()
}

// A moveSorter sorts the cells of one position into those that win and those that lose.
type moveSorter struct {
	pos           hexgame.Position
	board         board.Board
	solver        *solve.Solver
	outcome       board.Outcome // leaving the swap aside
	winning, open board.Set
}

func (m *moveSorter) run(all bool, stop func() bool) {
	proof := m.solver.Solve(m.board, stop)
	switch m.outcome = proof.Outcome; {
	case m.outcome == board.Unknown:
		return
	case m.outcome == board.Loss:
		m.open = board.Set{}
	case proof.Move == solve.AnyMove:
		m.winning, m.open = m.open, board.Set{}
	default:
		m.wins(proof.Move)
	}
	for _, c := range slices.Collect(m.open.All()) {
		if !all || stop() {
			return
		}
		if !m.open.Has(c) {
			continue
		}
		switch reply := m.solver.Solve(m.board.Play(c), stop); reply.Outcome {
		case board.Loss:
			m.wins(c)
		case board.Win:
			m.open.Keep(&reply.Carrier) // the same reply beats every move outside it
		}
	}
}

func (m *moveSorter) wins(c board.Cell) {
	m.winning.Add(c)
	m.open.Remove(c)
}

func (m *moveSorter) solution() Solution {
	s := Solution{WinningMoves: m.moves(m.winning), Undecided: m.moves(m.open), Positions: m.solver.Examined()}
	switch swap := m.pos.CanSwap(); {
	case swap && m.outcome == board.Unknown:
		s.Undecided = append(s.Undecided, hexgame.Swap())
	case swap && m.outcome == board.Loss:
		s.Winner, s.WinningMoves = m.pos.Turn(), []hexgame.Move{hexgame.Swap()}
	case m.outcome == board.Win:
		s.Winner = m.pos.Turn()
	case m.outcome == board.Loss:
		s.Winner = m.pos.Turn().Other()
	}
	return s
}

func (m *moveSorter) moves(cells board.Set) (moves []hexgame.Move) {
	for c := range cells.All() {
		moves = append(moves, hexgame.Place(c.Named(m.board.Size)))
	}
	return moves
}
