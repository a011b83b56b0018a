// Package solo is the game that lives in a browser's cookies: against the
// computer, or between two people on one screen.
//
// A [Table] is a value, and every change to it raises its revision. Whatever
// is decoded is replayed through the rules, so a Table always holds a legal game.
package solo

import (
	"cmp"
	"errors"
	"slices"

	"hex/hexgame"
)

// Refusals, beside those of the rules.
var (
	ErrStale       = errors.New("action was made against another revision")
	ErrNotYourTurn = errors.New("it is the other seat's turn")
	ErrNotBegun    = errors.New("game has not begun")
	ErrNoHints     = errors.New("hints are for games against the computer")
)

// A Table is a game and who plays it.
type Table struct {
	Settings Settings
	ID       uint64
	Revision uint64
	Game     hexgame.Game
	// UsedUndo and UsedHint keep a game against the computer out of the scores.
	UsedUndo, UsedHint bool
	// Hint is the move suggested for this position, if any.
	Hint Hint
	// TakenBack holds the moves that Undo removed, until the next change.
	TakenBack []hexgame.Move
	// ProvedFrom is the number of the move since which the computer has proved that it wins, or 0.
	ProvedFrom int
	// Replaced is the game in progress that Restart cleared away, kept for the first few moves of this one.
	Replaced *Table
}

// replacedPlies is for how many moves, after any handicap, a replaced game is kept: enough for a stray tap
// after the slip, and too few for a cookie to hold two long games.
const replacedPlies = 4

// A Hint is a suggested move, and whether the position is proved won or lost.
type Hint struct {
	Move        hexgame.Move
	Wins, Loses bool
}

// New returns an empty table.
func New(settings Settings, id uint64) (Table, error) {
	game, err := hexgame.New(settings.Rules)
	return Table{Settings: settings, ID: id, Game: game}, err
}

// Check returns ErrStale unless an action was made against this very state.
func (t Table) Check(id, revision uint64) error {
	if id != t.ID || revision != t.Revision {
		return ErrStale
	}
	return nil
}

// ComputerToMove reports whether the table waits for the computer.
func (t Table) ComputerToMove() bool {
	return !t.Game.Over() && t.Game.Turn() == t.Settings.Computer()
}

// Play makes a person's move.
func (t Table) Play(m hexgame.Move) (Table, error) {
	if t.ComputerToMove() {
		return t, ErrNotYourTurn
	}
	return t.with(t.Game.PlayWithHandicap(m, t.Settings.Handicap))
}

// Reply makes the computer's move, which it may have proved to win.
func (t Table) Reply(m hexgame.Move, proved bool) (Table, error) {
	if !t.ComputerToMove() {
		return t, ErrNotYourTurn
	}
	next, err := t.with(t.Game.PlayWithHandicap(m, t.Settings.Handicap))
	if err != nil {
		return t, err
	}
	if next.ProvedFrom = 0; proved {
		next.ProvedFrom = cmp.Or(t.ProvedFrom, next.Game.Ply())
	}
	return next, nil
}

// lastOwnPly returns the number of the latest move that a person chose, or 0. Nobody chooses a handicap's passes.
func (t Table) lastOwnPly() int {
	for ply := t.Game.Ply(); ply > 0; ply-- {
		mover := t.Game.Mover(ply)
		passed := mover == hexgame.Second && ply <= 2*t.Settings.Handicap
		if !passed && mover != t.Settings.Computer() {
			return ply
		}
	}
	return 0
}

func withoutPasses(moves []hexgame.Move) []hexgame.Move {
	return slices.DeleteFunc(moves, hexgame.Move.IsPass)
}

// Begun reports whether a person has moved.
func (t Table) Begun() bool { return t.lastOwnPly() > 0 }

// InProgress reports whether the game has begun and is not over, which is when
// it can be undone or resigned.
func (t Table) InProgress() bool { return t.Begun() && !t.Game.Over() }

// CanRestore reports whether Undo would bring back the game that this one replaced.
func (t Table) CanRestore() bool { return t.Replaced != nil && !t.Begun() }

// Undo takes back a person's latest move and the computer's reply to it, or else the Restart.
func (t Table) Undo() (Table, error) {
	switch {
	case t.CanRestore():
		restored := *t.Replaced
		restored.Settings, restored.Revision = t.Settings, t.Revision+1
		return restored, nil
	case t.Game.Over():
		return t, hexgame.ErrGameOver
	case !t.Begun():
		return t, hexgame.ErrNoMoves
	}
	keep := t.lastOwnPly() - 1
	next, err := t.with(t.Game.At(keep), nil)
	next.UsedUndo, next.TakenBack = true, withoutPasses(t.Game.Moves()[keep:])
	return next, err
}

// CheckHint says why no hint can be given now, if none can.
func (t Table) CheckHint() error {
	switch {
	case t.Settings.TwoPlayers:
		return ErrNoHints
	case t.Game.Over():
		return hexgame.ErrGameOver
	case t.ComputerToMove():
		return ErrNotYourTurn
	}
	return nil
}

// HasHint reports whether a hint was given for this position.
func (t Table) HasHint() bool { return t.Hint != Hint{} }

// WithHint shows a hint until the next change.
func (t Table) WithHint(hint Hint) (Table, error) {
	_, err := t.Game.Play(hint.Move)
	if err = cmp.Or(t.CheckHint(), err); err != nil {
		return t, err
	}
	next, err := t.with(t.Game, nil)
	next.UsedHint, next.Hint = true, hint
	return next, err
}

// Resigner returns who would give up: the person, or of two people the one to move.
func (t Table) Resigner() hexgame.Side {
	return cmp.Or(t.Settings.Person(), t.Game.Position().Turn())
}

// Resign ends the game as a loss for the Resigner.
func (t Table) Resign() (Table, error) {
	if !t.Begun() {
		return t, ErrNotBegun
	}
	return t.with(t.Game.Resign(t.Resigner()))
}

// Restart clears the board for a game with a new id. Undo can bring a game in progress back.
func (t Table) Restart(id uint64) Table {
	next := Table{Settings: t.Settings, ID: id, Revision: t.Revision + 1, Game: t.Game.At(0)}
	switch {
	case t.Replaced != nil && t.Replaced.Game.Ply() >= t.Game.Ply(): // a second slip must not lose the longer game
		next.Replaced = t.Replaced
	case t.InProgress():
		t.Replaced, t.TakenBack = nil, nil
		next.Replaced = &t
	}
	return next
}

// Counts reports whether the game's result belongs in the scores.
func (t Table) Counts() bool {
	return t.Game.Over() && (t.Settings.TwoPlayers || !t.UsedUndo && !t.UsedHint)
}

func (t Table) with(game hexgame.Game, err error) (Table, error) {
	if err != nil {
		return t, err
	}
	t.Game, t.TakenBack, t.Hint = game, nil, Hint{}
	if t.ProvedFrom > game.Ply() {
		t.ProvedFrom = 0
	}
	if game.Ply() > 2*t.Settings.Handicap+replacedPlies {
		t.Replaced = nil
	}
	t.Revision++
	return t, nil
}
