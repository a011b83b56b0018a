package describe_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"hex/hexgame"
	"hex/internal/describe"
	"hex/internal/testkit/hextest"
)

// A node is a stone or an edge. The slow code treats both alike.
type node struct {
	cell hexgame.Cell
	edge describe.Edge
}

func (n node) String() string { return fmt.Sprint(n.cell, n.edge) }

type slowSide struct {
	pos  hexgame.Position
	side hexgame.Side
}

func (s slowSide) touches(n node, c hexgame.Cell) bool {
	switch n.edge {
	case describe.Near:
		return s.side.Depth(c) == 1
	case describe.Far:
		return s.side.Depth(c) == s.pos.Size()
	}
	return n.cell.Distance(c) == 1
}

// joined reports whether a run of stones leads from a stone to a node.
func (s slowSide) joined(from hexgame.Cell, to node) bool {
	group := []hexgame.Cell{from}
	for i := 0; i < len(group); i++ {
		if group[i] == to.cell || s.touches(to, group[i]) {
			return true
		}
		for _, c := range s.pos.Owned(s.side) {
			if c.Distance(group[i]) == 1 && !slices.Contains(group, c) {
				group = append(group, c)
			}
		}
	}
	return false
}

// first returns the same node for every stone of a group.
func (s slowSide) first(n node) node {
	for _, c := range s.pos.Owned(s.side) {
		if n.edge == describe.NoEdge && s.joined(c, n) {
			return node{cell: c}
		}
	}
	return n
}

// joins lists the empty cells on which one stone would join a stone to a node.
func (s slowSide) joins(from hexgame.Cell, to node) []hexgame.Cell {
	return slices.DeleteFunc(s.pos.Owned(hexgame.Nobody), func(c hexgame.Cell) bool {
		ends := func(n node) bool {
			if s.touches(n, c) {
				return true
			}
			return n.edge == describe.NoEdge && slices.ContainsFunc(s.pos.Owned(s.side), func(stone hexgame.Cell) bool {
				return stone.Distance(c) == 1 && s.joined(stone, n)
			})
		}
		return !ends(node{cell: from}) || !ends(to)
	})
}

// A slowBridge is a stone and a node, with the cells between them.
type slowBridge struct {
	from hexgame.Cell
	to   node
	via  []hexgame.Cell
}

// linked counts the pairs of groups, or of a group and an edge, among the bridges.
func (s slowSide) linked(bridges map[string]slowBridge) int {
	pairs := map[string]bool{}
	for _, b := range bridges {
		pairs[key(s.first(node{cell: b.from}).cell, s.first(b.to))] = true
	}
	return len(pairs)
}

// bridges finds, for all that is not joined, the pairs that exactly two empty cells would join directly.
func (s slowSide) bridges() map[string]slowBridge {
	nodes := []node{{edge: describe.Near}, {edge: describe.Far}}
	for _, c := range s.pos.Owned(s.side) {
		nodes = append(nodes, node{cell: c})
	}
	found := map[string]slowBridge{}
	for _, from := range s.pos.Owned(s.side) {
		for _, to := range nodes {
			via := slices.DeleteFunc(s.pos.Owned(hexgame.Nobody), func(c hexgame.Cell) bool {
				return from.Distance(c) != 1 || !s.touches(to, c)
			})
			if len(via) == 2 && !s.joined(from, to) {
				found[key(from, to)] = slowBridge{from, to, via}
			}
		}
	}
	return found
}

func key(from hexgame.Cell, to node) string {
	ends := []string{node{cell: from}.String(), to.String()}
	slices.Sort(ends)
	return fmt.Sprint(ends)
}

func keyOf(b describe.Bridge) string { return key(b.From, node{b.To, b.Edge}) }

func randomGames(t *testing.T, check func(hexgame.Game)) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 400 {
		size := 3 + rng.IntN(6)
		if g := hextest.RandomGame(t, rng, size, 1+rng.IntN(size*size*2/3)); !g.Over() {
			check(g)
		}
	}
}

