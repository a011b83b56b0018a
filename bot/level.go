package bot

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"hex/hexgame"
)

// A Level is how strongly the computer plays. Its number is stored in
// players' cookies, so it never changes. [Levels] gives the order of strength.
type Level uint8

// The levels.
const (
	// Easy plays a random cell that touches a stone.
	Easy Level = iota + 1
	// Medium judges its moves by 500 random fill-ins of the board.
	Medium
	// Hard judges its moves by 8,000 random fill-ins.
	Hard
	// Expert plays by a learned net's ranking with no search, and overlooks moves by chance.
	Expert
	// Master searches ahead with that net.
	Master
)

// ErrLevel means that a level is not one of [Levels].
var ErrLevel = errors.New("unknown level")

// A levelSpec is everything that sets one level apart.
type levelSpec struct {
	id     Level
	name   string
	choose func(hexgame.Position, levelSpec, Options, *rand.Rand, *timer) Choice
	budget
	// overlook is the chance of missing each move, for a level that plays by the net with no search.
	overlook float64
	queue    laneID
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
var levels = []levelSpec{
	{id: Easy, name: "easy", choose: chooseAtRandom, budget: budget{time: playoutTime}},
	{id: Medium, name: "medium", choose: chooseByPlayouts, budget: budget{playouts: 500, time: playoutTime}},
	{id: Hard, name: "hard", choose: chooseByPlayouts, budget: budget{playouts: 8000, time: playoutTime}},
	{
		// Expert searches only to choose a first stone and to judge the swap.
		// Its chance of overlooking is set by the match against Hard in docs/engine-net.md.
		id: Expert, name: "expert", choose: chooseByPolicy, overlook: 0.3,
		budget: budget{evaluations: 250, time: netTime},
	},
	{
		id: Master, name: "master", choose: chooseBySearch, queue: slowQueue,
		budget: budget{evaluations: masterEvaluations, time: netTime},
	},
}

// Levels returns every level, weakest first.
func Levels() []Level {
	ids := make([]Level, len(levels))
	for i, spec := range levels {
		ids[i] = spec.id
	}
	return ids
}

// ParseLevel reads a level's name in either letter case.
func ParseLevel(name string) (Level, error) {
	var names []string
	for _, spec := range levels {
		if strings.EqualFold(name, spec.name) {
			return spec.id, nil
		}
		names = append(names, spec.name)
	}
	return 0, fmt.Errorf("%w %q: use one of %s", ErrLevel, name, strings.Join(names, ", "))
}

// String returns the level's name in lower case.
func (l Level) String() string {
	if spec, ok := l.spec(); ok {
		return spec.name
	}
	return fmt.Sprintf("level(%d)", uint8(l))
}

func (l Level) spec() (levelSpec, bool) {
	rank := slices.IndexFunc(levels, func(spec levelSpec) bool { return spec.id == l })
	if rank < 0 {
		return levelSpec{}, false
	}
	return levels[rank], true
}
