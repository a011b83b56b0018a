package study

import (
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/command"
	"hex/internal/words"
	"hex/views"
)

// A tool is what pressing a cell does. Those that mark are named as their shapes are.
type tool string

const (
	playTool   tool = "play"
	firstTool  tool = "first"
	secondTool tool = "second"
	removeTool tool = "remove"
	labelTool  tool = "label"
)

var toolParameter = web.Parameter[tool]{
	Name:   "tool",
	Values: []tool{playTool, firstTool, secondTool, removeTool, "circle", "square", "triangle", "cross", labelTool},
	Format: func(t tool) string { return string(t) },
}

// A shape is one kind of mark, as each part of the program knows it.
type shape struct {
	kept       record.Shape
	drawn      views.Shape
	name, tool words.Message
}

var shapes = map[tool]shape{
	"circle":   {record.Circle, views.Circle, words.CircleMark, words.CircleTool},
	"square":   {record.Square, views.Square, words.SquareMark, words.SquareTool},
	"triangle": {record.Triangle, views.Triangle, words.TriangleMark, words.TriangleTool},
	"cross":    {record.Cross, views.Cross, words.CrossMark, words.CrossTool},
}

func shapeOf(mark record.Mark) shape {
	for _, s := range shapes {
		if s.kept == mark.Shape {
			return s
		}
	}
	return shape{}
}

func (t tool) side() hexgame.Side {
	return map[tool]hexgame.Side{firstTool: hexgame.First, secondTool: hexgame.Second}[t]
}

func (t tool) setsUp() bool { return t == removeTool || t.side() != hexgame.Nobody }

// use returns what a press of a cell asks for. A second press undoes the first.
func (t tool) use(cell hexgame.Cell, owner hexgame.Side) command.Command {
	c := command.Command{Cell: cell}
	switch {
	case t == playTool:
		c.Verb = command.Place
	case t.setsUp() && (t == removeTool || t.side() == owner):
		c.Verb = command.RemoveStone
	case t == firstTool:
		c.Verb, c.Whose = command.AddStone, command.Firsts
	case t == secondTool:
		c.Verb, c.Whose = command.AddStone, command.Seconds
	case t == labelTool:
		c.Verb = command.Label
	default:
		c.Verb, c.Text = command.Mark, string(t)
	}
	return c
}

func (t tool) name(say words.Voice) string {
	switch t {
	case playTool:
		return say.Text(words.PlayTool)
	case firstTool, secondTool:
		return say.StoneTool(t.side())
	case removeTool:
		return say.Text(words.RemoveTool)
	case labelTool:
		return say.Text(words.LabelTool)
	}
	return say.Text(shapes[t].tool)
}
