package record

import (
	"cmp"
	"errors"
	"math"
	"strconv"
	"strings"
	"time"

	"hex/hexgame"
)

func readSGF(text string, options settings, games *collection) error {
	// One sgfGame serves for every tree, since there may be thousands.
	game := &sgfGame{root: map[string]string{}}
	visit := game.visit
	for s, found := firstTree(text); found; s, found = nextTree(s.rest) {
		clear(game.root)
		*game = sgfGame{root: game.root, transcript: transcript{steps: game.steps[:0]}}
		s.visit, s.rawNames, s.deepest = visit, hasRawNames(s.ahead(512)), MaxDepth
		err := s.scan()
		if errors.Is(err, ErrTooDeep) {
			return fault(err, 0, "")
		}
		game.finish(&s, err)
		if err := games.add(func() Reading { return game.reading(options) }); err != nil {
			return err
		}
	}
	return nil
}

// An sgfGame gathers the main line of one tree.
type sgfGame struct {
	transcript
	root map[string]string // the properties of the game as a whole
	// Whether any cell is written as "cb", and whether any as "c2".
	paired, numbered bool
}

func (g *sgfGame) visit(name, value string) {
	switch name {
	case "B":
		g.add(g.move(value, hexgame.First))
	case "W":
		g.add(g.move(value, hexgame.Second))
	case "AB", "AW", "AE":
		if value = withoutSpace(value); value != "" {
			g.paired = g.paired || isPair(value)
			g.add(brokenStep(ErrSetup, name+"["+value+"]"))
		}
	case "RU":
		g.swap = g.swap || statesSwapRule(value)
	case "BL", "WL":
		g.timeLeft(name, value)
	case "GM", "SZ", "PB", "PW", "RE", "GC", "DT", "TM", "OT", "SO", "EV", "KM":
		trimmed := strings.TrimSpace(value)
		g.root[name] = cmp.Or(g.root[name], trimmed) // the first value counts
		if name == "SZ" && g.root[name] != trimmed {
			g.add(brokenStep(ErrSyntax, "SZ["+value+"]"))
		}
	}
}

func isPair(text string) bool { return len(text) == 2 && isLetter(text[0]) && isLetter(text[1]) }

func pairedStone(pair string) step { return stoneAt(int(pair[0]|0x20-'a')+1, int(pair[1]|0x20-'a')+1) }

func statesSwapRule(rules string) bool { return strings.EqualFold(strings.TrimSpace(rules), "swap") }

func (g *sgfGame) move(value string, colour hexgame.Side) step {
	value = withoutSpace(value)
	if value == "" || strings.EqualFold(value, "tt") {
		return step{kind: pass, text: value, colour: colour}
	}
	if !isPair(value) || g.numbered {
		g.numbered = g.numbered || isCell(value)
		return parseStep(value, colour)
	}
	s := pairedStone(value)
	s.text, s.colour, g.paired = value, colour, true
	return s
}

// timeLeft keeps the mover's time if it follows the move, and every earlier move has one.
func (g *sgfGame) timeLeft(name, value string) {
	clock := &g.header.Clock
	left, ok := parseSeconds(value)
	latest := len(g.steps) - 1
	if ok && len(clock.Left) == latest && name[:1] == sgfColour(g.steps[latest].colour) {
		clock.Left = append(clock.Left, left)
	}
}

func parseSeconds(text string) (time.Duration, bool) {
	seconds, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || !(0 <= seconds && seconds < 1e9) {
		return 0, false
	}
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond, true
}

// finish turns the way in which the scan ended into a fault or a note.
func (g *sgfGame) finish(s *sgfScanner, err error) {
	if damage, damaged := s.damage(err); damaged {
		g.add(damage)
	}
	if s.branched || err != nil && s.mainDone {
		g.notes.add(VariationsDropped)
	}
	if errors.Is(err, ErrSyntax) {
		s.rest = skipDamagedTree(s.rest)
	}
}

func (g *sgfGame) reading(options settings) Reading {
	if name, other := g.otherGame(); other {
		return Reading{Err: fault(ErrOtherGame, 0, name)}
	}
	if g.fromLittleGolem() {
		for i := range g.steps {
			g.steps[i].colour = g.steps[i].colour.Other()
		}
	}
	g.readFacts()
	return g.replay(options)
}

// readFacts fills the transcript from the properties of the game as a whole.
func (g *sgfGame) readFacts() {
	if g.size = g.root["SZ"]; g.root["GM"] != "" {
		g.size = cmp.Or(g.size, strconv.Itoa(defaultSize))
	}
	var understood bool
	if g.result, understood = parseResult(withoutSpace(g.root["RE"])); !understood {
		g.notes.add(ResultUnread)
	}
	g.header.First, g.header.Second = g.root["PB"], g.root["PW"]
	g.header.Comment, g.header.Date = g.root["GC"], oneLine(g.root["DT"], maxName)
	g.header.Clock.Initial, _ = parseSeconds(g.root["TM"])
	g.header.Clock.Overtime = oneLine(g.root["OT"], maxName)
}