func TestShapesAgreeWithBruteForce(t *testing.T) {
	bridges := 0
	randomGames(t, func(g hexgame.Game) {
		for _, side := range []hexgame.Side{hexgame.First, hexgame.Second} {
			slow, shape := slowSide{g.Position(), side}, describe.Side(g.Position(), side)
			stones := 0
			for _, group := range shape.Groups {
				stones += len(group.Stones)
				for _, c := range g.Position().Owned(side) {
					if slices.Contains(group.Stones, c) != slow.joined(group.Stones[0], node{cell: c}) {
						t.Fatalf("%v: %v is wrong about %v", g.Moves(), group, c)
					}
				}
				for _, edge := range []describe.Edge{describe.Near, describe.Far} {
					if slices.Contains(group.Edges, edge) != slow.joined(group.Stones[0], node{edge: edge}) {
						t.Fatalf("%v: %v is wrong about edge %v", g.Moves(), group, edge)
					}
				}
			}
			want := slow.bridges()
			needs, _ := g.Position().Remaining(side)
			if stones != len(g.Position().Owned(side)) ||
				len(shape.Bridges) != slow.linked(want) || shape.Needs != needs {
				t.Fatalf("%v: %+v, want the bridges %v", g.Moves(), shape, want)
			}
			for _, b := range shape.Bridges {
				if via := want[keyOf(b)].via; !slices.Contains(via, b.Via[0]) || !slices.Contains(via, b.Via[1]) {
					t.Fatalf("%v: %+v is no bridge", g.Moves(), b)
				}
				bridges++
			}
		}
	})
	if bridges < 200 {
		t.Errorf("only %d bridges were checked", bridges)
	}
}

func TestEffectsAgreeWithBruteForce(t *testing.T) {
	intrusions := 0
	randomGames(t, func(g hexgame.Game) {
		effect, stone := describe.LastMove(g), g.LastStone()
		before, after := g.At(g.Ply()-1).Position(), g.Position()
		mover := before.Turn()

		cut := 0
		for _, b := range (slowSide{before, mover.Other()}).bridges() {
			if slices.Contains(b.via, stone) && len(slowSide{after, mover.Other()}.joins(b.from, b.to)) == 1 {
				cut++
			}
		}
		for _, in := range effect.Intrusions {
			saved, err := after.Play(hexgame.Place(in.Save))
			intrusions++
			opponent := slowSide{saved, mover.Other()}
			if err != nil || !opponent.joined(in.Bridge.From, node{in.Bridge.To, in.Bridge.Edge}) {
				t.Fatalf("%v: %v does not save %+v", g.Moves(), in.Save, in.Bridge)
			}
		}

		var wins []hexgame.Cell
		for _, c := range after.Owned(hexgame.Nobody) {
			if next, _ := after.With(mover, c); next.Winner() == mover {
				wins = append(wins, c)
			}
		}
		joins := len(describe.Side(before, mover).Groups) + 1 - len(describe.Side(after, mover).Groups)
		if len(effect.Intrusions) != cut || !slices.Equal(effect.Wins, wins) || effect.Joins != joins {
			t.Fatalf("%v: %+v; want %d intrusions, %d joins and the wins %v", g.Moves(), effect, cut, joins, wins)
		}

		now, was := slowSide{after, mover}, slowSide{before, mover}
		for _, b := range effect.Bridges {
			if b.From != stone || now.bridges()[keyOf(b)].via == nil {
				t.Fatalf("%v: %+v is no bridge from %v", g.Moves(), b, stone)
			}
		}
		for _, edge := range []describe.Edge{describe.Near, describe.Far} {
			already := slices.ContainsFunc(before.Owned(mover), func(c hexgame.Cell) bool {
				return c.Distance(stone) == 1 && was.joined(c, node{edge: edge})
			})
			if (effect.Reaches == edge) != (now.touches(node{edge: edge}, stone) && !already) {
				t.Fatalf("%v: %+v is wrong about edge %v", g.Moves(), effect, edge)
			}
		}
	})
	if intrusions < 20 {
		t.Errorf("only %d intrusions were checked", intrusions)
	}
}

func TestAnIntrusionThatLeavesTwoWaysIsNoAlarm(t *testing.T) {
	for _, moves := range []string{"c2 g7 d2 d1", "c2 g7 d2 c1"} {
		if got := describe.LastMove(hextest.Game(t, 7, moves)).Intrusions; len(got) != 0 {
			t.Errorf("%s: %+v", moves, got)
		}
	}
}
