package train

import "hex/bot/internal/search"

// A stage is a stretch of the curriculum. A net that knows nothing learns the
// basics sooner on small boards, and from its searches rather than its own policy.
type stage struct {
	untilGame int
	maxSize   int
	search    search.Gumbel
}

var (
	earlyStages = []stage{
		{untilGame: 1200, maxSize: 6, search: search.Gumbel{Candidates: 8, Simulations: 24, ValueScale: 30}},
		{untilGame: 2600, maxSize: 7, search: search.Gumbel{Candidates: 8, Simulations: 24, ValueScale: 24}},
		{untilGame: 5600, maxSize: 9, search: search.Gumbel{Candidates: 8, Simulations: 24, ValueScale: 20}},
		{untilGame: 9000, maxSize: 11, search: search.Gumbel{Candidates: 8, Simulations: 28, ValueScale: 18}},
	}
	lastStage = stage{maxSize: 19, search: search.Gumbel{Candidates: 8, Simulations: 48, ValueScale: 16}}
)

func stageAt(game int) stage {
	for _, s := range earlyStages {
		if game < s.untilGame {
			return s
		}
	}
	return lastStage
}

// rateShare returns the part of the full learning rate to use at a point in the
// run, from 0 to 1. It falls gently, then steeply so that the weights settle.
func rateShare(progress float64) float64 {
	const (
		bend, atBend = 0.8, 0.4
		atEnd        = 0.06
	)
	if progress < bend {
		return 1 + (atBend-1)*progress/bend
	}
	return atBend + (atEnd-atBend)*(min(progress, 1)-bend)/(1-bend)
}
