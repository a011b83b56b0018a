package record

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"hex/hexgame"
)

// readSGFTree builds the nodes of one game, and then replays every line of it.
func readSGFTree(start sgfScanner, options Options) TreeReading {
	b := &treeBuilder{scanner: start, root: &Node{}, steps: map[*Node]step{}}
	b.game.root = map[string]string{}
	b.scanner.visit, b.scanner.punctuation = b.value, b.punctuation
	err := b.scanner.scan()
	if name, other := b.game.otherGame(); other {
		return TreeReading{Err: fault(ErrOtherGame, 0, name)}
	}
	if b.tooLarge() {
		return TreeReading{Err: fault(ErrTreeSize, 0, "")}
	}
	b.game.readFacts()
	r := treeReplay{treeBuilder: b, replay: replay{notes: b.game.notes}}
	if damage, damaged := b.scanner.damage(err); damaged {
		b.steps[b.root.End().Add(&Node{})] = damage
	} else if err != nil && b.scanner.mainDone {
		r.notes.add(RestDamaged)
	}
	size, err := r.chooseSize(&transcript{size: b.game.size, steps: b.furthestStones()}, options.Size)
	if err != nil {
		return TreeReading{Err: err}
	}
	return r.read(size)
}

// furthestStones returns what the size of an unstated board can be guessed from.
func (b *treeBuilder) furthestStones() []step {
	reach := 1
	for n := range b.root.All() {
		reach = max(reach, b.steps[n].cell.Letter, b.steps[n].cell.Number)
		for _, s := range n.Setup {
			reach = max(reach, s.Cell.Letter, s.Cell.Number)
		}
	}
	return []step{stoneAt(reach, reach)}
}

// A treeReplay brings built nodes into our frame, and cuts each line at its first fault.
type treeReplay struct {
	*treeBuilder
	replay
	// exchanged is set if the first player's moves are tagged W.
	exchanged bool
	// mainEnd is the last node of the main line, until a fault has been found on it.
	mainEnd *Node
	loss    step // the resignation or forfeit there
	err     error
	cut     map[*Node]bool
}

// A lineState is what one line has come to.
type lineState struct {
	board
	mirrored bool // as in a replay
}

func (r *treeReplay) read(size int) TreeReading {
	t, stated := NewTree(r.game.header), r.game.result
	t.Root, t.Rules = r.root, hexgame.Rules{Size: size, Swap: r.game.swap}
	t.First, t.Second = oneLine(t.First, maxName), oneLine(t.Second, maxName)
	for _, s := range r.steps {
		t.Rules.Swap = t.Rules.Swap || s.isSwap()
	}
	r.exchanged = !r.ours && r.game.fromLittleGolem()
	r.mainEnd, r.cut = t.Root.End(), map[*Node]bool{}

	var state lineState
	state.pos, _ = hexgame.NewPosition(t.Rules) // the size has been checked
	if r.whiteOpensAndIsSwapped() {
		state.mirrored, t.First, t.Second, stated.winner = true, t.Second, t.First, stated.winner.Other()
		r.notes.add(WhiteFirst)
	}
	walk(t.Root, state, r.visit)
	if r.cut[t.Root] {
		return TreeReading{Err: r.err}
	}
	for n := range t.Root.All() {
		n.Children = slices.DeleteFunc(n.Children, func(child *Node) bool { return r.cut[child] })
	}
	if r.err == nil {
		r.settle(t, stated)
	}
	return TreeReading{Tree: t, Current: r.mainEnd, Notes: r.notes, Err: r.err}
}

func (r *treeReplay) visit(n *Node, state *lineState) {
	err := r.enter(n, state)
	if err == nil {
		return
	}
	if r.err == nil && n.End() == r.mainEnd { // the main line is walked first
		r.err, r.mainEnd = err, n.Parent
		if n.Parent != nil && len(n.Parent.Children) > 1 {
			*n = Node{Parent: n.Parent} // it stays, blank, or a variation would become the main line
			return
		}
	} else {
		r.notes.add(VariationCut)
	}
	n.Children, r.cut[n] = nil, true
}

