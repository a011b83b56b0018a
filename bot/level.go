package bot

import (
	"errors"
	"fmt"
	"strings"
)

// A Level is how strongly the computer plays. Its number is stored in
// players' cookies, so levels are only ever added at the end.
type Level uint8

// The levels, weakest first.
const (
	// Easy plays a random cell that touches a stone.
	Easy Level = iota + 1
	// Medium judges its moves by 500 random fill-ins of the board.
	Medium
	// Hard judges its moves by 8,000 random fill-ins.
	Hard
	// Expert plays by a learned net's first impression, and overlooks moves by chance.
	Expert
	// Master searches ahead with that net.
	Master
)

// ErrLevel means that a level is not one of [Levels].
var ErrLevel = errors.New("unknown level")

var levelNames = [...]string{Easy: "easy", Medium: "medium", Hard: "hard", Expert: "expert", Master: "master"}

// Levels returns every level, weakest first.
func Levels() []Level {
	var levels []Level
	for l := Easy; l.valid(); l++ {
		levels = append(levels, l)
	}
	return levels
}

// ParseLevel reads a level's name in either letter case.
func ParseLevel(name string) (Level, error) {
	for _, l := range Levels() {
		if strings.EqualFold(name, l.String()) {
			return l, nil
		}
	}
	return 0, fmt.Errorf("%w %q: use one of %s", ErrLevel, name, strings.Join(levelNames[Easy:], ", "))
}

// String returns the level's name in lower case.
func (l Level) String() string {
	if !l.valid() {
		return fmt.Sprintf("level(%d)", uint8(l))
	}
	return levelNames[l]
}

func (l Level) valid() bool { return Easy <= l && int(l) < len(levelNames) }
