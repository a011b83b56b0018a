package describe_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"hex/hexgame"
	"hex/internal/describe"
	"hex/internal/hextest"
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

// bridges finds, for all that is not joined, the pairs that exactly two empty cells would join directly.
func (s slowSide) bridges() map[string][]hexgame.Cell {
	nodes := []node{{edge: describe.Near}, {edge: describe.Far}}
	for _, c := range s.pos.Owned(s.side) {
		nodes = append(nodes, node{cell: c})
	}
	found := map[string][]hexgame.Cell{}
	for _, from := range s.pos.Owned(s.side) {
		for _, to := range nodes {
			via := slices.DeleteFunc(s.pos.Owned(hexgame.Nobody), func(c hexgame.Cell) bool { return from.Distance(c) != 1 || !s.touches(to, c) })
			if len(via) == 2 && !s.joined(from, to) {
				found[key(from, to)] = via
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
			if needs, _ := g.Position().Remaining(side); stones != len(g.Position().Owned(side)) || len(shape.Bridges) != len(want) || shape.Needs != needs {
				t.Fatalf("%v: %+v, want the bridges %v", g.Moves(), shape, want)
			}
			for _, b := range shape.Bridges {
				if via := want[keyOf(b)]; !slices.Contains(via, b.Via[0]) || !slices.Contains(via, b.Via[1]) {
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
		for _, via := range (slowSide{before, mover.Other()}).bridges() {
			if slices.Contains(via, stone) {
				cut++
			}
		}
		for _, in := range effect.Intrusions {
			saved, err := after.Play(hexgame.Place(in.Save))
			if intrusions++; err != nil || !(slowSide{saved, mover.Other()}).joined(in.Bridge.From, node{in.Bridge.To, in.Bridge.Edge}) {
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
			if b.From != stone || now.bridges()[keyOf(b)] == nil {
				t.Fatalf("%v: %+v is no bridge from %v", g.Moves(), b, stone)
			}
		}
		for _, edge := range []describe.Edge{describe.Near, describe.Far} {
			already := slices.ContainsFunc(before.Owned(mover), func(c hexgame.Cell) bool { return c.Distance(stone) == 1 && was.joined(c, node{edge: edge}) })
			if (effect.Reaches == edge) != (now.touches(node{edge: edge}, stone) && !already) {
				t.Fatalf("%v: %+v is wrong about edge %v", g.Moves(), effect, edge)
			}
		}
	})
	if intrusions < 20 {
		t.Errorf("only %d intrusions were checked", intrusions)
	}
}
