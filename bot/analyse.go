package bot

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"hex/bot/internal/board"
	"hex/bot/internal/kernel"
	"hex/bot/internal/search"
	"hex/hexgame"
)

const (
	usualCandidates = 5
	lineLength      = 6
	// evaluationsPerPosition gives the solver about as much time as the net.
	evaluationsPerPosition = 8
	briefTime              = 300 * time.Millisecond
)

// AnalyseOptions say how far [Analyse] looks.
type AnalyseOptions struct {
	// Candidates is the most moves to return; zero means 5.
	Candidates int
	// Evaluations is about how many times the net may run; zero means as for Master's move.
	Evaluations int
	// Positions is about how many the solver may examine; zero means one for every 8 evaluations.
	Positions int
	// Time is the longest that the search may take; zero means 2 s.
	Time time.Duration
	// Now reads the clock; nil means time.Now.
	Now func() time.Time
}

// An Analysis is the best few moves of a position.
type Analysis struct {
	// Chance is that of the side to move to win, from 0 to 1, as in an [Assessment].
	Chance float64
	// Winner has a proved win. It is Nobody if the chance is only an opinion.
	Winner hexgame.Side
	// Candidates has one move at least, the best first. It may be short where the other moves lose at once.
	// The swap is among them whenever it is legal, unless only one is asked for.
	Candidates []Candidate
	// Evaluations is the number of times that the net was run.
	Evaluations int
}

// A Candidate is a move, and how the game stands after it.
type Candidate struct {
	Move hexgame.Move
	// Chance is that of the side which makes the move.
	Chance float64
	// Winner has a proved win after the move, unless it is Nobody.
	Winner hexgame.Side
	// Line is the play that the search expects, starting with Move. It is an opinion even where Winner is proved.
	Line []hexgame.Move
}

// Analyse returns the best few moves of any position that nobody has won. The same options give the same
// answer unless time runs out. If ctx ends first, it returns its opinion so far along with the context's error.
func Analyse(ctx context.Context, pos hexgame.Position, opts AnalyseOptions) (Analysis, error) {
	if err := checkPlayable(pos); err != nil {
		return Analysis{}, err
	}
	evaluations := cmp.Or(max(opts.Evaluations, 0), masterEvaluations)
	a := analyser{
		search:    newSearch(),
		limit:     startTimer(ctx, opts.Now, cmp.Or(opts.Time, netTime)).limit(evaluations),
		count:     cmp.Or(max(opts.Candidates, 0), usualCandidates),
		positions: cmp.Or(opts.Positions, evaluations/evaluationsPerPosition),
	}
	found := a.analyse(pos)
	found.Evaluations = a.search.Evaluations()
	return found, ctx.Err()
}

// Analyse is [Analyse] within the pool's bounds, with the errors of [Pool.Choose].
// An analysis with a Time of at most 0.3 s does not queue behind longer ones.
func (p *Pool) Analyse(ctx context.Context, pos hexgame.Position, opts AnalyseOptions) (Analysis, error) {
	queue := studyQueue
	if opts.Time > 0 && opts.Time <= briefTime {
		queue = briefQueue
	}
	return inTurn(ctx, p.scheduler, p.lanes[queue], func() (Analysis, error) { return Analyse(ctx, pos, opts) })
}

// newSearch has a fixed seed, so that everybody gets the same opinion of a position.
func newSearch() *search.Search {
	return search.New(shippedNet().fixed, kernel.Best(), rand.New(rand.NewPCG(0, 0)))
}

// An analyser is one call of Analyse.
type analyser struct {
	search           *search.Search
	limit            search.Limit
	count, positions int
}

func (a analyser) analyse(pos hexgame.Position) Analysis {
	if isOpening(pos) {
		return a.opening(pos)
	}
	found := a.stones(pos)
	if o, ok := OpeningOf(pos); ok {
		found = a.agreeWith(o, pos, found)
	}
	if pos.CanSwap() {
		found.Candidates = found.Candidates[:min(max(a.count-1, 1), len(found.Candidates))] // room for the swap
		found = withSwap(found, pos.Turn())
	}
	found.Candidates = found.Candidates[:min(a.count, len(found.Candidates))]
	return found
}

// stones leaves the swap aside.
func (a analyser) stones(pos hexgame.Position) Analysis {
	b := board.FromPosition(pos)
	moves, outcome := a.search.Candidates(b, a.count, a.positions, a.limit)
	found := Analysis{Chance: chanceOf(moves[0].Value), Winner: winnerBy(outcome, pos.Turn())}
	for _, m := range moves {
		line := a.line(b, m.Cell, m.Outcome)
		chance, winner := chanceOf(m.Value), winnerBy(m.Outcome, pos.Turn())
		found.Candidates = append(found.Candidates, Candidate{Move: line[0], Chance: chance, Winner: winner, Line: line})
	}
	return found
}

// line returns a move from b and the play that is expected after it.
func (a analyser) line(b board.Board, move board.Cell, outcome board.Outcome) []hexgame.Move {
	line := []hexgame.Move{hexgame.Place(move.Named(b.Size))}
	for _, c := range a.search.Line(b.Play(move), lineLength-1, -outcome, a.limit) {
		line = append(line, hexgame.Place(c.Named(b.Size)))
	}
	return line
}

func winnerBy(outcome board.Outcome, mover hexgame.Side) hexgame.Side {
	switch outcome {
	case board.Win:
		return mover
	case board.Loss:
		return mover.Other()
	}
	return hexgame.Nobody
}

// withSwap adds the swap, which leaves the opponent the same position, mirrored.
func withSwap(stones Analysis, mover hexgame.Side) Analysis {
	swap := Candidate{Move: hexgame.Swap(), Chance: 1 - stones.Chance, Winner: stones.Winner.Other()}
	swap.Line = []hexgame.Move{swap.Move}
	line := stones.Candidates[0].Line
	for _, m := range line[:min(len(line), lineLength-1)] {
		swap.Line = append(swap.Line, hexgame.Place(m.Cell().Mirror()))
	}
	all := Analysis{Candidates: append(stones.Candidates, swap)}
	slices.SortStableFunc(all.Candidates, func(a, b Candidate) int { return cmp.Compare(b.Chance, a.Chance) })
	if all.Chance = all.Candidates[0].Chance; stones.Winner != hexgame.Nobody {
		all.Winner = mover // who takes whichever side wins
	}
	return all
}
