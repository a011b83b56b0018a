package tournament

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"hex/internal/tournament/matching"
)

// The price of each flaw in a Swiss round. One of any kind costs more than a round can hold of all the kinds above it.
const (
	boards = MaxEntrants / 2

	sidePrice     int64 = 1                                           // somebody does not get the side that they are due
	gapPrice            = sidePrice * (boards*mostDue + 1)            // times the square of a difference in points
	lopsidedPrice       = gapPrice * (boards*MaxRounds*MaxRounds + 1) // somebody gets one side three times more than the other
	byePrice            = lopsidedPrice * (boards + 1)                // times the rank of the claim to a game
	repeatPrice         = byePrice * (MaxRounds + 1) * (MaxRounds + 1)
	pairValue           = repeatPrice * (boards*MaxRounds + 1) // so that everybody is paired, whatever it costs
)

// pairSwiss returns the cheapest of all ways to pair the field, with the leaders on the first board.
// In a small field it passes over those that would force a repeat later.
func (t Tournament) pairSwiss(random rand.Source) (pairs []pair) {
	h, later := t.history(), t.swissRoundsLeft()-1
	field := slices.DeleteFunc(t.Standings(), func(s Standing) bool { return s.Withdrawn })
	// Lots decide between pairings that are equally good.
	rand.New(random).Shuffle(len(field), func(i, j int) { field[i], field[j] = field[j], field[i] })
	slices.SortStableFunc(field, func(a, b Standing) int { return cmp.Compare(b.Points, a.Points) })

	bye := len(field) // in an odd field, one more vertex stands for the bye
	weight := func(i, j int) int64 {
		switch {
		case j != bye:
			return pairValue - t.pairCost(h, field[i], field[j], later == 0)
		case field[i].Byes > 0:
			return 0
		}
		return pairValue - byeCost(field[i])
	}
	mates := matching.Heaviest(len(field)+len(field)%2, weight)
	if len(mates) <= smallField {
		mates = keepingRoundsOpen(mates, h.unmet(field), later, weight)
	}
	for i, j := range mates {
		if i < j && j != bye {
			pairs = append(pairs, h.withSides(pair{field[i].ID, field[j].ID}))
		}
	}
	return pairs
}

// unmet numbers the players by their place in a small field, and the bye after them.
func (h history) unmet(field []Standing) (u unmet) {
	allow := func(i, j int) { u[i], u[j] = u[i]|1<<j, u[j]|1<<i }
	for i, a := range field {
		for j, b := range field[:i] {
			if h.meetings(pair{a.ID, b.ID}) == 0 {
				allow(i, j)
			}
		}
		if len(field)%2 == 1 && a.Byes == 0 {
			allow(i, len(field))
		}
	}
	return u
}

func (t Tournament) pairCost(h history, a, b Standing, lastRound bool) int64 {
	gap := int64(a.Points - b.Points)
	cost := repeatPrice*int64(h.meetings(pair{a.ID, b.ID})) + gapPrice*gap*gap
	if t.Settings.handicap(a.Entrant, b.Entrant)+t.Settings.handicap(b.Entrant, a.Entrant) > 0 {
		return cost // the grades choose the sides
	}
	// As in FIDE's Dutch system, sides do not keep the leaders apart in the last round.
	forTheTitle := lastRound && 2*max(a.Points, b.Points) > len(t.Rounds)
	if x, y := h.balance(a.ID), h.balance(b.ID); !forTheTitle && (min(x, y) >= 2 || max(x, y) <= -2) {
		cost += lopsidedPrice
	}
	// If both are due the same side, the one who is less due it goes without.
	x, y := h.due(a.ID), h.due(b.ID)
	return cost + sidePrice*int64(max(0, min(x, y), min(-x, -y)))
}

// byeCost is least for the fewest points, and then for the most games, so that a late arrival gets to play.
func byeCost(s Standing) int64 {
	missed := len(s.Rounds) - s.Wins - s.Losses
	return byePrice * int64(s.Points*(MaxRounds+1)+missed)
}
