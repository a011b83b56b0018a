package play

import (
	"strconv"

	"hex/handlers/internal/table"
	"hex/internal/command"
	"hex/internal/solo"
	"hex/internal/words"
)

// The buttons that only this page has.
const (
	resetScores   command.Verb = "reset-scores"
	restoreScores command.Verb = "restore-scores"
)

// A game's id is written in base 36 in forms.
const idBase = 36

func (g *gameRequest) Scene() command.Scene {
	scene := command.Scene{Say: g.say, Game: g.table.Game}
	if scene.Game.Over() {
		scene.Ending = g.say.Result(scene.Game)
	}
	return scene
}

// keepShownID gives a fresh table the id that its page showed, since a GET stores no game.
func (g *gameRequest) keepShownID(a table.Action) {
	if id, err := strconv.ParseUint(a.Game, idBase, 64); err == nil && g.missing != nil && a.Revision == 0 {
		g.table.ID = id
	}
}

func (g *gameRequest) Check(a table.Action) error {
	id, err := strconv.ParseUint(a.Game, idBase, 64)
	stale := err != nil || g.table.Check(id, uint64(a.Revision)) != nil
	switch {
	case stale && g.missing != nil && a.Revision > 0:
		return g.missing
	case stale:
		return solo.ErrStale
	case a.Unconfirmed:
		_, err = g.after(a)
	}
	return err
}

func (g *gameRequest) Apply(a table.Action, o *table.Outcome) (err error) {
	switch a.Verb {
	case resetScores:
		if g.hasScores() { // a second press must not lose what the first one kept
			g.tally, g.wins = g.tally.Reset(), g.wins.Reset()
		}
		g.onlyScores, o.Note = true, g.r.Text(words.ScoresWereReset)
	case restoreScores:
		g.tally, g.wins = g.tally.Restore(), g.wins.Restore()
		g.onlyScores, o.Note = true, g.r.Text(words.ScoresWereRestored)
	case command.NewGame, command.Rematch:
		g.table = g.table.Restart(g.NewID())
		o.Note = g.r.Text(words.NewGameStarted)
		if g.table.CanRestore() {
			o.Note = g.say.Join(o.Note, g.r.Text(words.NewGameCanBeUndone))
		}
	case command.Hint:
		err = g.giveHint()
	default:
		if a.Verb == command.Undo && g.table.CanRestore() {
			o.Note = g.r.Text(words.GameRestored)
		}
		g.table, err = g.after(a)
	}
	return err
}

// after returns the table after an action that the rules decide, or as it is with an error.
func (g *gameRequest) after(a table.Action) (solo.Table, error) {
	switch a.Verb {
	case command.Place, command.Swap:
		return g.table.Play(a.Move())
	case command.Undo:
		return g.table.Undo()
	case command.Resign, command.ResignNow:
		return g.table.Resign()
	}
	return g.table, command.ErrUnreadable
}
