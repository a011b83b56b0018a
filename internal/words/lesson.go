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
