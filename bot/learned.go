package bot

import (
	"cmp"
	"math/rand/v2"

	"hex/bot/internal/board"
	"hex/bot/internal/search"
	"hex/hexgame"
)

// openingEvaluations is what a level below Master spends on a first stone, or on judging the swap.
const openingEvaluations = 250

// chooseBelowMaster plays by a short search or, if the level has no evaluations, by the net's ranking.
// It takes only the net from the options, so that a level is as strong over GTP as on the web.
func chooseBelowMaster(pos hexgame.Position, level levelSpec, opts Options, rng *rand.Rand, clock *timer) Choice {
	s, b := searchFor(Options{Net: opts.Net}, rng), board.FromPosition(pos)
	move, ok := openOrSwap(s, pos, clock.limit(openingEvaluations))
	switch {
	case ok:
	case level.evaluations > 0:
		move = hexgame.Place(s.PlainBest(b, clock.limit(level.evaluations)).Named(b.Size))
	// A lapse while placing a handicap would lay its stones in a row, along the wrong way.
	case rng.Float64() < level.lapseOn(b.Size) && b.Stones[b.Turn.Other()].Len() > 0:
		move = hexgame.Place(s.LapseMove(b).Named(b.Size))
	default:
		move = hexgame.Place(s.PolicyMove(b, level.overlookOn(b.Size)).Named(b.Size))
	}
	return Choice{Move: move, Evaluations: s.Evaluations()}
}

// chooseAsMaster searches ahead with the net and the solver, as far as the options say.
func chooseAsMaster(pos hexgame.Position, level levelSpec, opts Options, rng *rand.Rand, clock *timer) Choice {
	s, b := searchFor(opts, rng), board.FromPosition(pos)
	limit := clock.limit(cmp.Or(opts.Evaluations, level.evaluations))
	if isOpening(pos) || pos.CanSwap() {
		s.Forget() // these need calibrated values, and a move that was taken back leaves keen ones
	}
	if move, ok := openOrSwap(s, pos, limit); ok {
		return Choice{Move: move, Evaluations: s.Evaluations()}
	}
	limit.Evaluations -= s.Evaluations() // judging the swap may have used some
	s.Winning[b.Turn] = s.Winning[b.Turn] || opts.Proved
	s.Tuning = search.Keen
	cell := s.Best(b, limit)
	return Choice{Move: hexgame.Place(cell.Named(b.Size)), Evaluations: s.Evaluations(), Proved: s.Winning[b.Turn]}
}

func searchFor(opts Options, rng *rand.Rand) *search.Search {
	net := opts.Net
	if net == nil {
		net = shippedNet()
	}
	s := opts.Memory.resume(net, rng)
	s.SetThreads(min(max(opts.Threads, 1), MaxThreads))
	return s
}

// openOrSwap returns the game's first stone or the swap, if either is the move to make.
func openOrSwap(s *search.Search, pos hexgame.Position, limit search.Limit) (hexgame.Move, bool) {
	switch {
	case isOpening(pos):
		return hexgame.Place(s.Opening(pos.Size(), swapFollows(pos), limit).Named(pos.Size())), true
	case pos.CanSwap() && wantsSwap(s, pos, limit):
		return hexgame.Swap(), true
	}
	return hexgame.Move{}, false
}

// wantsSwap goes by the swap map where that has a proof, which holds for any net.
func wantsSwap(s *search.Search, pos hexgame.Position, limit search.Limit) bool {
	if o, _ := OpeningOf(pos); o.Winner != hexgame.Nobody {
		return o.Winner == hexgame.First
	}
	return s.WantsSwap(board.FromPosition(pos), limit)
}
