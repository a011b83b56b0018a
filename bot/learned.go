package bot

import (
	"cmp"
	"math/rand/v2"
	"time"

	"hex/bot/internal/board"
	"hex/hexgame"
)

const (
	masterEvaluations = 2000
	// Expert searches only to choose a first stone and to judge the swap.
	expertEvaluations = 250
	// expertOverlooks is the chance that Expert misses a move. It is set by the
	// match against Hard in docs/engine.md.
	expertOverlooks = 0.3
	netTime         = 2 * time.Second
)

// chooseByNet plays Expert and Master.
func chooseByNet(pos hexgame.Position, opts Options, rng *rand.Rand, clock *timer) Choice {
	limit := clock.limit(expertEvaluations)
	if opts.Level == Master {
		limit.Evaluations = cmp.Or(opts.Evaluations, masterEvaluations)
	}
	net := opts.Net
	if net == nil {
		net = shippedNet()
	}
	s, b := opts.Memory.recall(net, rng), board.FromPosition(pos)
	s.SetThreads(min(max(opts.Threads, 1), MaxThreads))

	var cell board.Cell
	var proved bool
	switch {
	case isOpening(pos):
		cell = s.Opening(b.Size, pos.Rules().Swap, limit)
	case pos.CanSwap() && s.WantsSwap(b, limit):
		return Choice{Move: hexgame.Swap(), Evaluations: s.Evaluations()}
	case opts.Level == Expert:
		cell = s.Glance(b, expertOverlooks)
	default:
		limit.Evaluations -= s.Evaluations() // judging the swap may have used some
		s.Winning[b.Turn] = s.Winning[b.Turn] || opts.Proved
		cell = s.Best(b, limit)
		proved = s.Winning[b.Turn]
	}
	return Choice{Move: hexgame.Place(cell.Named(b.Size)), Evaluations: s.Evaluations(), Proved: proved}
}
