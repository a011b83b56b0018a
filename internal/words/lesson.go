package words

import (
	"hex/hexgame"
	"hex/internal/describe"
)

// Teach fills in a lesson's text, so that it suits every look: a cell such as {c3}, the listener's
// {edges}, which are {near} and {far}, and the opponent's {theirEdges} and {theirFar}.
// It is empty for the zero Message.
func (v Voice) Teach(m Message) string {
	them := v.You.Other()
	values := []string{
		"edges", v.Edges(v.You), "near", v.edge(v.You, describe.Near), "far", v.edge(v.You, describe.Far),
		"theirEdges", v.Edges(them), "theirFar", v.edge(them, describe.Far),
	}
	for _, name := range placeholders(v.Text(m)) {
		if c, err := hexgame.ParseCell(name); err == nil {
			values = append(values, name, v.brief(c))
		}
	}
	return v.fill(m, values...)
}

var lessonTips = map[string]Message{
	"connecting": "lesson.connecting.tip", "bridge": "lesson.bridge.tip", "templates": "lesson.templates.tip",
	"blocking": "lesson.blocking.tip", "ladders": "lesson.ladders.tip", "swap": "lesson.swap.tip",
}

// LessonTip says what to try in the game after a lesson, given its name in an address. It is empty for any other name.
func (l *Language) LessonTip(name string) string { return l.Text(lessonTips[name]) }
