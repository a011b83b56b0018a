package study

import (
	"net/url"
	"strconv"

	"hex/handlers/internal/table"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/words"
	"hex/views"
)

func (v *reviewRequest) Show(o table.Outcome) error {
	page := v.page(o)
	return v.r.RenderEither(o.Status, views.Review(page), views.ReviewFragments(page))
}

func (v *reviewRequest) heading() string {
	say, tree := v.voice(), v.cursor.Tree
	switch {
	case v.saved != nil && v.saved.Title != "":
		return v.saved.Title
	case tree.First != "" || tree.Second != "" || v.computer != hexgame.Nobody:
		return say.ReviewHeading(tree.Rules.Size)
	}
	return say.StudyHeading(tree.Rules.Size)
}

func (v *reviewRequest) page(o table.Outcome) views.ReviewPage {
	page := views.ReviewPage{Table: v.tableView(), Tool: string(v.tool), Comment: v.commentView(&o)}
	missed := func(int) bool { return false }
	if v.hasEngine() {
		missed = v.addOpinions(&page, &o)
	}
	v.addToolbar(&page, &o)
	v.addMoveLists(&page, &o, missed)
	v.addCards(&page, &o)
	o.AddTo(&page.Table)
	page.Frame = v.r.Frame(o.Title(page.Table.Heading, page.Table), v.addressWith(v.ownQuery()))
	page.Notices = append(o.Notices, v.r.Query.Notices...)
	page.Preview = v.preview()
	return page
}

func (v *reviewRequest) tableView() views.Table {
	say, shown := v.voice(), v.cursor.Shown()
	view := views.Table{
		Say: say, Game: shown, Heading: v.heading(),
		Form:    v.form(),
		Status:  views.Status{Text: v.status()},
		Seats:   table.Seats(say, shown, shown.Turn()),
		Board:   v.drawing(),
		Confirm: v.r.Preferences.Confirm(),
		Actions: v.actions(),
	}
	view.Board.CanMove = v.tool == playTool && shown.Position().Winner() == hexgame.Nobody && !v.computerToMove()
	v.addBranches(view.Board.Notes)
	if v.computerToMove() {
		view.Prompt.Buttons = []views.Button{table.ComputerButton(say)}
	}
	for i, seat := range view.Seats {
		if left, known := v.cursor.TimeLeft(seat.Side); known {
			view.Seats[i].Clock = &views.Clock{Text: say.ClockFace(left)}
		}
	}
	return view
}

func (v *reviewRequest) form() views.Form {
	form := views.Form{Action: v.address()}
	if v.saved != nil {
		form.Revision = strconv.FormatInt(v.saved.Revision, 10)
	}
	return form
}

// drawing is what the page and its pictures have in common.
func (v *reviewRequest) drawing() views.BoardOptions {
	return views.BoardOptions{
		Numbered: v.numbered, Turned: v.turned,
		Notes: annotationsOf(v.cursor.Node, v.voice()), Variation: v.cursor.VariationStones(),
	}
}

// addBranches points out the unmarked cells on which variations begin.
func (v *reviewRequest) addBranches(notes map[hexgame.Cell]views.CellNote) {
	for _, step := range v.variationsAhead() {
		move := step.Node.Move
		if _, marked := notes[move.Cell()]; move.IsStone() && !marked && v.computer == hexgame.Nobody {
			notes[move.Cell()] = views.CellNote{Shape: views.Branch, Spoken: v.r.Text(words.VariationBegins)}
		}
	}
}

func (v *reviewRequest) actions() []views.Button {
	say, line, node := v.voice(), v.cursor.Line(), v.cursor.Node
	var buttons []views.Button
	if v.mayEdit() {
		canMove := !line.Over() && !v.computerToMove()
		buttons = append(buttons, table.ButtonIf(v.canUndo(), say, words.Undo, command.Undo))
		if node.Parent != nil {
			buttons = append(buttons, table.Button(say, words.DeleteMove, command.Delete))
		}
		if canMove && (line.CanSwap() || v.mayAdoptSwapRule()) {
			buttons = append(buttons, table.Button(say, words.Swap, command.Swap))
		}
		if v.tool.setsUp() || node.Move == (hexgame.Move{}) {
			label := say.GiveTurn(line.Position().Turn().Other())
			buttons = append(buttons, views.Button{Label: label, Do: string(command.GiveTurn)})
		}
		buttons = append(buttons, table.ButtonIf(canMove, say, words.Pass, command.Pass))
	} else {
		buttons = append(buttons, table.PrimaryButton(say, words.CopyStudy, command.Copy))
	}
	if v.hasEngine() {
		buttons = append(buttons, table.Button(say, words.BestMove, command.Best))
	}
	return buttons
}

func (v *reviewRequest) addToolbar(page *views.ReviewPage, o *table.Outcome) {
	say := v.voice()
	button := func(label words.Message, verb command.Verb) views.Step {
		return newStep(o, say.Text(label), string(verb))
	}
	page.Steps = []views.Step{
		button(words.StepStart, command.Start), button(words.StepBack, command.Back),
		button(words.StepForward, command.Forward), button(words.StepEnd, command.End),
	}
	page.Switches = []views.Switch{
		{Step: button(words.NumberStones, command.Numbers), Icon: string(command.Numbers), On: v.numbered},
		{Step: button(words.TurnBoard, command.TurnBoard), Icon: string(command.TurnBoard), On: v.turned},
	}
	if v.mayEdit() {
		for _, t := range toolParameter.Values {
			step := newStep(o, t.name(say), withArgument(chooseTool, string(t)))
			page.Tools = append(page.Tools, views.Switch{Step: step, Icon: string(t), On: t == v.tool})
		}
	}
	if !v.hasEngine() {
		page.Room = &views.Link{Label: say.Text(words.BackToRoom), Address: "/rooms/" + url.PathEscape(v.room)}
	}
}

func newStep(o *table.Outcome, label, value string) views.Step {
	return views.Step{Label: label, Go: value, Focus: o.TakeFocus(value)}
}

func (v *reviewRequest) commentView(o *table.Outcome) views.CommentBox {
	box := views.CommentBox{
		Text: v.cursor.Node.Comment, Place: v.cursor.Place(), Editable: v.mayEdit(),
		Save: focusable(o, table.Button(v.voice(), words.SaveComment, command.SetComment)),
	}
	if v.unsaved != nil {
		box.Text, box.Editable = *v.unsaved, true
	}
	return box
}

// focusable is for a button outside the table.
func focusable(o *table.Outcome, b views.Button) views.Button {
	b.Focus = o.TakeFocus(b.Do)
	return b
}
