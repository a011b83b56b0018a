// Package learn holds the lessons and the puzzles, the computer that answers
// in them, and a learner's progress.
//
// A step of a lesson, a puzzle and a mistake are each an [Exercise]: a position that the
// learner, who is to move, wins with best play. An [Attempt] at one is a value
// made of moves alone, so the server stores none. A move is called losing only
// where the solver has proved it.
package learn

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"

	"hex/hexgame"
)

// An ID names an exercise by its position, not by its place in a list. So
// progress stays with the right one however the lists change.
type ID uint32

// idOf must never change, since cookies and bookmarks hold its results.
func idOf(pos hexgame.Position) ID {
	data := []byte{byte(pos.Size()), byte(pos.Turn()), 0}
	if pos.CanSwap() {
		data[2] = 1
	}
	for c := range hexgame.Cells(pos.Size()) {
		data = append(data, byte(pos.At(c)))
	}
	sum := sha256.Sum256(data)
	return ID(binary.BigEndian.Uint32(sum[:]))
}

func (id ID) String() string { return fmt.Sprintf("%08x", uint32(id)) }

// An Exercise is a position to win.
type Exercise struct {
	ID    ID
	Start hexgame.Game
	// line is what a lesson teaches, and playing all of it solves the step.
	line []turn
	// key is a first move that is proved to win. In a puzzle it is the only one.
	key hexgame.Move
	// played is the losing move of a [Mistake].
	played hexgame.Move
}

// knownToLose reports whether a first move was proved in advance to lose.
func (e *Exercise) knownToLose(m hexgame.Move) bool {
	if e.played != (hexgame.Move{}) {
		return m == e.played
	}
	return e.key != hexgame.Move{} && m != e.key
}

// A turn is a learner's move in a lesson's line, and the computer's reply.
type turn struct {
	answers []hexgame.Move // more than one only in the last turn
	reply   hexgame.Move   // none in the last turn
	traps   []trap
}

// A trap is a tempting move that loses, and the reply that shows why.
type trap struct{ move, reply hexgame.Move }

// Learner returns the side that the learner plays.
func (e *Exercise) Learner() hexgame.Side { return e.Start.Turn() }
