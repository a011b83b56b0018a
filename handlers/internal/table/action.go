package table

import (
	"cmp"
	"strconv"
	"strings"

	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/words"
)

// An Action is what a post to a board asks for, by cell, button or typed text.
// The form's fields are public interface: see docs/server.md.
type Action struct {
	command.Command
	// Game and Revision are those that the page showed. Revision is -1 if the form had none.
	Game     string
	Revision int64
	// Offer names the opponent's offer that the page showed, if any.
	Offer string
	// Typed says that the action came from the box for typing.
	Typed bool
	// Unconfirmed says that the player is to be asked first.
	Unconfirmed bool

	unreadable    error
	text          string
	button        string       // the value of the button that was pressed
	focused       hexgame.Cell // only the script sends it
	selected      hexgame.Cell // the cell that awaited confirmation
	askedToResign bool
	fromScript    bool
}

// ReadAction reads the posted form. If it makes no sense, [Act] will refuse the action.
func ReadAction(r *web.Request, say words.Voice, page command.Page) Action {
	a := Action{
		Game:          r.Field("game"),
		Offer:         r.Field("offer"),
		text:          strings.ToValidUTF8(r.Field("text"), "?"),
		button:        cmp.Or(r.Field("go"), r.Field("do")),
		askedToResign: r.Field("asked") == string(command.Resign),
		fromScript:    r.FromScript,
	}
	// Either may be absent, and is zero then.
	a.focused, _ = hexgame.ParseCell(r.Field("at"))
	a.selected, _ = hexgame.ParseCell(r.Field("selected"))
	var err error
	if a.Revision, err = strconv.ParseInt(r.Field("revision"), 10, 64); err != nil {
		a.Revision = -1
	}

	switch cell := r.Field("cell"); {
	case cell != "":
		a.Command, a.unreadable = command.Parse(cell, say, page)
		confirms := r.Preferences.Confirm() == "on" || r.Field("confirm") == "on"
		a.Unconfirmed = confirms && a.Verb == command.Place && a.Cell != a.selected
	case a.button != "":
		a.Command = command.Pressed(a.button)
	default:
		a.Command, a.unreadable = command.Parse(a.text, say, page)
		a.Typed = true
	}
	if a.Verb == command.Yes || a.Verb == command.No {
		a.Verb, a.unreadable = a.meaningOfYesOrNo()
	}
	a.Unconfirmed = a.Unconfirmed || a.Verb == command.Resign
	return a
}

// Pressed returns the action of a form that has no button to send.
func Pressed(r *web.Request, verb command.Verb) Action {
	return Action{Command: command.Command{Verb: verb}, Revision: -1, fromScript: r.FromScript}
}

// meaningOfYesOrNo answers the question that the page had asked, and otherwise an offer.
func (a Action) meaningOfYesOrNo() (command.Verb, error) {
	switch yes := a.Verb == command.Yes; {
	case a.askedToResign && a.Offer != "":
		return "", errTwoQuestions
	case a.askedToResign && yes:
		return command.ResignNow, nil
	case a.askedToResign:
		return command.Cancel, nil
	case yes:
		return command.Accept, nil
	}
	return command.Decline, nil
}

// IsMove reports whether the action is a stone or the swap.
func (a Action) IsMove() bool { return a.Verb == command.Place || a.Verb == command.Swap }

// Move returns that move.
func (a Action) Move() hexgame.Move {
	if a.Verb == command.Swap {
		return hexgame.Swap()
	}
	return hexgame.Place(a.Cell)
}

// MayChange reports whether the action can get as far as [Board.Apply].
func (a Action) MayChange() bool { return a.unreadable == nil && !a.IsQuestion() && !a.Unconfirmed }
