package handlers

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"hex/hexgame"
	"hex/internal/learn"
	looks "hex/internal/look"
	"hex/internal/words"
)

const (
	progressCookie = "hex_learn"
	learnPath      = "/learn"
	// puzzlesName stands in an address where a lesson's name would.
	puzzlesName = "puzzles"
)

var errNoExercise = errors.New("no lesson or puzzle has that address")

// A learner is what a request's address and cookies say on any page under /learn.
type learner struct {
	query    *query
	prefs    preferences
	look     looks.Look
	progress learn.Progress
	damaged  bool
}

func (s *server) loadLearner(c echo.Context) *learner {
	l := &learner{query: readQuery(c.QueryString()), prefs: s.preferences(c)}
	if l.look = lookParameter.read(l.query); !l.choseLook() {
		l.look = s.lastLook(c)
	}
	l.damaged = isDamaged(s.cookies.load(c, progressCookie, &l.progress))
	return l
}

func (l *learner) choseLook() bool { return l.query.values[lookParameter.name] != "" }

// link returns the address of a path with the given pairs, keeping a look that was chosen.
func (l *learner) link(path string, pairs ...string) string {
	if l.choseLook() {
		pairs = append(pairs, lookParameter.pair(l.look))
	}
	return (&url.URL{Path: path, RawQuery: strings.Join(pairs, "&")}).String()
}

func stepPath(step *learn.Step) string {
	return learnPath + "/" + step.Lesson.Name + "/" + strconv.Itoa(step.Number)
}

// puzzlePath has the id, not the number, so that a link never leads to another puzzle.
func puzzlePath(p *learn.Puzzle) string { return learnPath + "/" + puzzlesName + "/" + p.ID.String() }

// unsolvedPuzzleAfter goes round from the last puzzle to the first. It returns nil if all are solved.
func (l *learner) unsolvedPuzzleAfter(number int) *learn.Puzzle {
	all := learn.Puzzles()
	for _, p := range slices.Concat(all[number:], all[:number]) {
		if !l.progress.Has(p.ID) && p.Number != number {
			return p
		}
	}
	return nil
}

// A practice is a learner's attempt at a step or a puzzle. It is wholly in the address.
type practice struct {
	*learner
	// One of step and puzzle is set.
	step    *learn.Step
	puzzle  *learn.Puzzle
	attempt learn.Attempt
	say     words.Voice
}

func (s *server) loadPractice(c echo.Context) (*practice, error) {
	p := &practice{learner: s.loadLearner(c)}
	exercise := p.find(tidy(c.Param("name")), tidy(c.Param("which")))
	if exercise == nil {
		return nil, errNoExercise
	}
	p.say = p.prefs.voice(p.look)
	p.say.You, p.say.Computer = exercise.Learner(), exercise.Learner().Other()

	moves, err := hexgame.ParseMoves(p.query.values["moves"])
	if err == nil {
		p.attempt, err = exercise.Resume(moves, p.query.number("slip"))
	}
	if err != nil {
		p.attempt, p.query.notices = exercise.Begin(), append(p.query.notices, english.Text(words.BadAttempt))
	}
	return p, nil
}

// find sets the step or the puzzle. People may type a puzzle's number, or leave the last part out.
func (p *practice) find(name, which string) *learn.Exercise {
	which = cmp.Or(which, "1")
	for _, step := range learn.Steps() {
		if name == step.Lesson.Name && which == strconv.Itoa(step.Number) {
			p.step = step
			return &step.Exercise
		}
	}
	for _, puzzle := range learn.Puzzles() {
		if name == puzzlesName && (which == puzzle.ID.String() || which == strconv.Itoa(puzzle.Number)) {
			p.puzzle = puzzle
			return &puzzle.Exercise
		}
	}
	return nil
}

func (p *practice) address() string {
	var pairs, names []string
	for _, m := range p.attempt.Moves() {
		names = append(names, m.String())
	}
	if len(names) > 0 {
		pairs = append(pairs, "moves="+strings.Join(names, ","))
	}
	if p.attempt.Slip > 0 {
		pairs = append(pairs, "slip="+strconv.Itoa(p.attempt.Slip))
	}
	if p.step != nil {
		return p.link(stepPath(p.step), pairs...)
	}
	return p.link(puzzlePath(p.puzzle), pairs...)
}
