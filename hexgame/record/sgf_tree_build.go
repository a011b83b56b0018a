package record

import (
	"errors"
	"slices"
	"strings"
	"time"

	"hex/hexgame"
)

// findSGF returns a scanner at the start of each game, and whether none of them is damaged.
func findSGF(text string) (games []sgfScanner, sound bool, err error) {
	sound = true
	for s, found := firstTree(text); found; s, found = nextTree(s.rest) {
		s.rawNames, s.deepest = hasRawNames(s.ahead(512)), MaxNodes
		if games = append(games, s); len(games) > MaxGames {
			return nil, false, fault(ErrTooMany, 0, "")
		}
		err := s.scan()
		switch sound = sound && err == nil; {
		case errors.Is(err, ErrTooDeep):
			return nil, false, fault(ErrTreeSize, 0, "")
		case errors.Is(err, ErrSyntax):
			s.rest = skipDamagedTree(s.rest)
		}
	}
	return games, sound, nil
}

// A treeBuilder turns the text of one game into nodes, with the record's own colours and cells.
type treeBuilder struct {
	scanner sgfScanner
	// game sees the main line, and tells the dialect and the facts of the game from it.
	game sgfGame
	root *Node
	// steps has each node's move as it was written, or what is wrong with the node.
	steps map[*Node]step
	// ours is set if WriteTree wrote the text, so that nothing in it needs guessing.
	ours bool

	node     *Node   // that takes the next property; nil before the first
	branches []*Node // from which the open variations start
	between  bool    // whether a parenthesis has ended the node

	nodes, values int
	ranged        int // the cells that ranges stood for
}

func (b *treeBuilder) tooLarge() bool {
	// A range names a whole board in a few bytes, so their cells must keep in proportion to the text.
	const fewBoards = 2 * hexgame.MaxSize * hexgame.MaxSize
	return b.nodes > MaxNodes || b.values+b.ranged > 4*MaxNodes || b.ranged > fewBoards+4*b.values
}

// punctuation takes a parenthesis or a semicolon.
func (b *treeBuilder) punctuation(sign byte) {
	switch last := len(b.branches) - 1; {
	case sign == ';':
		b.newNode()
	case sign == '(':
		b.branches, b.between = append(b.branches, b.node), true
	case last >= 0:
		b.node, b.branches, b.between = b.branches[last], b.branches[:last], true
	}
}

func (b *treeBuilder) newNode() {
	b.between = false
	switch b.nodes++; {
	case b.tooLarge():
	case b.node == nil && b.nodes == 1:
		b.node = b.root
	case b.node == nil: // a second variation at the very start
		b.node = b.root.Add(&Node{})
	default:
		b.node = b.node.Add(&Node{})
	}
}

var (
	sgfColours = map[string]hexgame.Side{
		"B": hexgame.First, "BLACK": hexgame.First, "1": hexgame.First,
		"W": hexgame.Second, "WHITE": hexgame.Second, "2": hexgame.Second,
	}
	sgfShapes = []string{Circle: "CR", Square: "SQ", Triangle: "TR", Cross: "MA"}
	// sgfFacts are the properties that a Tree has fields for.
	sgfFacts = []string{"PB", "PW", "GC", "DT", "TM", "OT", "RE"}
	// sgfFileFacts describe the file, and every writer gives its own.
	sgfFileFacts = []string{"FF", "GM", "CA", "AP", "SZ"}
)

func (b *treeBuilder) value(name, value string) {
	if b.node == nil || b.between {
		b.newNode()
	}
	if b.values++; b.tooLarge() {
		return
	}
	name = strings.ToUpper(name)
	word := withoutSpace(invisibles.Replace(value))
	if b.fact(name, value, word) {
		return
	}
	switch n := b.node; name {
	case "B", "W":
		b.move(b.game.move(word, sgfColours[name]))
	case "AB", "AW", "AE":
		cells, ok := b.points(word)
		for _, c := range cells {
			n.Setup = append(n.Setup, Stone{c, sgfColours[name[1:]]})
		}
		if !ok && word != "" {
			b.steps[n] = brokenStep(ErrSetupCell, value)
		}
	case "PL":
		if n.Turn = sgfColours[strings.ToUpper(word)]; n.Turn == hexgame.Nobody && word != "" {
			b.steps[n] = brokenStep(ErrTurn, value)
		}
	default:
		b.annotation(name, value, word)
	}
}