func (r *treeReplay) enter(n *Node, state *lineState) error {
	s, hasStep := r.steps[n]
	if r.exchanged {
		s.colour = s.colour.Other()
	}
	if state.mirrored {
		s.colour, s.cell = s.colour.Other(), s.cell.Mirror()
	}
	switch {
	case !hasStep:
	case s.kind == broken:
		return fault(s.reason, state.moves+1, s.text)
	case s.kind == loss:
		if n == r.mainEnd {
			r.loss = s
		}
		if n != r.mainEnd || r.ours { // a tree of our own keeps every node
			n.keep(sgfColour(s.colour), sgfLosses[s.ending])
		}
	case s.isSwap():
		n.Move, n.Side = hexgame.Swap(), hexgame.Second
		r.tellKindOfSwap(n, s, state)
	default:
		n.Move, n.Side = s.move(), s.colour
	}
	if state.mirrored {
		n.mirror()
	}
	r.tidyAnnotations(n, state.pos.Size())
	if !r.ours && n.Turn == hexgame.Nobody && !n.hasMove() && (len(n.Setup) > 0 || n == r.root) {
		r.inferTurn(n, state)
	}
	if state.moved && len(n.Setup) == 0 && n.Side == state.pos.Turn().Other() && !n.Move.IsSwap() {
		r.notes.add(OutOfTurn)
	}
	err := state.enter(n, func(hexgame.Move) {})
	if e, ok := errors.AsType[*Error](err); ok && e.Move > 0 {
		return fault(e.Err, e.Move, s.text) // as the record spells it
	}
	return err
}

var sgfLosses = map[hexgame.Ending]string{
	hexgame.ByResignation: "resign", hexgame.ByForfeit: "forfeit", hexgame.ByTime: "timeout",
}

// tidyAnnotations joins a node's comments, and drops what cannot be drawn.
func (r *treeReplay) tidyAnnotations(n *Node, size int) {
	comments := []string{n.Comment}
	n.Other = slices.DeleteFunc(n.Other, func(p Property) bool {
		if p.Name == "C" {
			comments = append(comments, p.Values...)
		}
		return p.Name == "C"
	})
	n.Comment = strings.Join(comments, "\n")

	before := len(n.Marks) + len(n.Labels)
	n.Marks = slices.DeleteFunc(n.Marks, func(m Mark) bool { return !m.Cell.On(size) })
	n.Labels = slices.DeleteFunc(n.Labels, func(l Label) bool { return !l.Cell.On(size) || l.Text == "" })
	if len(n.Marks)+len(n.Labels) < before {
		r.notes.add(MarksDropped)
	}
}

// settle gives t the result of its main line, and takes out what the writer will derive from the moves.
func (r *treeReplay) settle(t *Tree, stated result) {
	r.Game, _ = t.Game(r.mainEnd) // it has just been replayed
	if end := r.mainEnd; r.loss.kind == loss {
		_ = r.lose(r.loss) // this fails only for a second loss
		if len(end.Parent.Children) == 1 && end.isBlank() {
			r.mainEnd, end.Parent.Children = end.Parent, nil
		}
	}
	r.conclude(stated)
	t.setResult(r.Game)
	handicap := r.Game.Handicap()
	t.Root.Other = slices.DeleteFunc(t.Root.Other, func(p Property) bool {
		derived := p.Name == "HA" && handicap > 0 && slices.Equal(p.Values, []string{strconv.Itoa(handicap)})
		return derived || p.Name == "RE" && r.Game.Over()
	})
}

func (n *Node) isBlank() bool {
	annotations := len(n.Comment) + len(n.Marks) + len(n.Labels) + len(n.TimeLeft) + len(n.Other)
	return !n.hasMove() && len(n.Setup) == 0 && n.Turn == hexgame.Nobody && annotations == 0
}
