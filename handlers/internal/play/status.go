package play

import (
	"errors"

	"hex/handlers/internal/table"
	"hex/hexgame"
	"hex/internal/words"
)

// status says what happened last, and what comes next.
func (g *gameRequest) status(o table.Outcome) string {
	t, game, say := g.table, g.table.Game, g.say
	switch {
	case t.HasHint():
		return g.hint()
	case len(t.TakenBack) > 0:
		return say.Join(say.TookBack(t.TakenBack), say.Next(game))
	case game.Ply() == 0:
		return say.Join(say.Role(), say.Turn(game))
	case t.ComputerToMove():
		return say.Played(game)
	}
	var said []string
	if game.Ending() != hexgame.ByResignation {
		if game.LastMover() == say.Computer && t.Begun() && !o.OnlyReply && !game.LastMove().IsPass() {
			said = append(said, say.Played(game.At(game.Ply()-1)))
		}
		said = append(said, table.Played(g.r, say, game))
	}
	said = append(said, say.Next(game))
	switch {
	case !game.Over() || t.Counts():
	case t.UsedHint:
		said = append(said, say.Text(words.HintWasUsed))
	default:
		said = append(said, say.Text(words.NotCounted))
	}
	return say.Join(said...)
}

func (g *gameRequest) hint() string {
	hint, say := g.table.Hint, g.say
	cost := words.HintNotCounted
	if hint.Loses {
		cost = words.HintInLostGame
	}
	return say.Join(say.Hint(table.Advice(g.table.Game, hint.Move, hint.Wins)), say.Text(cost))
}

// arrivalNote adds what a GET has to say to the note of any flash.
func (g *gameRequest) arrivalNote(note string) string {
	said := []string{note}
	if g.r.FromScript { // the settings changed with no page load to announce them
		said = []string{g.say.NowPlaying(g.heading()), note}
	}
	if errors.Is(g.missing, errGameUnreadable) {
		said = append(said, g.say.Text(words.GameDamaged))
	}
	if g.scoresUnreadable {
		said = append(said, g.say.Text(words.ScoresDamaged))
	}
	return g.say.Join(said...)
}
