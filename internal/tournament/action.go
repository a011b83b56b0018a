package tournament

import (
	"math/rand/v2"
	"reflect"
	"time"

	"hex/internal/player"
	"hex/internal/room"
)

// A Kind is what an action does.
type Kind string

// The kinds, with the fields of [Action] that each reads. Their values suit a form's "do" field.
const (
	// For anybody.
	Join      Kind = "join"       // Name; also late
	TakePlace Kind = "take-place" // Secret, an entrant's code: that entrant moves to this device
	Organise  Kind = "organise"   // Secret, of the organiser's link: this device manages too

	// For an entrant about themself, with Entrant 0 or their own, and for the organiser about anybody.
	Withdraw  Kind = "withdraw"   // Entrant; forfeits a game in progress; before the start, leaves the list
	Return    Kind = "return"     // Entrant; is paired again from the next round
	IssueCode Kind = "issue-code" // Entrant; see [Tournament.CodeFor]
	// OneScreen plays both sides of Round and Board on this device, and keeps any moves made.
	// A player may if their opponent has no device. The organiser always may, and can name Entrant's device instead.
	OneScreen Kind = "one-screen"

	// For the organiser.
	Add    Kind = "add"    // Name, Grade, and as Entrant the page's LastEntrant; somebody with no device
	Edit   Kind = "edit"   // Entrant, Name, Grade; a grade counts from the next round
	Remove Kind = "remove" // Entrant; one who was paired is withdrawn, and cannot return by themself

	NextRound Kind = "next-round" // Round, the number of the one to start; 1 starts the tournament; ends a pause
	SetResult Kind = "set-result" // Round, Board, Version, Result; in any round; stops a game in progress
	Replay    Kind = "replay"     // Round, Board, Version; in the latest round only

	Pause     Kind = "pause"
	Resume    Kind = "resume"
	Lock      Kind = "lock"
	Unlock    Kind = "unlock"
	Configure Kind = "configure"  // Title, Rounds, Auto and Handicaps of Settings; more Rounds reopen a finished Swiss
	End       Kind = "end"        // games in progress become NotPlayed
	Reopen    Kind = "reopen"     // undoes End; the games that it stopped can be replayed
	RenewLink Kind = "renew-link" // the organiser's link, other devices and unused codes stop working
)

// An Action is something that a visitor asks for. One that has been done already changes nothing, and is no error.
type Action struct {
	Kind         Kind
	Entrant      EntrantID
	Name         string
	Grade        int
	Round, Board int
	Version      int // of the game, as the page showed it
	Result       Result
	Secret       string
	Settings     Settings
}

// Act returns the tournament after p does a.
func (t Tournament) Act(p player.ID, a Action, now time.Time, random rand.Source) (Tournament, error) {
	if p == "" {
		return t, room.ErrNoPlayer
	}
	return t.changed(now, func(next *Tournament) error { return next.apply(p, a, random) })
}

// changed returns what change makes of a copy of t, with a new revision unless it is the same.
func (t Tournament) changed(now time.Time, change func(*Tournament) error) (Tournament, error) {
	next := t.clone()
	if err := change(&next); err != nil {
		return t, err
	}
	next.advance(now)
	if len(next.Retired) == 0 {
		next.Retired = nil // as it comes back from the store
	}
	if reflect.DeepEqual(next, t) {
		return t, nil
	}
	next.Revision, next.Updated = t.Revision+1, now
	return next, nil
}

func (t *Tournament) apply(p player.ID, a Action, random rand.Source) error {
	switch a.Kind {
	case Join:
		return t.join(p, a.Name)
	case TakePlace:
		return t.takePlace(p, a.Secret, random)
	case Organise:
		return t.organise(p, a.Secret)
	case Withdraw, Return, IssueCode:
		return t.applyToSelf(p, a, random)
	case OneScreen:
		if g := t.game(a.Round, a.Board); g != nil {
			return t.playOnOneScreen(g, p, a, random)
		}
		return ErrStale
	}
	if !t.IsOrganiser(p) {
		return ErrNotOrganiser
	}
	return t.manage(p, a, random)
}

func (t *Tournament) applyToSelf(p player.ID, a Action, random rand.Source) error {
	me, _ := t.EntrantOf(p)
	if a.Entrant == 0 {
		a.Entrant = me.ID
	}
	e, organiser := t.entrant(a.Entrant), t.IsOrganiser(p)
	switch {
	case e == nil && a.Kind == Withdraw:
		return nil // has left already
	case e == nil:
		return ErrStale
	case !organiser && (e.ID != me.ID || e.Removed && a.Kind == Return):
		return ErrNotOrganiser
	case a.Kind == IssueCode:
		t.issueCode(e, p, random)
	case t.EndedEarly, t.State == Finished && a.Kind == Withdraw && !e.Withdrawn:
		return ErrOver
	case t.State == Finished && e.Withdrawn && a.Kind == Return && !organiser:
		return ErrOver // it could reopen a round robin
	case a.Kind == Return:
		e.Withdrawn, e.Removed = false, false
	case t.State == Open && e.ID == me.ID:
		t.remove(e)
	default:
		t.withdraw(e)
	}
	return nil
}

func (t *Tournament) manage(p player.ID, a Action, random rand.Source) error {
	switch a.Kind {
	case Add:
		return t.add(a)
	case Edit:
		return t.edit(a, random)
	case Remove:
		if e := t.entrant(a.Entrant); e != nil {
			t.remove(e)
		}
	case NextRound:
		return t.startRound(a.Round, random)
	case SetResult, Replay:
		g := t.game(a.Round, a.Board)
		if g == nil {
			return ErrStale
		}
		if a.Kind == Replay {
			return t.replay(g, a, random)
		}
		return t.setResult(g, a)
	case Pause, Resume:
		t.Paused = a.Kind == Pause
	case Lock, Unlock:
		t.Locked = a.Kind == Lock
	case Configure:
		return t.configure(a.Settings)
	case End:
		t.end()
	case Reopen:
		t.EndedEarly = false
	case RenewLink:
		t.renewLink(p, random)
	default:
		return ErrStale
	}
	return nil
}

func (t *Tournament) edit(a Action, random rand.Source) error {
	e := t.entrant(a.Entrant)
	switch {
	case e == nil:
		return ErrStale
	case a.Grade < 0 || a.Grade > MaxGrade:
		return ErrGrade
	}
	e.Grade = a.Grade
	return t.rename(e, a.Name, random)
}

func (t *Tournament) configure(wanted Settings) error {
	wanted.Format, wanted.Rules, wanted.Clock = t.Settings.Format, t.Settings.Rules, t.Settings.Clock
	wanted, err := wanted.cleaned()
	if err == nil && wanted.Rounds != 0 && wanted.Rounds < len(t.Rounds) {
		return ErrRounds
	}
	t.Settings = wanted
	return err
}
