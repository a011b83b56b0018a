package study

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"hex/hexgame"
	"hex/hexgame/record"
)

// A Step is a node, as a list of moves shows it.
type Step struct {
	Node *record.Node
	// Place is what [Cursor.Find] takes.
	Place string
	// Number counts the moves since the latest set-up, as [Cursor.Line] does.
	Number int
	// Mover is Nobody for a node without a move.
	Mover hexgame.Side
	// Main says that the node is on the main line, and InGame that no set-up follows it there.
	Main, InGame bool
	// Others is how many branches there are in its place.
	Others int

	depth int
	turns string       // the part of Place after the depth
	turn  hexgame.Side // who moves next
	// restarts says that the node sets stones up or changes the turn, so that Number begins again.
	restarts bool
}

// A place is a depth, and then each depth at which the way there takes a later branch, with that
// branch: "12-4.1-7.2". So it stays good when nodes are added.
func (s Step) next(n *record.Node, branch int) Step {
	s.depth++
	if branch > 0 {
		s.turns += "-" + strconv.Itoa(s.depth) + "." + strconv.Itoa(branch)
	}
	s.Node, s.Place, s.Mover = n, strconv.Itoa(s.depth)+s.turns, hexgame.Nobody
	s.Main, s.InGame = s.turns == "", false
	if s.restarts = len(n.Setup) > 0; s.restarts {
		s.Number = 0
	}
	if n.Move != (hexgame.Move{}) {
		if n.Side == s.turn.Other() && !n.Move.IsSwap() {
			s.turn, s.restarts = n.Side, s.Number == 0
			if s.Number > 0 { // the other side is taken to have passed
				s.Number++
			}
		}
		s.Number, s.Mover, s.turn = s.Number+1, s.turn, s.turn.Other()
	}
	if n.Turn == s.turn.Other() {
		s.Number, s.turn, s.restarts = 0, n.Turn, true
	}
	if n.Parent != nil {
		s.Others = len(n.Parent.Children) - 1
	}
	return s
}

func stepsTo(last *record.Node) []Step {
	path := last.Path()
	steps := make([]Step, len(path))
	step := Step{depth: -1, turn: hexgame.First}
	for i, n := range path {
		branch := 0
		if i > 0 {
			branch = indexOf(n)
		}
		step = step.next(n, branch)
		steps[i] = step
	}
	return steps
}

// Steps returns the cursor's line from the root to its end.
func (c Cursor) Steps() []Step {
	steps := stepsTo(c.End().Node)
	for i := len(steps) - 1; i >= 0 && steps[i].Main; i-- {
		steps[i].InGame = true
		if steps[i].restarts {
			break
		}
	}
	return steps
}

// Step returns the cursor's own step.
func (c Cursor) Step() Step { return c.Steps()[len(c.Node.Path())-1] }

// Place names the cursor's node.
func (c Cursor) Place() string { return c.Step().Place }

// Branches returns the steps that can come next.
func (c Cursor) Branches() []Step {
	here := c.Step()
	var branches []Step
	for i, n := range c.Node.Children {
		if !isStop(n) {
			branches = append(branches, here.next(n, i))
		}
	}
	return branches
}

// Find goes to a place. If the tree has none such, it goes as far as it can, and returns ErrNoSuchPlace.
func (c Cursor) Find(place string) (Cursor, error) {
	parts := strings.Split(place, "-")
	depth, err := strconv.Atoi(parts[0])
	if err != nil {
		return c, ErrNoSuchPlace
	}
	n, turns := c.Tree.Root, parts[1:]
	for i := 1; i <= depth; i++ {
		branch := 0
		if len(turns) > 0 {
			if text, here := strings.CutPrefix(turns[0], strconv.Itoa(i)+"."); here {
				branch, err = strconv.Atoi(text)
				turns = turns[1:]
			}
		}
		if err != nil || branch >= len(n.Children) {
			return c.at(n), ErrNoSuchPlace
		}
		n = n.Children[branch]
	}
	if len(turns) > 0 {
		return c.at(n), ErrNoSuchPlace
	}
	return c.at(n), nil
}

// TimeLeft returns what a side's clock showed at the cursor, if the record says.
func (c Cursor) TimeLeft(side hexgame.Side) (time.Duration, bool) {
	for _, n := range slices.Backward(c.Node.Path()) {
		if left, ok := n.TimeLeft[side]; ok {
			return left, true
		}
	}
	isTimed := func(n *record.Node) bool { return len(n.TimeLeft) > 0 }
	return c.Tree.Initial, c.Tree.Initial > 0 && slices.ContainsFunc(c.Tree.Root.End().Path(), isTimed)
}
