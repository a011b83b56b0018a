package study

import (
	"cmp"
	"net/http"
	"strconv"

	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/review"
	"hex/internal/words"
	"hex/views"
)

func (p *Page) show(r *web.Request) error {
	v, o := p.read(r), table.Arrival(r)
	if v.analysed && v.record.Game.Ply() > 0 && r.HTTP().Method != http.MethodHead {
		if _, known := p.Engine.Analyst.Known(v.record.Game); !known {
			return v.showWhileAnalysing(o)
		}
	}
	return v.Show(o)
}

func (v *reviewRequest) Show(o table.Outcome) error {
	page := v.page(o)
	return v.r.RenderEither(o.Status, views.Review(page), views.ReviewFragments(page))
}

func (v *reviewRequest) heading() string { return v.voice().ReviewHeading(v.record.Game.Rules().Size) }

func (v *reviewRequest) page(o table.Outcome) views.ReviewPage {
	var analysis review.Analysis
	if v.analysed {
		analysis, _ = v.Engine.Analyst.Known(v.record.Game)
	}
	r, say, view := v.r, v.voice(), v.tableView(analysis)
	focusOnAnalysis := o.TakeFocus(string(command.Analyse))
	step := func(label, value string) views.Step {
		return views.Step{Label: label, Go: value, Focus: o.TakeFocus(value)}
	}
	page := views.ReviewPage{
		Steps: []views.Step{
			step(r.Text(words.StepStart), string(command.Start)),
			step(r.Text(words.StepBack), string(command.Back)),
			step(r.Text(words.StepForward), string(command.Forward)),
			step(r.Text(words.StepEnd), string(command.End)),
		},
		Analysis:   v.analysisView(analysis, focusOnAnalysis),
		Offer:      v.analysisOffer(focusOnAnalysis),
		Tried:      say.TriedLine(v.cursor.Ply, v.cursor.Tried),
		Difficulty: table.DifficultyMenu(r, v.level),
		PlayOn:     table.ButtonIf(!v.cursor.Line().Over(), say, words.PlayOn, command.PlayOn),
		Look:       r.LookMenu(v.look),
		Exports:    v.exportLinks(),
	}
	for i, move := range v.record.Game.Moves() {
		ply := i + 1
		_, missed := analysis.MissAt(ply)
		page.Moves = append(page.Moves, views.ReviewMove{
			Step: step(say.MoveButton(ply, move, missed), strconv.Itoa(ply)),
			Move: move, Current: ply == v.cursor.Ply, Missed: missed,
		})
	}
	o.AddTo(&view)
	page.Table, page.Frame = view, r.Frame(o.Title(view.Heading, view), v.address())
	page.Notices = append(o.Notices, r.Query.Notices...)
	return page
}

func (v *reviewRequest) tableView(analysis review.Analysis) views.Table {
	say, shown, line := v.voice(), v.cursor.Shown(), v.cursor.Line()
	numbers := words.NumberStones
	if v.numbered {
		numbers = words.HideNumbers
	}
	remark, better := v.remark(analysis)
	view := views.Table{
		Say: say, Game: shown, Heading: v.heading(),
		Form:   views.Form{Action: v.address()},
		Status: views.Status{Text: say.Join(v.status(), remark)},
		Seats:  table.Seats(say, shown, shown.Turn()),
		Board: views.BoardOptions{
			CanMove: !line.Over() && !v.cursor.ComputerToMove(), Numbered: v.numbered,
			Suggested: cmp.Or(v.suggested, better),
		},
		Confirm: v.r.Preferences.Confirm(),
		Prompt:  v.prompt(say),
		Actions: []views.Button{
			table.Button(say, numbers, command.Numbers),
			table.Button(say, words.BestMove, command.Best),
		},
	}
	if line.CanSwap() && !v.cursor.ComputerToMove() {
		view.Actions = append(view.Actions, table.Button(say, words.Swap, command.Swap))
	}
	return view
}

func (v *reviewRequest) prompt(say words.Voice) views.Prompt {
	switch {
	case v.cursor.ComputerToMove():
		return views.Prompt{Buttons: []views.Button{table.ComputerButton(say)}}
	case v.cursor.Away():
		back := table.Button(say, words.BackToGame, command.Return)
		back.Primary = v.cursor.Computer == hexgame.Nobody
		keep := table.Button(say, words.KeepLine, command.Keep)
		return views.Prompt{Text: say.Text(words.OwnLine), Buttons: []views.Button{back, keep}}
	}
	return views.Prompt{}
}

// status says where in the game the board is, and what was just played.
func (v *reviewRequest) status() string {
	say, shown, total := v.voice(), v.cursor.Shown(), v.record.Game.Ply()
	switch {
	case v.cursor.ComputerToMove():
		return say.Played(shown)
	case v.cursor.Computer != hexgame.Nobody && len(v.cursor.Tried) == 0:
		return say.Next(shown)
	case v.cursor.Computer != hexgame.Nobody:
		return say.Join(table.Played(v.r, say, shown), say.Next(shown))
	case v.cursor.Away():
		return say.Join(say.Text(words.InOwnLine), table.Played(v.r, say, shown), say.Next(shown))
	case total == 0:
		return say.Join(say.Text(words.NoMovesYet), say.Text(words.TryAMove))
	case shown.Ply() == 0:
		return say.Join(say.MoveOf(0, total), say.Goals())
	case shown.Over():
		return say.Join(say.MoveOf(total, total), say.Played(shown), say.Result(shown))
	}
	return say.Join(say.MoveOf(shown.Ply(), total), table.Played(v.r, say, shown))
}
