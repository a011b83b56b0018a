package learn

import (
	"context"
	"fmt"
	"time"

	"hex/bot"
	"hex/hexgame"
)

// A Grade is how hard a puzzle is.
type Grade uint8

// The grades.
const (
	Easy Grade = iota
	Medium
	Hard
)

var grades = [...]struct {
	name  string
	sizes []int
}{
	Easy:   {"easy", []int{5, 6, 7}},
	Medium: {"medium", []int{6, 7, 8}},
	Hard:   {"hard", []int{7, 8, 9}},
}

// Grades returns every grade, the easiest first.
func Grades() []Grade { return []Grade{Easy, Medium, Hard} }

func (g Grade) String() string { return grades[g].name }

func parseGrade(name string) (Grade, error) {
	for _, g := range Grades() {
		if g.String() == name {
			return g, nil
		}
	}
	return 0, fmt.Errorf("unknown grade %q", name)
}

// A Rating is the evidence for a grade.
type Rating struct {
	// Positions is how many the solver examined to prove that one move wins and all others lose.
	Positions int
	// Medium and Hard count the tries in which those levels played that move.
	// They judge by random fill-ins and read nothing, so they find what looks natural.
	Medium, Hard int
}

const (
	ratingTries = 4
	easyProof   = 15
	hardProof   = 10
)

// grade returns no grade if the measures disagree.
func (r Rating) grade() (Grade, bool) {
	switch {
	case r.Medium > ratingTries/2:
		return Easy, r.Positions <= easyProof
	case r.Medium+r.Hard > 1:
		return Medium, true
	}
	return Hard, r.Positions >= hardProof
}

func rate(ctx context.Context, pos hexgame.Position, proof bot.Solution) (Rating, error) {
	rating := Rating{Positions: proof.Positions}
	for level, found := range map[bot.Level]*int{bot.Medium: &rating.Medium, bot.Hard: &rating.Hard} {
		for seed := range uint64(ratingTries) {
			choice, err := bot.Choose(ctx, pos, bot.Options{Level: level, Seed: seed, Now: stoppedClock})
			if err != nil {
				return rating, err
			}
			if choice.Move == proof.WinningMoves[0] {
				*found++
			}
		}
	}
	return rating, nil
}

// stoppedClock leaves searches to their budgets, so that a slow machine makes the same puzzles.
func stoppedClock() time.Time { return time.Time{} }
