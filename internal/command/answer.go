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
	// Turn and Time, if set, are the answers to those questions in a game that
	// has more to it than moves.
	Turn, Time string
}

// An Answer is a sentence, and perhaps a cell to move the focus to.
type Answer struct {
	Text  string
	Focus hexgame.Cell
}

// Answer answers a question. It fails only for a cell off the board.
func (c Command) Answer(s Scene) (Answer, error) {
	pos, say := s.Game.Position(), s.Say
	if max(c.Cell.Letter, c.Cell.Number) > pos.Size() {
		return Answer{}, hexgame.ErrOffBoard
	}
	// On one screen, "my" stones are those of the side to move.
	me := cmp.Or(say.You, pos.Turn())
	here := cmp.Or(c.Cell, s.At, s.Game.LastStone(), hexgame.Cell{Letter: 1, Number: 1})

	var text string
	switch c.Verb {
	case Jump:
		return s.jump(cmp.Or(c.Cell, s.Game.LastStone())), nil
	case NextStone:
		return s.jump(s.nextStone()), nil
	case Help:
		text = say.Join(say.Text(words.Help), say.KeyHelp())
	case Last:
		text = say.Join(say.Played(s.Game), say.Effect(describe.LastMove(s.Game)))
		if s.Game.Over() {
			text = say.Join(text, say.Result(s.Game))
		}
	case History:
		text = say.History(s.Game)
	case Turn:
		text = say.Join(cmp.Or(s.Turn, say.Next(s.Game)), say.Role())
	case Time:
		text = cmp.Or(s.Time, say.Text(words.NoClock))
	case Describe:
		text = say.Join(say.Shape(me, describe.Side(pos, me)), say.Shape(me.Other(), describe.Side(pos, me.Other())))
	case Mine:
		text = say.Stones(pos, me)
	case Theirs:
		text = say.Stones(pos, me.Other())
	case Stones:
		text = say.Stones(pos, cmp.Or(c.Side, me))
		if c.Side == hexgame.Nobody {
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
