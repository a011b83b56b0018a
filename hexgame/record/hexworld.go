package record

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"hex/hexgame"
)

// HexWorldLink returns the address of r's game on hexworld.org. That site has no loss on time, so one is
// written as a forfeit. It has no set-up stones, so they are written as moves and passes, as in [MoveList].
func HexWorldLink(r Record) string {
	g, ending := r.Game, ""
	switch loser := strings.ToLower(sgfColour(g.Winner().Other())); g.Ending() {
	case hexgame.ByResignation:
		ending = ":r" + loser
	case hexgame.ByTime, hexgame.ByForfeit:
		ending = ":f" + loser
	}
	moves := hexWorldNames.Replace(join(movesFromEmptyBoard(g), ""))
	return fmt.Sprintf("https://hexworld.org/board/#%dc1,%s%s", g.Rules().Size, moves, ending)
}

var hexWorldNames = strings.NewReplacer("swap", ":s", "pass", ":p")

var (
	// The size, then options that only affect the display.
	hexWorldHead = regexp.MustCompile(`(?i)^(\d+(?:x\d+)?)(?:[rc]\d+|[nm])*(?:,|$)`)
	hexWorldMove = regexp.MustCompile(`(?i)^(?:[a-z]\d+|:[sp]|:[rf][bw])`)

	hexWorldSteps = map[string]step{
		":s":  {kind: swapPieces},
		":p":  {kind: pass},
		":rb": {kind: loss, ending: hexgame.ByResignation, colour: hexgame.First},
		":rw": {kind: loss, ending: hexgame.ByResignation, colour: hexgame.Second},
		":fb": {kind: loss, ending: hexgame.ByForfeit, colour: hexgame.First},
		":fw": {kind: loss, ending: hexgame.ByForfeit, colour: hexgame.Second},
	}
)

// hexWorldTranscript reads what follows the "#" of a HexWorld link.
func hexWorldTranscript(fragment string) (transcript, error) {
	head := hexWorldHead.FindStringSubmatch(fragment)
	if head == nil {
		return transcript{}, fault(ErrSyntax, 0, "#"+fragment)
	}
	t := transcript{size: head[1], steps: make([]step, 0, min(len(fragment)/len("a1"), maxSteps))}
	// A further comma only marks the position on show.
	shown, further, _ := strings.Cut(fragment[len(head[0]):], ",")
	moves := shown + further
	allCapitals := !strings.ContainsFunc(moves, unicode.IsLower)
	for rest := moves; rest != "" && len(t.steps) < maxSteps; {
		name := hexWorldMove.FindString(rest[:min(len(rest), 8)])
		if name == "" {
			t.add(brokenStep(hexgame.ErrNotation, rest))
			break
		}
		s, special := hexWorldSteps[strings.ToLower(name)]
		switch {
		case !special:
			s = parseStep(name, hexgame.Nobody)
		case name == ":S" && allCapitals:
			t.notes.add(SwapUnclear) // it may have been ":s"
		case name == ":S":
			s.kind = swapSides
		}
		if len(rest) <= len(further) && s.kind != loss {
			t.back++
		}
		s.text, rest = name, rest[len(name):]
		t.add(s)
	}
	return t, nil
}

// trmphTranscript reads the same notation, but for the swap: the first cell twice, already mirrored.
func trmphTranscript(fragment string) (transcript, error) {
	t, err := hexWorldTranscript(fragment)
	if s := t.steps; len(s) > 1 && s[0].kind == stone && s[0].cell == s[1].cell {
		s[0].cell, s[1] = s[0].cell.Mirror(), step{kind: swapPieces, text: s[1].text}
	}
	return t, err
}
