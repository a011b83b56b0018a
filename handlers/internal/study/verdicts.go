package study

import (
	"cmp"

	"hex/bot"
	"hex/handlers/internal/table"
	"hex/hexgame"
	"hex/internal/review"
	"hex/internal/words"
)

func chances(say words.Voice, side hexgame.Side, verdict review.Verdict) string {
	return say.Chances(side, verdict.ChanceOf(side), verdict.Winner)
}

// better says what should have been played.
func better(a review.Analysis, miss review.Miss, say words.Voice) string {
	wins := a.Verdicts[miss.Ply-1].Winner == a.Game.Mover(miss.Ply)
	return say.Better(table.Advice(a.Game.At(miss.Ply-1), miss.Better, wins))
}

func fallOf(a review.Analysis, miss review.Miss) words.Fall {
	mover := a.Game.Mover(miss.Ply)
	return words.Fall{
		Ply: miss.Ply, Played: miss.Played, Mover: mover, Before: miss.Before, After: miss.After,
		HadWin: a.Verdicts[miss.Ply-1].Winner == mover, Loses: a.Verdicts[miss.Ply].Winner == mover.Other(),
	}
}

// nextMiss returns the game's next move, if it was a miss and the visitor may play another in its place.
func (v *reviewRequest) nextMiss(a review.Analysis) (review.Miss, bool) {
	if v.ply() < 0 || v.computerToMove() {
		return review.Miss{}, false
	}
	return a.MissAt(v.ply() + 1)
}

// remark gives the analysis of the move on the board. Its chances are those of the side that it speaks of.
func (v *reviewRequest) remark(a review.Analysis) string {
	say, ply := v.voice(), v.ply()
	switch {
	case a.Verdicts == nil || ply < 0:
		return ""
	case v.isRetrying():
		return v.retryRemark(a)
	}
	var opening, standing, mistake, ahead string
	pos, side := v.cursor.Line().Position(), cmp.Or(say.You, a.Game.Mover(ply), a.Game.Start().Turn())
	if o, _ := bot.OpeningOf(pos); pos.CanSwap() {
		opening = say.OpeningStands(o.Cell, table.Standing(o))
	}
	if miss, missed := a.MissAt(ply); missed && v.computer == hexgame.Nobody {
		side, mistake = a.Game.Mover(ply), better(a, miss, say)
	}
	if !v.cursor.Shown().Over() && !v.engineOn { // whose own search would give another figure
		standing = chances(say, side, a.Verdicts[ply])
	}
	if next, missed := v.nextMiss(a); missed {
		ahead = v.analysisVoice().MissAhead(a.Game.Mover(next.Ply), next.Played, next.Better)
	}
	return say.Join(opening, standing, mistake, ahead)
}

// summary sums up a game, and returns the miss that it names, if any.
func summary(a review.Analysis, say words.Voice) (string, review.Miss) {
	if turn, found := a.TurningPoint(); found {
		return say.Join(say.TurningPoint(fallOf(a, turn)), better(a, turn, say)), turn
	}
	loser, last := a.Loser(), a.Last()
	var finish string
	switch {
	case a.Finish() == review.Behind:
		finish = say.Text(words.NoTurningPoint)
	case !a.Game.Over():
		finish = say.Text(words.StillOpen)
	case last.Winner == loser:
		finish = say.EndedWithWin(loser)
	case a.Finish() == review.Open:
		finish = say.EndedOpen(loser, last.ChanceOf(loser))
	default:
		finish = say.EndedAhead(loser, last.ChanceOf(loser))
	}
	if worst, found := a.WorstMiss(loser); found {
		return say.Join(finish, say.CostliestMove(fallOf(a, worst)), better(a, worst, say)), worst
	}
	return say.Join(finish, say.NoMistake(loser)), review.Miss{}
}
