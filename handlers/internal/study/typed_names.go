package study

import (
	"slices"
	"strings"

	"hex/handlers/internal/table"
	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/command"
	"hex/internal/study"
	"hex/internal/words"
	"hex/views"
)

// The actions that only a control's typed name asks for.
const (
	lookDeeper command.Verb = "look-deeper"
	followLink command.Verb = "follow" // to the address in Command.Text
	explain    command.Verb = "explain"
)

// A control is a button or a link of the page, and what typing its name does.
type control struct {
	name string
	does command.Command
}

// namedControl returns the action of the control whose name was typed, in place of one that was not understood.
func (v *reviewRequest) namedControl(unread table.Action) table.Action {
	for _, c := range v.controls() {
		if command.Names(v.r.Field("text"), c.name) {
			a := table.Pressed(v.r, c.does.Verb)
			a.Command, a.Revision, a.Typed = c.does, unread.Revision, true
			return a
		}
	}
	return unread
}

// controls are read from the page as it stands. Of two with one name, the first counts.
func (v *reviewRequest) controls() []control {
	page, text := v.page(table.Outcome{}), v.r.Text
	says := func(answer string) command.Command { return command.Command{Verb: explain, Text: answer} }
	all := []control{
		{text(words.LookDeeper), command.Command{Verb: lookDeeper}},
		{text(words.AskEngine), command.Command{Verb: command.Best}},
		// These need words that a name does not bring.
		{page.Comment.Save.Label, says(text(words.TypeComment))},
		{page.Study.Save.Label, says(text(words.TypeTitle))},
		{text(words.DeleteStudy), says(text(words.TypeDeleteForGood))},
		// A post can neither reach the clipboard nor lead to another site.
		{text(words.CopyPageLink), says(v.origin() + v.addressWith(v.sharedQuery()))},
		{text(words.ShareLink), says(v.origin() + v.addressWith(v.sharedQuery()))},
	}

	buttons := slices.Concat(page.Table.Actions, page.VariationButtons, page.Offer.Buttons,
		[]views.Button{page.PlayOn, page.Study.Delete})
	links := slices.Concat(page.Exports, page.LineExports, []views.Link{
		{Label: text(words.ImportAnother), Address: "/import"},
		{Label: text(words.SwapMap), Address: page.Engine.SwapMap},
		{Label: text(words.NewBoard), Address: v.emptyBoardAddress()},
	})
	for _, link := range []*views.Link{page.Room, page.Engine.More} {
		if link != nil {
			links = append(links, *link)
		}
	}
	if a := page.Analysis; a != nil {
		buttons = append(buttons, a.Offer.Buttons...)
		if a.TurningPoint != nil {
			buttons = append(buttons, views.Button{Label: a.TurningPoint.Label, Do: a.TurningPoint.Go})
		}
		if a.Retry != nil {
			links = append(links, *a.Retry)
		}
	}
	for _, s := range slices.Concat(page.Switches, page.Tools) {
		buttons = append(buttons, views.Button{Label: s.Label, Do: s.Go})
	}

	for _, b := range buttons {
		does := command.Pressed(b.Do)
		if verb, argument, found := strings.Cut(b.Do, ":"); found {
			does = command.Command{Verb: command.Verb(verb), Text: argument}
		}
		all = append(all, control{b.Label, does})
	}
	for _, link := range links {
		if strings.HasPrefix(link.Address, "/") {
			all = append(all, control{link.Label, command.Command{Verb: followLink, Text: link.Address}})
		} else if link.Address != "" {
			all = append(all, control{link.Label, says(link.Address)})
		}
	}
	return all
}

func (v *reviewRequest) emptyBoardAddress() string {
	empty := state{cursor: study.Line{Record: record.Record{Game: v.emptyGame()}}.Cursor(), look: v.look}
	empty.level, empty.tool, empty.room = v.level, playTool, v.room
	return empty.address()
}

func (v *reviewRequest) emptyGame() hexgame.Game {
	game, _ := hexgame.New(v.cursor.Tree.Rules) // the tree has these rules already
	return game
}

// useControl does what only namedControl may ask for, since a form could name any address or answer.
func (v *reviewRequest) useControl(a table.Action, o *table.Outcome) error {
	switch {
	case !a.Typed:
		return errNotInReview
	case a.Verb == followLink:
		v.leavesFor = a.Text
	default:
		o.Answer = a.Text
	}
	return nil
}
