package record

import (
	"time"

	"hex/hexgame"
)

// NewTree returns r as a tree of one line. A starting position goes into the root.
func NewTree(r Record) *Tree {
	g := r.Game
	t := &Tree{
		Rules: g.Rules(), Root: &Node{}, First: r.First, Second: r.Second, Comment: r.Comment, Date: r.Date,
		Initial: r.Clock.Initial, Overtime: r.Clock.Overtime,
	}
	t.setResult(g)
	if g.HasSetup() {
		start := g.Start()
		t.Root.Turn, t.Rules.Swap = start.Turn(), start.CanSwap() // the stones do not say whether the offer stands
		for _, side := range sides {
			for _, c := range start.Owned(side) {
				t.Root.Setup = append(t.Root.Setup, Stone{c, side})
			}
		}
	}
	n := t.Root
	for i, move := range g.Moves() {
		n = n.Add(&Node{Move: move, Side: g.Mover(i + 1)})
		if i < len(r.Clock.Left) {
			n.TimeLeft = map[hexgame.Side]time.Duration{n.Side: r.Clock.Left[i]}
		}
	}
	return t
}

var sides = [...]hexgame.Side{hexgame.First, hexgame.Second}

func (t *Tree) setResult(g hexgame.Game) {
	if g.Over() && g.Ending() != hexgame.ByChain {
		t.Winner, t.Ending = g.Winner(), g.Ending()
	}
}

// Game returns the game at n, without the tree's result, so that play can go on from there.
// It starts after the latest node on the way that sets up stones or changes the turn. A move out of
// turn follows a pass by the other side. If a node on the way breaks the rules, the error is an [*Error].
// The time taken is in proportion to n's depth.
func (t *Tree) Game(n *Node) (hexgame.Game, error) {
	r, err := t.line(n)
	return r.Game, err
}

// Record returns [Tree.Game] with what is known about it. At the end of the main line, that includes the result.
func (t *Tree) Record(n *Node) (Record, error) {
	r, err := t.line(n)
	if err == nil && n == t.Root.End() {
		r.Game, _ = r.Game.Lose(t.Winner.Other(), t.Ending) // with no result, or after a chain, the game stays as it is
	}
	return r, err
}

func (t *Tree) line(end *Node) (Record, error) {
	start, err := hexgame.NewPosition(t.Rules)
	if err != nil {
		return Record{}, err
	}
	var (
		b     = board{pos: start}
		moves []hexgame.Move
		left  []time.Duration
	)
	for _, n := range end.Path() {
		err := b.enter(n, func(m hexgame.Move) {
			if m == (hexgame.Move{}) {
				start, moves, left = b.pos, nil, nil
				return
			}
			moves = append(moves, m)
			if time, known := n.TimeLeft[b.pos.Turn().Other()]; known {
				left = append(left, time)
			}
		})
		if err != nil {
			return Record{}, err
		}
	}
	if len(left) < len(moves) {
		left = nil
	}
	r := Record{
		First: t.First, Second: t.Second, Comment: t.Comment, Date: t.Date,
		Clock: Clock{Initial: t.Initial, Overtime: t.Overtime, Left: left},
	}
	r.Game, err = hexgame.NewFrom(start, moves...)
	return r, err
}
