package learn

import (
	"hex/handlers/internal/table"
	"hex/internal/describe"
	"hex/internal/learn"
	"hex/internal/words"
)

// status says what the last moves were, what they were worth, and what comes next.
func (e *exerciseRequest) status(o table.Outcome) string {
	a, game, say := e.attempt, e.attempt.Game, e.say
	switch {
	case a.Played() == 0 && e.followsComputersMove():
		return say.Join(say.Role(), say.Played(game), say.Next(game))
	case a.Played() == 0:
		return say.Join(say.Role(), say.Next(game))
	case a.JustSolved() && a.OnLine():
		return say.Join(say.Played(game), say.Text(words.ThatSolvesIt), e.comment(), e.lessonDone())
	case a.JustSolved() && !game.Over():
		gaps, _ := learn.Bridged(game.Position(), a.Learner())
		return say.Join(say.Played(game), say.Text(words.ThatSolvesIt), say.BridgedAcross(gaps), e.lessonDone())
	case a.ComputerToMove():
		return say.Played(game)
	case game.Winner() == a.Learner():
		return say.Join(say.Played(game), say.Result(game))
	}

	var own string
	if !o.OnlyReply && o.Note == "" { // after a note, such as that of an undo, the learner's move is not news
		own = say.Played(game.At(game.Ply() - 1))
	}
	if a.Slip == a.Played()-1 {
		return say.Join(own, e.refutation())
	}
	return say.Join(own, e.verdict(), table.Played(e.r, say, game), e.comment(), say.Next(game))
}

// followsComputersMove reports whether the exercise begins after a move that the computer made in a game.
func (e *exerciseRequest) followsComputersMove() bool {
	return e.puzzle != nil || e.mistake != nil && e.mistake.game.Room == nil && e.mistake.Start.Ply() > 0
}

// refutation reports a losing move, and the reply that beats it.
func (e *exerciseRequest) refutation() string {
	a, game, say := e.attempt, e.attempt.Game, e.say
	reason, next := say.Effect(describe.LastMove(game)), say.Text(words.PlayOnToSee)
	if turn, which, ok := a.Trap(); ok {
		reason = say.Teach(words.Message(e.step.Script.Line[turn].Traps[which].Says))
	}
	if game.Over() {
		next = say.Result(game)
	}
	return say.Join(say.Loses(a.Moves()[a.Slip-1]), say.Played(game), reason, next)
}

// verdict is for a move that was not refuted, if there is anything to say of it.
func (e *exerciseRequest) verdict() string {
	a := e.attempt
	switch own := a.Moves()[a.Played()-2]; {
	case e.puzzle != nil && a.Played() == 2:
		return e.say.FoundTheKey(own)
	case e.mistake != nil && a.Played() == 2 && a.FirstMoveWins():
		return e.say.Wins(own)
	case e.mistake != nil && a.Played() == 2:
		return e.say.Unproved(own)
	case e.step != nil && a.Followed() == a.Played()-2:
		return e.say.LeftTheLesson(own)
	}
	return ""
}

// comment is what a lesson says at this point of its line.
func (e *exerciseRequest) comment() string {
	if !e.attempt.OnLine() {
		return ""
	}
	turn := (e.attempt.Played() - 1) / 2
	return e.say.Teach(words.Message(e.step.Script.Line[turn].Says))
}
