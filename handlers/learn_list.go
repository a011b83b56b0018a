package handlers

import (
	"net/http"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"hex/internal/learn"
	looks "hex/internal/look"
	"hex/internal/words"
	"hex/views"
)

const doForget = "forget"

func (s *server) showLearn(c echo.Context) error {
	l := s.loadLearner(c)
	page := views.LearnPage{
		Frame: l.prefs.frame(english.Text(words.LearnHeading), l.link(learnPath)), Say: l.prefs.voice(l.look),
		News: s.takeFlash(c).note, Continue: l.firstUnsolved(),
	}
	page.Notices = l.query.notices
	if l.damaged {
		page.News = english.Join(page.News, english.Text(words.ProgressDamaged))
	}
	solved := 0
	for _, lesson := range learn.Lessons() {
		card := l.lessonCard(lesson)
		page.Lessons, solved = append(page.Lessons, card), solved+card.Solved
	}
	for _, grade := range learn.Grades() {
		view := l.gradeView(grade)
		page.Grades, solved = append(page.Grades, view), solved+view.Solved
	}
	if solved > 0 || l.damaged {
		page.Forget = l.link(learnPath)
	} else {
		page.Continue.Label = english.Text(words.StartLearning)
	}
	for _, look := range looks.All() {
		page.Looks = append(page.Looks, views.Stop{Text: english.LookName(look), Address: learnPath + "?" + lookParameter.pair(look), Current: look == l.look})
	}
	return render(c, http.StatusOK, views.Learn(page))
}

func (s *server) forgetProgress(c echo.Context) error {
	if c.FormValue("do") != doForget {
		return echo.ErrBadRequest
	}
	s.cookies.remove(c, progressCookie)
	return s.seeOther(c, s.loadLearner(c).link(learnPath), outcome{note: english.Text(words.ProgressForgotten)})
}

func (l *learner) firstUnsolved() views.Link {
	for _, step := range learn.Steps() {
		if !l.progress.Has(step.ID) {
			return views.Link{Label: english.ContinueWith(english.Text(words.Message(step.Lesson.Title))), Address: l.link(stepPath(step))}
		}
	}
	if p := l.unsolvedPuzzleAfter(0); p != nil {
		return views.Link{Label: english.ContinueWith(english.PuzzleName(p.Number)), Address: l.link(puzzlePath(p))}
	}
	return views.Link{}
}

// lessonCard leads to the lesson's first unsolved step, and pictures its cover.
func (l *learner) lessonCard(lesson *learn.Lesson) views.LessonCard {
	card := views.LessonCard{Title: english.Text(words.Message(lesson.Title)), Summary: english.Text(words.Message(lesson.Summary)), Address: l.link(stepPath(lesson.Steps[0]))}
	card.Game, card.Marks = lesson.Cover()
	for _, step := range slices.Backward(lesson.Steps) {
		if card.Total++; l.progress.Has(step.ID) {
			card.Solved++
		} else {
			card.Address = l.link(stepPath(step))
		}
	}
	return card
}

func (l *learner) gradeView(grade learn.Grade) views.PuzzleGrade {
	view := views.PuzzleGrade{Name: english.GradeName(grade.String()), About: english.GradeAbout(grade.String())}
	for _, p := range learn.Puzzles() {
		if p.Grade != grade {
			continue
		}
		if size := p.Start.Rules().Size; len(view.Sizes) == 0 || view.Sizes[len(view.Sizes)-1].Size != size {
			view.Sizes = append(view.Sizes, views.PuzzleRow{Size: size})
		}
		row, stop := &view.Sizes[len(view.Sizes)-1], l.puzzleStop(p)
		row.Puzzles = append(row.Puzzles, stop)
		if view.Total++; stop.Solved {
			view.Solved++
		}
	}
	return view
}

func (l *learner) puzzleStop(p *learn.Puzzle) views.Stop {
	solved := l.progress.Has(p.ID)
	return views.Stop{
		Text: strconv.Itoa(p.Number), Label: english.PuzzleLink(p.Number, p.Start.Rules().Size, solved),
		Address: l.link(puzzlePath(p)), Solved: solved,
	}
}
