package bot

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"hex/hexgame"
)

// A Level is how strongly the computer plays. Its value is stored in players'
// cookies, so it never changes. [Level.Rank] gives the order of strength.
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

// ParseLevel reads a level's name, in either letter case, or its rank.
func ParseLevel(name string) (Level, error) {
	if rank, err := strconv.Atoi(name); err == nil && rank >= 1 && rank <= len(levels) {
		return levels[rank-1].id, nil
	}
	var names []string
	for _, spec := range levels {
		if spec.name == "" {
			continue
		}
		if strings.EqualFold(name, spec.name) {
			return spec.id, nil
		}
		names = append(names, spec.name)
	}
	return 0, fmt.Errorf("%w %q: use one of %s, or a number from 1 to %d",
		ErrLevel, name, strings.Join(names, ", "), len(levels))
}

// Rank is the level's place in [Levels], from 1. It is 0 for an unknown level.
func (l Level) Rank() int {
	return 1 + slices.IndexFunc(levels, func(spec levelSpec) bool { return spec.id == l })
}

// Named reports whether the level has a name, besides its rank.
func (l Level) Named() bool {
	spec, _ := l.spec()
	return spec.name != ""
}

// String returns the level's name in lower case, or its rank if it has no name.
func (l Level) String() string {
	switch spec, ok := l.spec(); {
	case !ok:
		return fmt.Sprintf("level(%d)", uint8(l))
	case spec.name == "":
		return strconv.Itoa(l.Rank())
	default:
		return spec.name
	}
}

func (l Level) spec() (levelSpec, bool) {
	rank := l.Rank()
	if rank == 0 {
		return levelSpec{}, false
	}
	return levels[rank-1], true
}
