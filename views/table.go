package views

import (
	"time"

	"github.com/a-h/templ"

	"hex/hexgame"
	"hex/internal/words"
)

// A Table is the part of a page at which a game is played or shown.
type Table struct {
	Say     words.Voice
	Game    hexgame.Game
	Heading string
	Form    Form
	Status  Status
	// Standing is the state of the game, which the script says when a lost connection is back.
	Standing string
	Seats    []Seat
	Board    BoardOptions
	// Confirm is "auto" if the script should ask for moves to be confirmed on small touch boards.
	Confirm string
	// Smaller offers boards for screens too narrow for this one.
	Smaller []SmallerBoard
	// Prompt is whatever awaits an answer, and stays in view.
	Prompt Prompt
	// Actions are the buttons beside the board. Leave has the ways to give up, which are kept apart from them.
	Actions []Button
	Leave   Prompt
	// Typed is text to put back in the typing box, and FocusBox gives that box the focus.
	Typed    string
	FocusBox bool

	// shown is set by the pages that can be sent as changes.
	shown Shown
	// settings follow the seats, and next follows the board. Only the game page has them.
	settings, next templ.Component
	// phrases follow the actions. Only a room has them.
	phrases templ.Component
}

func (t *Table) board() *board { return newBoard(t.Say, t.Game, t.Board) }

// A Form says where actions go, and which state of which game they are made against.
type Form struct {
	Action, Game, Revision string
	// Selected is the cell, and Asked the action, that awaits confirmation.
	Selected, Asked string
	// Offer names the opponent's offer that awaits an answer.
	Offer string
}

// A Seat shows who plays a side.
type Seat struct {
	Side       hexgame.Side
	Name, Goal string
	// Detail is the computer's level and the board, or a handicap. It is the same for a whole game.
	Detail string
	// Badge says that this seat is to move, is thinking or has won.
	Badge    string
	Active   bool
	Thinking bool
	Clock    *Clock
	// Presence says whether an online player is connected.
	Presence string
	Away     bool
	// Says is a set phrase that an online player has just said.
	Says string
}

func (s Seat) class() string {
	class := "seat seat-" + s.Side.String()
	if s.Active {
		class += " active"
	}
	if s.Thinking {
		class += " thinking"
	}
	return class
}

// A Clock is a seat's time left.
type Clock struct {
	Text string
	// Milliseconds is what the script counts down from, or 0 if Text stands still.
	Milliseconds int64
	// Warning is said once, when Milliseconds falls to WarnAt.
	Warning string
	WarnAt  int64
}

// A Prompt is a line of text with its answers.
type Prompt struct {
	Text    string
	Buttons []Button
	Links   []Link
	// Countdown, if set, follows the text.
	Countdown *Countdown
	// Optional prompts await no answer, and so cover nothing.
	Optional bool
}

// A Countdown is a wait, which the script counts down.
type Countdown struct {
	Text string
	Left time.Duration
	// End tells one wait from another.
	End time.Time
}

func (p Prompt) class() string {
	switch {
	case p.Optional:
		return "buttons optional"
	case p.Text == "":
		return "buttons"
	}
	return "buttons worded"
}

// A Button submits the field "do".
type Button struct {
	Label, Do         string
	Primary, Disabled bool
	Focus             bool
	// Automatic buttons are pressed by the script, and seen only without it.
	Automatic bool
	// Icon names one in public/css/icons.css. The common values of Do have one without it.
	Icon string
}

func (b Button) icon() string {
	if b.Icon != "" {
		return b.Icon
	}
	switch b.Do {
	case "new", "undo", "hint", "swap":
		return b.Do
	case "takeback":
		return "undo"
	case "rematch":
		return "again"
	case "resign":
		return "flag"
	}
	return ""
}

func (b Button) class() string {
	switch {
	case b.Automatic:
		return "button primary without-script"
	case b.Primary:
		return "button primary"
	}
	return "button"
}

// A Link is an address that is shown as a button.
type Link struct {
	Label, Address string
	// WithoutScript hides the link where the script does its job.
	WithoutScript bool
	Primary       bool
	// Icon names one in public/css/icons.css.
	Icon string
}

// A SmallerBoard is the same settings on a board of another size.
type SmallerBoard struct {
	Size    int
	Address string
}
