package tournament

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/room"
)

// The limits of one tournament.
const (
	MaxEntrants = 128 // with those who withdrew
	MaxRounds   = 20  // of a Swiss tournament
	MaxGrade    = 30
	MaxTitle    = 80 // Unicode code points
)

// A Format says who meets whom.
type Format string

// The formats. Their values are stored and posted, and must not change.
const (
	RoundRobin       Format = "round-robin"
	DoubleRoundRobin Format = "double-round-robin"
	Swiss            Format = "swiss"
)

// Formats returns the formats for a menu.
func Formats() []Format { return []Format{RoundRobin, DoubleRoundRobin, Swiss} }

// Settings are what the organiser chooses. Format, Rules and Clock never change.
type Settings struct {
	Title  string // may be empty
	Format Format
	Rules  hexgame.Rules
	Clock  room.Clock
	// Rounds is the length of a Swiss tournament, or 0 for one that suits the field; see [Tournament.PlannedRounds].
	Rounds int
	// Handicaps gives the lower of two grades the first move, and a stone for each grade of difference.
	Handicaps bool
	// Auto starts each round after the first by itself, AutoDelay after the last result.
	Auto bool
}

// cleaned returns s as it is stored.
func (s Settings) cleaned() (Settings, error) {
	s.Title = strings.Join(strings.Fields(s.Title), " ")
	if s.Format != Swiss {
		s.Rounds = 0
	}
	switch {
	case !isTitle(s.Title):
		return s, ErrTitle
	case !slices.Contains(Formats(), s.Format):
		return s, ErrFormat
	case s.Rounds < 0 || s.Rounds > MaxRounds:
		return s, ErrRounds
	case s.Rules.Size < room.MinSize || s.Rules.Size > room.MaxSize:
		return s, room.ErrSize
	}
	if clock, err := room.ParseClock(s.Clock.String()); err != nil || clock != s.Clock {
		return s, room.ErrClock
	}
	return s, nil
}

// isTitle allows what a name allows, at greater length.
func isTitle(text string) bool {
	_, err := player.CleanName(text)
	return !errors.Is(err, player.ErrNameNotText) && utf8.RuneCountInString(text) <= MaxTitle
}

// handicap returns how many extra stones the first of two entrants has against the second.
func (s Settings) handicap(first, second Entrant) int {
	if !s.Handicaps || first.Grade == 0 || second.Grade <= first.Grade {
		return 0
	}
	return min(second.Grade-first.Grade, hexgame.MaxHandicap(s.Rules.Size))
}
