package learn

import (
	"errors"
	"slices"

	"hex/hexgame"
)

// Refusals, beside those of the rules.
var (
	ErrNotYourTurn = errors.New("the computer is to move")
	ErrYourTurn    = errors.New("the learner is to move")
	ErrSolved      = errors.New("the exercise has just been solved")
	ErrSlip        = errors.New("that cannot be the move that lost")
)

// An Attempt is an exercise and the moves played in it.
type Attempt struct {
	*Exercise
	Game hexgame.Game
	// Slip is the move, counted from 1 at the start of the exercise, that was
	// first proved to lose. It is 0 if none was.
	Slip int
	// OtherWin says that the first move is not the exercise's own answer, and that the coach proved it to win too.
	OtherWin bool
}

// Begin returns the attempt in which nothing has been played.
func (e *Exercise) Begin() Attempt { return Attempt{Exercise: e, Game: e.Start} }

// Resume replays an attempt from its [Attempt.Moves] and its slip.
func (e *Exercise) Resume(moves []hexgame.Move, slip int) (Attempt, error) {
	a := e.Begin()
	for _, m := range moves {
		var err error
		if a, err = a.advance(m); err != nil {
			return e.Begin(), err
		}
	}
	if slip == 0 || slip == a.Slip {
		return a, nil
	}
	if a.Slip != 0 || !a.byLearner(slip) || slip <= a.Followed() || moves[slip-1] == e.key {
		return e.Begin(), ErrSlip
	}
	a.Slip = slip
	return a, nil
}

// FirstMoveWins reports whether the learner's first move in a puzzle or a mistake is proved to win.
func (a Attempt) FirstMoveWins() bool {
	return a.Played() > 0 && a.Slip != 1 && (a.OtherWin || a.Moves()[0] == a.key)
}

// Moves returns the moves since the start of the exercise.
func (a Attempt) Moves() []hexgame.Move { return a.Game.Moves()[a.Start.Ply():] }

// Played counts the moves since the start of the exercise.
func (a Attempt) Played() int { return a.Game.Ply() - a.Start.Ply() }

// byLearner reports whether there is a move of that number, counted as Slip is, and the learner made it.
func (a Attempt) byLearner(move int) bool {
	return move > 0 && a.Game.Mover(a.Start.Ply()+move) == a.Learner()
}

// ComputerToMove reports whether the learner's move awaits its reply.
func (a Attempt) ComputerToMove() bool { return a.Game.Turn() == a.Learner().Other() }

// Play returns the attempt after a move of the learner's.
func (a Attempt) Play(m hexgame.Move) (Attempt, error) {
	switch {
	case a.ComputerToMove() && a.JustSolved():
		return a, ErrSolved
	case a.ComputerToMove():
		return a, ErrNotYourTurn
	}
	return a.advance(m)
}

// advance plays for either side, and notes the slips that were proved in advance.
func (a Attempt) advance(m hexgame.Move) (Attempt, error) {
	if m.IsPass() {
		return a, hexgame.ErrNotation // a lesson's line and a puzzle's proof know only stones and the swap
	}
	var err error
	if a.Game, err = a.Game.Play(m); err != nil {
		return a, err
	}
	_, _, trapped := a.Trap()
	if a.Slip == 0 && (trapped || a.Played() == 1 && a.knownToLose(m)) {
		a.Slip = a.Played()
	}
	return a, nil
}

// Undo takes back the learner's last move, and any reply to it.
func (a Attempt) Undo() (Attempt, error) {
	if a.Played() == 0 {
		return a, hexgame.ErrNoMoves
	}
	return a.at(a.Game.LastPlyBy(a.Learner()) - 1 - a.Start.Ply()), nil
}

// Retry goes back to just before the slip, or without one to the start.
func (a Attempt) Retry() Attempt { return a.at(max(a.Slip-1, 0)) }

func (a Attempt) at(played int) Attempt {
	a.Game = a.Game.At(a.Start.Ply() + played)
	if played < a.Slip {
		a.Slip = 0
	}
	a.OtherWin = a.OtherWin && played > 0
	return a
}

// Followed counts the moves that keep to a lesson's line.
func (a Attempt) Followed() int {
	for i, m := range a.Moves() {
		if i/2 >= len(a.line) {
			return i
		}
		turn := a.line[i/2]
		expected := []hexgame.Move{turn.reply}
		if a.byLearner(i + 1) {
			expected = turn.answers
		}
		if !slices.Contains(expected, m) {
			return i
		}
	}
	return a.Played()
}

// OnLine reports whether this is a lesson, and every move has kept to its line.
func (a Attempt) OnLine() bool { return len(a.line) > 0 && a.Followed() == a.Played() }

// Trap says in which turn of the line the learner fell into a trap, and into which of its traps.
func (a Attempt) Trap() (turn, which int, ok bool) {
	followed := a.Followed()
	turn = followed / 2 // a turn is a move and its reply
	if !a.byLearner(followed+1) || turn >= len(a.line) {
		return 0, 0, false
	}
	which = slices.IndexFunc(a.line[turn].traps, func(t trap) bool { return t.move == a.Moves()[followed] })
	return turn, which, which >= 0
}

// Solved reports whether the learner has played a lesson's whole line or, away
// from any line, has made a connection that cannot be cut.
func (a Attempt) Solved() bool { return a.solvedAt() > 0 }

// JustSolved reports whether the last move did that. The computer then waits to be asked to play on.
func (a Attempt) JustSolved() bool { return a.Played() > 0 && a.solvedAt() == a.Played() }

func (a Attempt) solvedAt() int {
	followed := a.Followed()
	if followed == 2*len(a.line)-1 {
		return followed
	}
	for played := followed; played <= a.Played(); played++ {
		if !a.byLearner(played) {
			continue
		}
		if played == a.Slip {
			return 0
		}
		if _, ok := Bridged(a.at(played).Game.Position(), a.Learner()); ok && played > followed {
			return played
		}
	}
	return 0
}
