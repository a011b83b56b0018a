package learn

import (
	"net/http"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"hex/handlers/internal/device"
	"hex/handlers/internal/web"
	"hex/internal/learn"
	"hex/internal/look"
	"hex/internal/words"
	"hex/views"
)

func showList(r *web.Request) error {
	if err := r.SaveRecent(r.WithChosenLook()); err != nil {
		return err
	}
	l := loadLearner(r)
	flash, _ := r.TakeFlash()
	page := views.LearnPage{
		Frame: r.Frame(r.Text(words.LearnHeading), l.link(learnPath)), Say: l.say,
		News: flash.Note, Continue: l.firstUnsolved(), Mistakes: l.link(mistakesPath),
	}
	page.Notices = r.Query.Notices
	if l.unreadable {
		page.News = l.say.Join(page.News, r.Text(words.ProgressDamaged))
	}
	solved := 0
	for _, lesson := range learn.Lessons() {
		card := l.lessonCard(lesson)
		page.Lessons = append(page.Lessons, card)
		solved += card.Solved
	}
	if i := slices.IndexFunc(page.Lessons, func(c views.LessonCard) bool { return c.Solved < c.Total }); i >= 0 {
		page.Lessons[i].UpNext = true
	}
	for _, grade := range learn.Grades() {
		view := l.gradeView(grade)
		page.Grades = append(page.Grades, view)
		solved += view.Solved
	}
	if solved > 0 || l.unreadable {
		page.Forget = l.link(learnPath)
	} else {
		page.Continue.Label = r.Text(words.StartLearning)
	}
	for _, each := range look.All() {
		page.Looks = append(page.Looks, views.Stop{
			Text: l.say.LookName(each), Address: learnPath + "?" + web.Look.Pair(each), Current: each == l.say.Look,
		})
	}
	return r.Render(http.StatusOK, views.Learn(page))
}

func forgetProgress(r *web.Request) error {
	if r.Field("do") != "forget" {
		return echo.ErrBadRequest
	}
	l := loadLearner(r)
	// Saved empty, not removed: a cookie beside it that cannot be read would be reported again.
	if err := r.SaveCookie(device.ProgressCookie, learn.Progress{}); err != nil {
		return err
	}
	return r.SeeOther(l.link(learnPath), web.Flash{Note: r.Text(words.ProgressForgotten)})
}

func (l *learner) firstUnsolved() views.Link {
	for _, step := range learn.Steps() {
		if !l.progress.Has(step.ID) {
			title := l.say.Text(words.Message(step.Lesson.Title))
			return views.Link{Label: l.say.ContinueWith(title), Address: l.link(stepPath(step))}
		}
	}
	if p := l.unsolvedPuzzleAfter(0); p != nil {
		return views.Link{Label: l.say.ContinueWith(l.say.PuzzleName(p.Number)), Address: l.link(puzzlePath(p))}
	}
	return views.Link{}
}

// lessonCard leads to the lesson's first unsolved step, and pictures its cover.
func (l *learner) lessonCard(lesson *learn.Lesson) views.LessonCard {
	card := views.LessonCard{
		Title: l.say.Text(words.Message(lesson.Title)), Summary: l.say.Text(words.Message(lesson.Summary)),
		Address: l.link(stepPath(lesson.Steps[0])), Practice: l.practiceAddress(lesson),
	}
	card.Total = len(lesson.Steps)
	card.Game, card.Marks = lesson.Cover()
	for _, step := range slices.Backward(lesson.Steps) {
		if l.progress.Has(step.ID) {
			card.Solved++
		} else {
			card.Address = l.link(stepPath(step))
		}
	}
	return card
}

func (l *learner) gradeView(grade learn.Grade) views.PuzzleGrade {
	view := views.PuzzleGrade{Name: l.say.GradeName(grade.String()), About: l.say.GradeAbout(grade.String())}
	for _, p := range learn.Puzzles() {
		if p.Grade != grade {
			continue
		}
		if size := p.Start.Rules().Size; len(view.Sizes) == 0 || view.Sizes[len(view.Sizes)-1].Size != size {
			view.Sizes = append(view.Sizes, views.PuzzleRow{Size: size})
		}
		row, stop := &view.Sizes[len(view.Sizes)-1], l.puzzleStop(p)
		row.Puzzles = append(row.Puzzles, stop)
		view.Total++
		if stop.Solved {
			view.Solved++
		}
	}
	return view
}

func (l *learner) puzzleStop(p *learn.Puzzle) views.Stop {
	solved := l.progress.Has(p.ID)
	return views.Stop{
		Text: strconv.Itoa(p.Number), Label: l.say.PuzzleLink(p.Number, p.Start.Rules().Size, solved),
		Address: l.link(puzzlePath(p)), Solved: solved,
	}
}
