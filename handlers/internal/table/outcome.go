package table

import (
	"cmp"
	"net/http"

	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/views"
)

const (
	moveSound  = "move"
	errorSound = "error"
)

// An Outcome is what a board shows of the request that led to it.
type Outcome struct {
	// Flash is the part that outlasts a 303.
	web.Flash
	Status int
	// Answer, if set, takes the place of the usual status, as nothing has changed.
	Answer string
	Sound  string
	// OnlyReply leaves the person's move out of the status, because the script has said it already.
	OnlyReply bool

	// statusInTitle is for an action without script: a screen reader reads the title of each new page.
	statusInTitle bool
	besideBox     bool   // shows the answer by the box for typing too
	retype        string // is put back in the box
	// twoQuestions says that the question of resigning is not the latest news, so that "yes" could mean an offer.
	twoQuestions bool
}

// Arrival returns the outcome of a GET, which may follow a 303.
func Arrival(r *web.Request) Outcome {
	flash, found := r.TakeFlash()
	return Outcome{Flash: flash, Status: http.StatusOK, statusInTitle: found && !r.FromScript}
}

// newOutcome returns that of an action which went well. With the script the
// focus stays where it is; without, the new page must put it back.
func (a Action) newOutcome() Outcome {
	o := Outcome{Status: http.StatusOK, statusInTitle: !a.fromScript}
	switch {
	case a.fromScript:
	case a.Typed:
		o.Focus.Box = true
	default:
		o.Focus = web.Focus{Cell: a.Cell, Button: a.button}
	}
	return o
}

// AddTo shows the outcome on a table whose status is the usual one.
func (o Outcome) AddTo(t *views.Table) {
	t.Status.Text = t.Say.Join(o.Note, t.Status.Text)
	if text := cmp.Or(o.Answer, o.Question); text != "" {
		t.Status = views.Status{Text: text, Answer: o.besideBox}
	}
	t.Status.Sound = cmp.Or(o.Sound, t.Status.Sound)
	t.Typed = o.retype
	switch {
	case o.Selected != hexgame.Cell{}:
		selectCell(t, o.Selected)
	case o.Question != "":
		askToResign(t, o.Question)
		if !o.twoQuestions {
			t.Form.Offer = "" // the newer question is the one that "yes" answers
		}
	}
	o.placeFocus(t)
}

func (o Outcome) placeFocus(t *views.Table) {
	t.Board.Focus, t.FocusBox = o.Focus.Cell, o.Focus.Box
	for _, buttons := range [][]views.Button{t.Actions, t.Prompt.Buttons, t.Leave.Buttons} {
		for i, b := range buttons {
			if b.Do == o.Focus.Button && !b.Disabled {
				buttons[i].Focus = true
				return
			}
		}
	}
	if o.Focus.Button != "" { // it has gone, and the focus must not fall to the top
		t.Board.Focus = cmp.Or(t.Game.LastPlaced(), hexgame.Cell{Letter: 1, Number: 1})
	}
}

// TakeFocus reports whether a button outside the table has the focus. Call it before AddTo.
func (o *Outcome) TakeFocus(button string) bool {
	if o.Focus.Button != button {
		return false
	}
	o.Focus = web.Focus{}
	return true
}

// Title returns the page's title: its headline, or else the table's status.
func (o Outcome) Title(headline string, t views.Table) string {
	if o.statusInTitle {
		return t.Status.Text
	}
	return headline
}
