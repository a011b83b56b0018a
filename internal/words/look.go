package words

import (
	"hex/hexgame"
	"hex/internal/describe"
	"hex/internal/look"
)

var looks = [...]struct {
	name    Message
	colours [3]Message
}{
	look.Sky:        {"look.sky", [3]Message{hexgame.First: "colour.sky", hexgame.Second: "colour.rose"}},
	look.Classic:    {"look.classic", [3]Message{hexgame.First: "colour.white", hexgame.Second: "colour.black"}},
	look.Tournament: {"look.tournament", [3]Message{hexgame.First: "colour.red", hexgame.Second: "colour.blue"}},
}

// LookName names a look in a menu.
func (l *Language) LookName(which look.Look) string { return l.Text(looks[which].name) }

// Colour returns the name of a side's stones.
func (v Voice) Colour(s hexgame.Side) string { return v.Text(looks[v.Look].colours[s]) }

// Edges says which way a side must cross, such as "left to right".
func (v Voice) Edges(s hexgame.Side) string {
	if s == v.Look.Across() {
		return v.Text("edges.across")
	}
	return v.Text("edges.down")
}

func (v Voice) edge(s hexgame.Side, e describe.Edge) string {
	if s == v.Look.Across() {
		return v.Text([...]Message{describe.Near: "edge.left", describe.Far: "edge.right"}[e])
	}
	return v.Text([...]Message{describe.Near: "edge.top", describe.Far: "edge.bottom"}[e])
}
