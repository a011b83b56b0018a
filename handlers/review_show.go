package handlers

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"hex/bot"
	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/command"
	"hex/internal/review"
	"hex/internal/words"
	"hex/views"
)

// analysisPatience keeps one response within the server's limit on writing.
const analysisPatience = 20 * time.Second

func (s *server) showReview(c echo.Context) error {
	r, o := s.readReview(c), s.takeFlash(c)
	game := r.record.Game
	if _, known := s.analyst.Known(game); known || !r.analysed || game.Ply() == 0 || c.Request().Method == http.MethodHead {
		return s.renderReview(c, r, o)
	}

	ctx, cancel := context.WithTimeout(c.Request().Context(), analysisPatience)
	defer cancel()
	page := views.AnalysingPage{
		Frame: r.prefs.frame(r.heading(), r.address()), Total: game.Ply() + 1,
		Progress: func(yield func(int) bool) {
			listening := true
			// It fails only if it is busy or out of time, and the page then offers to go on.
			_, _ = s.analyst.Analyse(ctx, game, func(done int) { listening = listening && yield(done) })
		},
		Result: func() views.ReviewPage { return s.reviewPage(c, r, o) },
	}
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, echo.MIMETextHTMLCharsetUTF8)
	header.Set("X-Accel-Buffering", "no") // or nginx would hold the progress back
	return views.Analysing(page).Render(c.Request().Context(), c.Response())
}

func (s *server) renderReview(c echo.Context, r *reviewing, o outcome) error {
	return renderEither(c, o.status, s.reviewPage(c, r, o), views.Review, views.ReviewFragments)
}

// voice calls the players by their names, unless the listener has taken over from one.
func (r *reviewing) voice() words.Voice {
	say := r.prefs.voice(r.look)
	if computer := r.cursor.Computer; computer != hexgame.Nobody {
		say.You, say.Computer = computer.Other(), computer
	} else {
		say = say.Among(r.record.First, r.record.Second)
	}
	return say
}

func (r *reviewing) heading() string { return r.voice().ReviewHeading(r.record.Game.Rules().Size) }

func (s *server) reviewPage(c echo.Context, r *reviewing, o outcome) views.ReviewPage {
	var analysis review.Analysis
	if r.analysed {
		analysis, _ = s.analyst.Known(r.record.Game)
	}
	table := r.tableView(analysis, o)
	o.dress(&table)
	page := views.ReviewPage{
		Frame: r.prefs.frame(o.title(c, r.heading(), table), r.address()),
		Table: table,
		Steps: []views.Step{
			o.step(english.Text(words.StepStart), command.StepStart), o.step(english.Text(words.StepBack), command.StepBack),
			o.step(english.Text(words.StepForward), command.StepForward), o.step(english.Text(words.StepEnd), command.StepEnd),
		},
		Analysis:   r.analysisView(analysis, o),
		Offer:      r.analysisOffer(o),
		Tried:      table.Say.TriedLine(r.cursor.Ply, r.cursor.Tried),
		Difficulty: difficultyParameter.menu(english.Text(words.DifficultyLabel), r.level, bot.Levels(), levelName),
		PlayOn:     views.Button{Label: english.Text(words.PlayOn), Do: command.StepPlayOn, Disabled: r.cursor.Line().Over()},
		Look:       lookMenu(r.look),
		Exports:    r.exports(),
	}
	page.Notices = append(o.notices, r.notices...)
	for i, move := range r.record.Game.Moves() {
		_, missed := analysis.MissAt(i + 1)
		page.Moves = append(page.Moves, views.ReviewMove{
			Step: o.step(table.Say.MoveButton(i+1, move, missed), strconv.Itoa(i+1)), Move: move, Current: i+1 == r.cursor.Ply, Missed: missed,
		})
	}
	return page
}

func (o outcome) step(label, value string) views.Step {
	return views.Step{Label: label, Go: value, Focus: o.control == value}
}

func (r *reviewing) tableView(analysis review.Analysis, o outcome) views.Table {
	say, shown, line := r.voice(), r.cursor.Shown(), r.cursor.Line()
	button := func(label, do string) views.Button { return views.Button{Label: label, Do: do, Focus: o.control == do} }
	table := views.Table{
		Say: say, Game: shown, Heading: r.heading(),
		Form:    views.Form{Action: r.address()},
		Status:  views.Status{Text: r.status()},
		Seats:   seatViews(say, shown, shown.Turn()),
		Board:   views.BoardOptions{CanMove: !line.Over() && !r.cursor.ComputerToMove(), Numbered: r.numbered},
		Confirm: r.prefs.confirm(),
		Actions: []views.Button{
			button(either(english.Text(words.NumberStones), english.Text(words.HideNumbers))(r.numbered), command.StepNumbers), button(english.Text(words.BestMove), command.StepBest),
		},
	}
	switch {
	case analysis.Verdicts == nil && r.analysed && r.record.Game.Ply() > 0:
		table.Status.Text = english.Join(table.Status.Text, english.Text(words.AnalysisUnfinished))
	case analysis.Verdicts != nil && !r.cursor.Away():
		remark, better := remarkAt(analysis, r.cursor.Ply, say)
		table.Status.Text, table.Board.Suggested = english.Join(table.Status.Text, remark), better
	}
	switch {
	case r.cursor.ComputerToMove():
		table.Prompt.Buttons = []views.Button{computerButton}
	case r.cursor.Away():
		table.Prompt = views.Prompt{Text: english.Text(words.OwnLine), Buttons: []views.Button{
			{Label: english.Text(words.BackToGame), Do: command.StepReturn, Primary: r.cursor.Computer == hexgame.Nobody}, {Label: english.Text(words.KeepLine), Do: command.StepKeep},
		}}
	}
	if line.CanSwap() && !r.cursor.ComputerToMove() {
		table.Actions = append(table.Actions, button(english.Text(words.Swap), doSwap))
	}
	return table
}

// status says where in the game the board is, and what was just played.
func (r *reviewing) status() string {
	say, shown, total := r.voice(), r.cursor.Shown(), r.record.Game.Ply()
	switch {
	case r.cursor.ComputerToMove():
		return say.Played(shown)
	case r.cursor.Computer != hexgame.Nobody && len(r.cursor.Tried) == 0:
		return say.Next(shown)
	case r.cursor.Computer != hexgame.Nobody:
		return english.Join(r.prefs.played(say, shown), say.Next(shown))
	case r.cursor.Away():
		return english.Join(english.Text(words.InOwnLine), r.prefs.played(say, shown), say.Next(shown))
	case total == 0:
		return english.Join(english.Text(words.NoMovesYet), english.Text(words.TryAMove))
	case shown.Ply() == 0:
		return english.Join(english.MoveOf(0, total), say.Goals())
	case shown.Over():
		return english.Join(english.MoveOf(total, total), say.Played(shown), say.Result(shown))
	}
	return english.Join(english.MoveOf(shown.Ply(), total), r.prefs.played(say, shown))
}

func (r *reviewing) exports() []views.Link {
	export := func(label, format string) views.Link {
		q := r.query()
		q.Set("to", format)
		return views.Link{Label: label, Address: "/export?" + record.EncodeQuery(q)}
	}
	return []views.Link{
		export(english.Text(words.ExportSGF), "sgf"), export(english.Text(words.ExportMoves), "moves"), export(english.Text(words.ExportPicture), "svg"),
		{Label: english.Text(words.ExportHexWorld), Address: record.HexWorldLink(r.onBoard())},
		{Label: english.Text(words.ImportAnother), Address: "/import"},
	}
}
