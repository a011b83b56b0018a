package bot

import (
	"math"
	"math/rand/v2"
	"time"

	"hex/hexgame"
)

// A levelSpec is everything that sets one level apart.
type levelSpec struct {
	id     Level
	name   string // empty if it has only its rank
	choose func(hexgame.Position, levelSpec, Options, *rand.Rand, *timer) Choice
	budget
	// For a level that plays by the net with no search, overlook is the chance of missing each move, and
	// lapse that of a move with no plan at all. Both are for 11×11.
	overlook, lapse float64
	queue           laneID
}

// A budget is the most that a level spends on a move.
type budget struct {
	playouts    int
	evaluations int
	time        time.Duration
}

const (
	playoutTime       = 400 * time.Millisecond
	netTime           = 2 * time.Second
	masterEvaluations = 2000
)

// levels is in order of rank, weakest first. A new level may go anywhere, with an id that was never used.
// The chances and evaluations are fitted to the shipped net by "hex ladder"; docs/engine-levels.md has the matches.
var levels = []levelSpec{
	{id: Easy, name: "easy", choose: chooseAtRandom, budget: budget{time: playoutTime}},
	lapsing(6, 1),
	lapsing(7, 0.79),
	lapsing(8, 0.57),
	{id: Medium, name: "medium", choose: chooseByPlayouts, budget: budget{playouts: 500, time: playoutTime}},
	overlooking(9, 0.91),
	overlooking(10, 0.84),
	overlooking(11, 0.72),
	{id: Hard, name: "hard", choose: chooseByPlayouts, budget: budget{playouts: 8000, time: playoutTime}},
	overlooking(12, 0.33),
	overlooking(13, 0.05),
	{id: Expert, name: "expert", choose: chooseBelowMaster, budget: budget{evaluations: 16, time: netTime}},
	{id: 14, choose: chooseBelowMaster, budget: budget{evaluations: 80, time: netTime}},
	{id: 15, choose: chooseBelowMaster, budget: budget{evaluations: 400, time: netTime}, queue: slowQueue},
	{
		id: Master, name: "master", choose: chooseAsMaster, queue: slowQueue,
		budget: budget{evaluations: masterEvaluations, time: netTime},
	},
}

func overlooking(id Level, chance float64) levelSpec {
	return levelSpec{id: id, choose: chooseBelowMaster, budget: budget{time: netTime}, overlook: chance}
}

// lapsing is a level that overlooks nearly everything, and also lapses.
func lapsing(id Level, chance float64) levelSpec {
	level := overlooking(id, 0.95)
	level.lapse = chance
	return level
}

// Medium has the same playouts on any board, so it is strong on a small one and weak on a large one.
// To keep their order, the levels below it lapse more as the board grows, and those above overlook less as it shrinks.

func (l levelSpec) lapseOn(size int) float64 { return math.Pow(l.lapse, 11/float64(size)) }

func (l levelSpec) overlookOn(size int) float64 {
	return l.overlook * math.Pow(min(1, float64(size)/11), 0.4)
}
