package web

import (
	"strconv"

	"hex/hexgame"
	"hex/internal/words"
	"hex/views"
)

// Handicap is how many more stones the first player places before the second moves.
// It takes what the largest board has room for.
var Handicap = handicapOn(hexgame.MaxSize)

func handicapOn(size int) Parameter[int] {
	p := Parameter[int]{Name: "handicap", Format: strconv.Itoa, Aliases: map[string]int{"none": 0, "off": 0, "no": 0}}
	for stones := range hexgame.MaxHandicap(size) + 1 {
		p.Values = append(p.Values, stones)
	}
	return p
}

// Handicap returns the address's handicap, and the rules as it leaves them.
// A notice says if the board has too little room for it, or if it turned the swap off.
func (q *Query) Handicap(rules hexgame.Rules) (int, hexgame.Rules) {
	most := hexgame.MaxHandicap(rules.Size)
	stones, err := Handicap.Parse(q.Get(Handicap.Name))
	switch {
	case err != nil:
		q.NoticeRange(Handicap.Name, 0, most, stones)
	case stones > most: // as when a smaller board is chosen from the menu
		stones = most
		q.Notice(q.language.HandicapTooLarge(rules.Size, most))
	}
	if stones > 0 && rules.Swap {
		rules.Swap = false
		q.Notice(q.language.Text(words.HandicapEndsSwap))
	}
	return stones, rules
}

// HandicapMenu offers the handicaps that a board has room for.
func (r *Request) HandicapMenu(chosen, size int) views.Select {
	return handicapOn(size).Menu(r.Text(words.HandicapLabel), chosen, r.Language.HandicapChoice)
}
