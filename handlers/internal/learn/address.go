package learn

import (
	"cmp"
	"strconv"
	"strings"

	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/learn"
	"hex/internal/words"
)

// An exerciseRequest is an attempt at a step or a puzzle, which is wholly in the address. It is a table.Board.
type exerciseRequest struct {
	*Page
	*learner
	// One of step and puzzle is set.
	step    *learn.Step
	puzzle  *learn.Puzzle
	attempt learn.Attempt

	// These are set by an action.
	suggested hexgame.Cell
	solvedNow bool
	goesOn    bool // to the next exercise
}

func (p *Page) read(r *web.Request) (*exerciseRequest, error) {
	e := &exerciseRequest{Page: p, learner: loadLearner(r)}
	exercise := e.find(web.Tidy(r.Param("name")), web.Tidy(r.Param("which")))
	if exercise == nil {
		return nil, errNoExercise
	}
	e.say.You, e.say.Computer = exercise.Learner(), exercise.Learner().Other()

	moves, err := hexgame.ParseMoves(r.Query.Get("moves"))
	if err == nil {
		e.attempt, err = exercise.Resume(moves, r.Query.Number("slip"))
	}
	if err != nil {
		e.attempt = exercise.Begin()
		r.Query.Notice(r.Text(words.BadAttempt))
	}
	return e, nil
}

// find sets the step or the puzzle. People may type a puzzle's number, or leave the last part out.
func (e *exerciseRequest) find(name, which string) *learn.Exercise {
	which = cmp.Or(which, "1")
	for _, step := range learn.Steps() {
		if name == step.Lesson.Name && which == strconv.Itoa(step.Number) {
			e.step = step
			return &step.Exercise
		}
	}
	for _, puzzle := range learn.Puzzles() {
		if name == puzzlesName && (which == puzzle.ID.String() || which == strconv.Itoa(puzzle.Number)) {
			e.puzzle = puzzle
			return &puzzle.Exercise
		}
	}
	return nil
}

func (e *exerciseRequest) address() string {
	var pairs, names []string
	for _, m := range e.attempt.Moves() {
		names = append(names, m.String())
	}
	if len(names) > 0 {
		pairs = append(pairs, "moves="+strings.Join(names, ","))
	}
	if e.attempt.Slip > 0 {
		pairs = append(pairs, "slip="+strconv.Itoa(e.attempt.Slip))
	}
	if e.step != nil {
		return e.link(stepPath(e.step), pairs...)
	}
	return e.link(puzzlePath(e.puzzle), pairs...)
}
