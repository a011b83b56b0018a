// Package table is the one flow for acting on a board:
//
//	parse → answer a question → check → confirm → apply → the computer's reply → save → fragments or 303
//
// A refusal at any step shows the board again, with a sentence. Each page
// supplies a [Board], which holds only what is its own.
package table

import (
	"errors"

	"hex/bot"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/words"
)

// A Board is one page's game, loaded for one request.
type Board interface {
	// Scene returns the game on show, and who is asking about it.
	Scene() command.Scene
	// Check refuses a stale action, and an unconfirmed one that Apply would refuse. It changes nothing.
	Check(Action) error
	// Apply carries out an action, and adds what it has to say to the outcome.
	// If it sets Outcome.Answer, nothing has changed. After an error nothing has either.
	Apply(Action, *Outcome) error
	// Save stores the changes, and says where they can be seen.
	Save() (Destination, error)
	// Show answers the request with the page or its fragments.
	Show(Outcome) error
}

// An Opponent is a Board on which the computer may play a side.
type Opponent interface {
	// AwaitsReply reports whether the computer should answer the move that was just applied.
	AwaitsReply() bool
	// Reply plays the computer's move, or refuses because it has none to play.
	Reply(*Outcome) error
}

// Act answers a post to a board. The refusals are the page's own, beside those of the rules.
func Act(r *web.Request, b Board, a Action, refusals web.Refusals) error {
	o := a.newOutcome()
	err := perform(b, a, &o)
	if errors.Is(err, hexgame.ErrOccupied) && b.Scene().Game.CanSwap() && a.Cell == b.Scene().Game.LastStone() {
		// One press on the first stone offers the swap, and another takes it.
		a.Verb, a.Unconfirmed = command.Swap, a.selected != a.Cell
		o = a.newOutcome()
		err = perform(b, a, &o)
	}
	switch {
	case err != nil:
		if o, err = a.refusal(err, b.Scene(), refusals); err != nil {
			return err
		}
		return b.Show(o)
	case a.Unconfirmed && !r.FromScript: // by a 303, so that Back from the answer finds a page
		return r.SeeOther(r.HTTP().URL.RequestURI(), o.Flash)
	case o.Answer != "", o.Question != "":
		return b.Show(o)
	}
	to, err := b.Save()
	if err != nil {
		return err
	}
	return to.send(r, b, o)
}

func perform(b Board, a Action, o *Outcome) error {
	switch {
	case a.unreadable != nil:
		return a.unreadable
	case a.IsQuestion():
		return a.answer(b.Scene(), o)
	}
	if err := b.Check(a); err != nil {
		return err
	}
	if a.Unconfirmed {
		a.askToConfirm(b.Scene(), o)
		return nil
	}

	computer, playsComputer := b.(Opponent)
	if playsComputer && a.Verb == command.Computer {
		o.Sound, o.OnlyReply = moveSound, a.fromScript
		return computer.Reply(o)
	}
	if err := b.Apply(a, o); err != nil || !a.IsMove() {
		return err
	}
	o.Sound = moveSound
	// The script shows a person's move first, and asks for the reply itself.
	if !playsComputer || a.fromScript || !computer.AwaitsReply() {
		return nil
	}
	err := computer.Reply(o)
	if errors.Is(err, bot.ErrBusy) {
		o.Note = b.Scene().Say.Text(words.ComputerBusy) // the person's move still stands
		return nil
	}
	return err
}
