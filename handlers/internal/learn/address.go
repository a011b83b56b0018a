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

// An exerciseRequest is an attempt, which is in the address, at a step, a puzzle or a mistake. It is a table.Board.
type exerciseRequest struct {
	*Page
	*learner
	// One of step, puzzle and mistake is set.
	step    *learn.Step
	puzzle  *learn.Puzzle
	mistake *ownMistake
	attempt learn.Attempt

	// These are set by an action.
	suggested hexgame.Cell
	solvedNow bool
	goesOn    bool // to the next exercise
}

func (p *Page) read(r *web.Request) (*exerciseRequest, error) {
	e := &exerciseRequest{Page: p, learner: loadLearner(r)}
	exercise, err := e.find(web.Tidy(r.Param("name")), r.Param("which"))
	if err != nil {
		return nil, err
	}
	e.say.You, e.say.Computer = exercise.Learner(), exercise.Learner().Other()

	moves, err := hexgame.ParseMoves(r.Query.Get("moves"))
	if err == nil {
		e.attempt, err = exercise.Resume(moves, r.Query.Number("slip"))
		e.attempt.OtherWin = e.mistake != nil && len(moves) > 0 && r.Query.Number("wins") == 1
	}
	if err != nil {
		e.attempt = exercise.Begin()
		r.Query.Notice(r.Text(words.BadAttempt))
	}
	return e, nil
}

// find sets the step, the puzzle or the mistake. People may type a puzzle's number, or leave the last part out.
func (e *exerciseRequest) find(name, which string) (_ *learn.Exercise, err error) {
	if name == mistakesName {
		if e.mistake, err = e.findMistake(e.r, which); err != nil {
			return nil, err
		}
		e.say.ExtraStones = e.mistake.game.Handicap
		return &e.mistake.Exercise, nil
	}
	which = cmp.Or(web.Tidy(which), "1")
	for _, step := range learn.Steps() {
		if name == step.Lesson.Name && which == strconv.Itoa(step.Number) {
			e.step = step
			return &step.Exercise, nil
		}
	}
	for _, puzzle := range learn.Puzzles() {
		if name == puzzlesName && (which == puzzle.ID.String() || which == strconv.Itoa(puzzle.Number)) {
			e.puzzle = puzzle
			return &puzzle.Exercise, nil
		}
	}
	return nil, errNoExercise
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
	if e.attempt.OtherWin {
		pairs = append(pairs, "wins=1")
	}
	switch {
	case e.step != nil:
		return e.link(stepPath(e.step), pairs...)
	case e.mistake != nil:
		return e.link(e.mistake.path(), pairs...)
	}
	return e.link(puzzlePath(e.puzzle), pairs...)
}