// fact shows a value on the main line to the game, and reports whether that leaves nothing for its node.
func (b *treeBuilder) fact(name, value, word string) bool {
	b.ours = b.ours || name == "AP" && value == sgfProgram
	if b.scanner.mainDone {
		return slices.Contains(sgfFileFacts, name)
	}
	first := b.game.root[name] == ""
	if name == "GC" {
		b.game.visit(name, value)
	} else {
		b.game.visit(name, invisibles.Replace(value))
	}
	switch name {
	case "SZ":
		if withoutSpace(b.game.root[name]) != word {
			b.steps[b.node] = brokenStep(ErrSyntax, "SZ["+value+"]")
		}
	case "RE":
		stated, _ := parseResult(word)
		return first && (word == "" || stated.winner != hexgame.Nobody)
	case "TM":
		_, understood := parseSeconds(word)
		return first && understood
	case "RU":
		return statesSwapRule(word)
	}
	return slices.Contains(sgfFileFacts, name) || first && slices.Contains(sgfFacts, name)
}

func (b *treeBuilder) move(s step) {
	if _, taken := b.steps[b.node]; taken || b.node == b.root {
		b.newNode()
	}
	b.steps[b.node] = s
}

func (b *treeBuilder) annotation(name, value, word string) {
	n := b.node
	left, isTime := time.Duration(0), name == "BL" || name == "WL"
	if isTime {
		left, isTime = parseSeconds(word)
	}
	switch shape := slices.Index(sgfShapes, name); {
	case name == "C" && n.Comment == "":
		n.Comment = value
	case shape > 0 && word != "":
		cells, ok := b.points(word)
		if !ok {
			cells = []hexgame.Cell{{}} // to be dropped with those that are off the board
		}
		for _, c := range cells {
			n.Marks = append(n.Marks, Mark{c, Shape(shape)})
		}
	case name == "LB" && word != "":
		point, text, _ := strings.Cut(value, ":")
		c, _ := parsePoint(withoutSpace(point))
		n.Labels = append(n.Labels, Label{c, oneLine(text, maxName)})
	case shape > 0, name == "LB":
	case isTime:
		if n.TimeLeft == nil {
			n.TimeLeft = map[hexgame.Side]time.Duration{}
		}
		n.TimeLeft[sgfColours[name[:1]]] = left
	default:
		n.keep(name, value)
	}
}

func (n *Node) keep(name, value string) {
	if last := len(n.Other) - 1; last >= 0 && n.Other[last].Name == name {
		n.Other[last].Values = append(n.Other[last].Values, value)
	} else {
		n.Other = append(n.Other, Property{name, []string{value}})
	}
}

// points reads one cell, or all that lie between two corners, as in "a1:c3".
func (b *treeBuilder) points(word string) (cells []hexgame.Cell, ok bool) {
	first, second, isRange := strings.Cut(word, ":")
	from, ok := parsePoint(first)
	if !ok {
		return nil, false
	} else if !isRange {
		return []hexgame.Cell{from}, true
	}
	to, ok := parsePoint(second)
	if !ok || !from.On(hexgame.MaxSize) || !to.On(hexgame.MaxSize) {
		return nil, false
	}
	for letter := min(from.Letter, to.Letter); letter <= max(from.Letter, to.Letter); letter++ {
		for number := min(from.Number, to.Number); number <= max(from.Number, to.Number); number++ {
			cells = append(cells, hexgame.Cell{Letter: letter, Number: number})
		}
	}
	b.ranged += len(cells)
	return cells, true
}

// parsePoint reads a cell written as "c2" or as "cb".
func parsePoint(word string) (hexgame.Cell, bool) {
	s := parseStep(word, hexgame.Nobody)
	if isPair(word) {
		s = pairedStone(word)
	}
	return s.cell, s.kind == stone
}
