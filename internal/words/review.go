package words

import (
	"strconv"

	"hex/hexgame"
)

// The page on which a game is reviewed.
const (
	Review         Message = "review.link"
	TryLines       Message = "review.tryLines"
	StepsHeading   Message = "review.stepsHeading"
	StepStart      Message = "review.stepStart"
	StepBack       Message = "review.stepBack"
	StepForward    Message = "review.stepForward"
	StepEnd        Message = "review.stepEnd"
	NumberStones   Message = "review.numberStones"
	NumbersShown   Message = "review.numbersShown"
	NumbersHidden  Message = "review.numbersHidden"
	BestMove       Message = "review.bestMove"
	BackToGame     Message = "review.backToGame"
	KeepLine       Message = "review.keepLine"
	PlayOnHeading  Message = "review.playOnHeading"
	PlayOn         Message = "review.playOn"
	PlayOnHint     Message = "review.playOnHint"
	ShareHeading   Message = "review.shareHeading"
	ExportSGF      Message = "review.exportSGF"
	ExportMoves    Message = "review.exportMoves"
	ExportPicture  Message = "review.exportPicture"
	ExportHexWorld Message = "review.exportHexWorld"
	ImportToReview Message = "review.importToReview"
	ImportAnother  Message = "review.importAnother"
	KeysStepping   Message = "review.keysStepping"
	StepKeysHint   Message = "review.stepKeysHint"

	AtStart     Message = "review.atStart"
	AtEnd       Message = "review.atEnd"
	NotInReview Message = "review.notInReview"
	NoSuchMove  Message = "review.noSuchMove"
	TryAMove    Message = "review.tryAMove"
	ReviewHelp  Message = "review.help"
)

// ComputerPlayer names a level in a game's record.
func (l *Language) ComputerPlayer(level string) string {
	return l.fill("review.computerPlayer", "level", l.Level(level))
}

// ReviewHeading names a game under review.
func (v Voice) ReviewHeading(size int) string {
	return v.fillBothSides("review.heading", hexgame.First, "size", v.Size(size))
}

// MoveOf says how far through a game the board is.
func (l *Language) MoveOf(ply, total int) string {
	if ply == 0 {
		return l.plural("review.movesToCome", total)
	}
	return l.fill("review.moveOf", "number", strconv.Itoa(ply), "total", strconv.Itoa(total))
}

// BadTriedMove is the notice for an address whose tried line cannot be played.
func (l *Language) BadTriedMove(n int) string {
	return l.fill("review.badTriedMove", "number", strconv.Itoa(n))
}

// MoveButton names a move in the list, and says if the analysis found a better one.
func (v Voice) MoveButton(ply int, m hexgame.Move, missed bool) string {
	if missed {
		return v.fill("review.missedMoveButton", "move", v.ListedMove(m), "number", strconv.Itoa(ply))
	}
	return v.fill("review.moveButton", "move", v.ListedMove(m), "number", strconv.Itoa(ply))
}
