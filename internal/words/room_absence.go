package words

import (
	"time"

	"hex/hexgame"
)

// What a player can do about an opponent who has left.
const (
	Claim          Message = "room.claim"
	CancelGame     Message = "room.cancelGame"
	TimeToComeBack Message = "room.timeToComeBack"
	NotAbsent      Message = "room.notAbsent"
	TooEarlyToWin  Message = "room.tooEarlyToWin"
)

// LeftOutOfTurn reports an opponent who has left while the listener is to move.
func (v Voice) LeftOutOfTurn(s hexgame.Side) string {
	return v.fill("room.leftOutOfTurn", "name", v.nameOf(s))
}

// Left reports an opponent who has left, and how long the wait for them still is.
func (v Voice) Left(s hexgame.Side, wait time.Duration) string {
	return v.fill("room.left", "name", v.nameOf(s), "time", v.duration(wait))
}

// StayedAway reports that the wait for an opponent is over.
func (v Voice) StayedAway(s hexgame.Side) string {
	return v.fill("room.stayedAway", "name", v.nameOf(s))
}

// CameBack reports that an opponent who had left is connected again.
func (v Voice) CameBack(s hexgame.Side) string { return v.fill("room.cameBack", "name", v.nameOf(s)) }

// Abandoned goes before the result of a game that was claimed.
func (v Voice) Abandoned(s hexgame.Side) string { return v.fillSide("room.abandoned", s) }

// CancelledForAbsence reports a game that was cancelled because a side had left.
func (v Voice) CancelledForAbsence(s hexgame.Side) string {
	return v.fillSide("room.cancelledForAbsence", s)
}
