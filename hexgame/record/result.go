package record

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"hex/hexgame"
)

// A result is what a record states apart from its moves. Either part may be zero.
type result struct {
	winner hexgame.Side
	ending hexgame.Ending
}

var (
	resultPattern = regexp.MustCompile(`^(b|w|black|white)\s*(?:$|\+|wins|won)\s*(?:by|on)?\s*([rtf]?)`)
	resultEndings = map[string]hexgame.Ending{"r": hexgame.ByResignation, "t": hexgame.ByTime, "f": hexgame.ByForfeit}
)

// parseResult reads SGF's "B+Resign" and looser spellings, such as "Black wins".
func parseResult(text string) (r result, ok bool) {
	switch text = strings.ToLower(strings.TrimSpace(text)); text {
	case "", "?", "void", "null", "*":
		return result{}, true
	case "1-0":
		return result{winner: hexgame.First}, true
	case "0-1":
		return result{winner: hexgame.Second}, true
	}
	match := resultPattern.FindStringSubmatch(text)
	if match == nil {
		return result{}, false
	}
	r = result{hexgame.First, resultEndings[match[2]]}
	if match[1][0] == 'w' {
		r.winner = hexgame.Second
	}
	return r, true
}

// conclude ends the game as stated, unless its moves say otherwise.
func (r *replay) conclude(stated result) {
	switch {
	case stated.winner == hexgame.Nobody:
		return
	case r.Game.Winner() == stated.winner.Other():
		r.notes.add(ResultOverruled)
		return
	case slices.Contains(r.notes, SidesSwapped):
		r.notes.add(ResultByStart)
	}
	if !r.Game.Over() && stated.ending == hexgame.Unfinished {
		r.notes.add(EndingGuessed)
	}
	// A stated reason is preferred to a resign node, which some programs write for any loss.
	// After a chain, Lose fails and the game stays as it is.
	how := cmp.Or(stated.ending, r.Game.Ending(), hexgame.ByResignation)
	if ended, err := r.Game.At(r.Game.Ply()).Lose(stated.winner.Other(), how); err == nil {
		r.Game = ended
	}
}
