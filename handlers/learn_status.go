package handlers

import (
	"hex/internal/describe"
	"hex/internal/learn"
	"hex/internal/words"
)

// status says what the last moves were, what they were worth, and what comes
// next. It goes back to the learner's move only if bothMoves is set.
func (p *practice) status(bothMoves bool) string {
	a, game, say := p.attempt, p.attempt.Game, p.say
	switch {
	case a.Played() == 0 && p.puzzle != nil:
		return english.Join(say.Role(), say.Played(game), say.Next(game))
	case a.Played() == 0:
		return english.Join(say.Role(), say.Next(game))
	case a.JustSolved() && a.OnLine():
		return english.Join(say.Played(game), english.Text(words.ThatSolvesIt), p.comment())
	case a.JustSolved() && !game.Over():
		gaps, _ := learn.Bridged(game.Position(), a.Learner())
		return english.Join(say.Played(game), english.Text(words.ThatSolvesIt), say.BridgedAcross(gaps))
	case a.ComputerToMove():
		return say.Played(game)
	case game.Winner() == a.Learner():
		return english.Join(say.Played(game), say.Result(game))
	}

	var own string
	if bothMoves {
		own = say.Played(game.At(game.Ply() - 1))
	}
	if a.Slip == a.Played()-1 {
		return english.Join(own, p.refutation())
	}
	return english.Join(own, p.verdict(), p.prefs.played(say, game), p.comment(), say.Next(game))
}

// refutation reports a losing move, and the reply that beats it.
func (p *practice) refutation() string {
	a, game, say := p.attempt, p.attempt.Game, p.say
	reason, next := say.Effect(describe.LastMove(game)), english.Text(words.PlayOnToSee)
	if turn, which, ok := a.Trap(); ok {
		reason = say.Teach(words.Message(p.step.Script.Line[turn].Traps[which].Says))
	}
	if game.Over() {
		next = say.Result(game)
	}
	return english.Join(say.Loses(a.Moves()[a.Slip-1]), say.Played(game), reason, next)
}

// verdict is for a move that was not refuted, if there is anything to say of it.
func (p *practice) verdict() string {
	a := p.attempt
	switch own := a.Moves()[a.Played()-2]; {
	case p.puzzle != nil && a.Played() == 2:
		return p.say.FoundTheKey(own)
	case p.step != nil && a.Followed() == a.Played()-2:
		return p.say.LeftTheLesson(own)
	}
	return ""
}

// comment is what a lesson says at this point of its line.
func (p *practice) comment() string {
	if !p.attempt.OnLine() {
		return ""
	}
	return p.say.Teach(words.Message(p.step.Script.Line[(p.attempt.Played()-1)/2].Says))
}
