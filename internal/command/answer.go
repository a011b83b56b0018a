package command

import (
	"cmp"
	"slices"

	"hex/hexgame"
	"hex/internal/describe"
	"hex/internal/words"
)

// A Scene is what a question is asked about.
type Scene struct {
	Say  words.Voice
	Game hexgame.Game
	// At is the cell that has the focus, if any.
	At hexgame.Cell
	// Turn, Time and Help, if set, are the page's own answers to those questions.
	Turn, Time, Help string
	// Ending, if set, says how the game ended, to a player who acts as if it had not.
	Ending string
}

// Me returns the side of whoever asks. On one screen, that is the side to move.
func (s Scene) Me() hexgame.Side { return cmp.Or(s.Say.You, s.Game.Position().Turn()) }

// Side returns the side that a command is about, or Nobody if it names none.
func (s Scene) Side(whose Whose) (hexgame.Side, error) {
	switch whose {
	case Mine:
		return s.Me(), nil
	case Opponents:
		return s.Me().Other(), nil
	case Firsts:
		return hexgame.First, nil
	case Seconds:
		return hexgame.Second, nil
	case Computers:
		if s.Say.Computer == hexgame.Nobody {
			return hexgame.Nobody, ErrUnreadable
		}
		return s.Say.Computer, nil
	}
	return hexgame.Nobody, nil
}

// An Answer is a sentence, and perhaps a cell to move the focus to.
type Answer struct {
	Text  string
	Focus hexgame.Cell
}

// Answer answers a question. It fails for a cell off the board, or a computer that does not play.
func (c Command) Answer(s Scene) (Answer, error) {
	pos, say := s.Game.Position(), s.Say
	if max(c.Cell.Letter, c.Cell.Number) > pos.Size() {
		return Answer{}, hexgame.ErrOffBoard
	}
	side, err := s.Side(c.Whose)
	if err != nil {
		return Answer{}, err
	}
	me := s.Me()
	here := cmp.Or(c.Cell, s.At, s.Game.LastPlaced(), hexgame.Cell{Letter: 1, Number: 1})

	var text string
	switch c.Verb {
	case Jump:
		return s.jump(cmp.Or(c.Cell, s.Game.LastPlaced())), nil
	case NextStone:
		return s.jump(s.nextStone()), nil
	case Help:
		text = cmp.Or(s.Help, say.Join(say.Text(words.Help), say.KeyHelp()))
	case Last:
		text = s.lastMove(side)
	case History:
		text = say.History(s.Game)
	case Cancel:
		text = cmp.Or(s.Turn, say.Next(s.Game))
	case Turn:
		text = say.Join(cmp.Or(s.Turn, say.Next(s.Game)), say.Role())
	case Time:
		text = cmp.Or(s.Time, say.Text(words.NoClock))
	case Describe:
		text = say.Join(say.Shape(me, describe.Side(pos, me)), say.Shape(me.Other(), describe.Side(pos, me.Other())))
	case Stones:
		text = say.Stones(pos, cmp.Or(side, me))
		if side == hexgame.Nobody {
			text = say.Join(text, say.Stones(pos, me.Other()))
		}
	case Contents:
		text = say.Contents(pos, here)
	case Neighbours:
		text = say.Neighbours(pos, here)
	case Row:
		row, _ := say.Look.Place(here)
		text = say.Line(pos, cmp.Or(c.Cell, say.Look.CellAt(row, 0)))
	case Column:
		_, column := say.Look.Place(here)
		text = say.Line(pos, cmp.Or(c.Cell, say.Look.CellAt(0, column)))
	}
	return Answer{Text: text}, nil
}

// lastMove reports a side's latest move, or the game's if side is Nobody.
func (s Scene) lastMove(side hexgame.Side) string {
	game, say := s.Game, s.Say
	switch ply := game.LastPlyBy(side); {
	case side != hexgame.Nobody && ply == 0, side == hexgame.Second && ply <= 2*game.Handicap():
		return say.NotMoved(side)
	case side != hexgame.Nobody && ply < game.Ply():
		return say.Played(game.At(ply))
	}
	text := say.Join(say.Played(game), say.Effect(describe.LastMove(game)))
	if game.Over() {
		text = say.Join(text, say.Result(game))
	}
	return text
}

func (s Scene) jump(to hexgame.Cell) Answer {
	if to == (hexgame.Cell{}) {
		return Answer{Text: s.Say.Text(words.NoStones)}
	}
	return Answer{Text: s.Say.Contents(s.Game.Position(), to), Focus: to}
}

// nextStone returns the first stone after the focus in reading order, going
// round from the last cell to the first.
func (s Scene) nextStone() hexgame.Cell {
	pos := s.Game.Position()
	cells := s.Say.Look.ReadingOrder(pos.Size())
	next := slices.Index(cells, s.At) + 1
	for _, c := range slices.Concat(cells[next:], cells[:next]) {
		if pos.At(c) != hexgame.Nobody {
			return c
		}
	}
	return hexgame.Cell{}
}
