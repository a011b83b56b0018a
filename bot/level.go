package bot

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Level is how strongly the computer plays. Its value is stored in players'
// cookies, so it never changes. [Level.Rank] gives the order of strength.
type Level uint8

// The levels that have names. [Levels] has others between them.
const (
	// Easy plays a random cell that touches a stone.
	Easy Level = iota + 1
	// Medium judges its moves by 500 random fill-ins of the board.
	Medium
	// Hard judges its moves by 8,000 random fill-ins.
	Hard
	// Expert looks a few moves ahead with a learned net.
	Expert
	// Master searches deeply with that net, and proves endgames.
	Master
)

// ErrLevel means that a level is not one of [Levels].
var ErrLevel = errors.New("unknown level")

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
