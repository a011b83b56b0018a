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
	} else {
		page.Room = &views.Link{Label: v.r.Text(words.BackToRoom), Address: "/rooms/" + url.PathEscape(v.room)}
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
	say, shown := v.voice(), v.shown()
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
		switch left, known := v.cursor.TimeLeft(seat.Side); {
		case seat.Side == v.computer:
			view.Seats[i].Detail = say.LevelChoice(v.level.String(), v.level.Rank())
		case known && v.computer == hexgame.Nobody:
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

func (v *reviewRequest) commentView(o *table.Outcome) views.CommentBox {
	box := views.CommentBox{
		Text: v.cursor.Node.Comment, Place: v.cursor.Place(), Editable: v.mayEdit(),
		Save: focusable(o, table.Button(v.voice(), words.SaveComment, command.SetComment)),
	}
	if v.unsaved != nil {
		box.Replaced = box.Text
		box.Text, box.Editable, box.Unsaved = *v.unsaved, true, true
	}
	return box
}
