package tournament

// A pair is two entrants who are to meet.
type pair struct{ first, second EntrantID }

func (p pair) reversed() pair { return pair{p.second, p.first} }

// A history is what pairing needs to know of the rounds so far.
type history struct {
	games map[pair]int
	byes  map[EntrantID]int
	// sides has +1 for each game in which an entrant moved first, and -1 for the others.
	// It leaves out games with a handicap, where there was no choice.
	sides map[EntrantID][]int
}

func (t Tournament) history() history {
	h := history{games: map[pair]int{}, byes: map[EntrantID]int{}, sides: map[EntrantID][]int{}}
	for _, round := range t.Rounds {
		for _, g := range round.Games {
			if g.Result == NotPlayed {
				continue
			}
			h.games[pair{g.First, g.Second}]++
			if g.Handicap == 0 {
				h.sides[g.First] = append(h.sides[g.First], +1)
				h.sides[g.Second] = append(h.sides[g.Second], -1)
			}
		}
		for _, e := range round.countedByes() {
			h.byes[e]++
		}
	}
	return h
}

func (h history) meetings(p pair) int { return h.games[p] + h.games[p.reversed()] }

// balance is how many times more e has moved first than second.
func (h history) balance(e EntrantID) (n int) {
	for _, side := range h.sides[e] {
		n += side
	}
	return n
}

const (
	longestRun    = 2                // of games on one side that due tells apart
	balanceWeight = 2*longestRun + 1 // so that a run only decides between equal balances
	mostDue       = balanceWeight*MaxRounds + longestRun
)

// due is positive if e should move first next, negative if second, and 0 before any game.
func (h history) due(e EntrantID) int {
	sides, run := h.sides[e], 0
	for i := len(sides) - 1; i >= max(0, len(sides)-longestRun) && sides[i] == sides[len(sides)-1]; i-- {
		run += sides[i]
	}
	return -balanceWeight*h.balance(e) - run
}

// withSides gives the first move to whoever is more due it, or in a repeat had it less in their own games.
func (h history) withSides(p pair) pair {
	lead := h.games[p] - h.games[p.reversed()]
	if lead > 0 || lead == 0 && h.due(p.second) > h.due(p.first) {
		return p.reversed()
	}
	return p
}
