package tournament

import "hex/internal/tournament/matching"

// owed returns, for each two of the entrants who have yet to meet, how often. The lower id comes first.
func (t Tournament) owed(entrants []Entrant) map[pair]int {
	h, owed := t.history(), map[pair]int{}
	for i, a := range entrants {
		for _, b := range entrants[i+1:] {
			p := pair{a.ID, b.ID}
			if left := t.cycles() - h.meetings(p); left > 0 {
				owed[p] = left
			}
		}
	}
	return owed
}

func (t Tournament) cycles() int {
	if t.Settings.Format == DoubleRoundRobin {
		return 2
	}
	return 1
}

// bergerRound returns a round, from 0, of Berger's table. Each later cycle exchanges the sides.
func bergerRound(field []EntrantID, round int) (pairs []pair) {
	n := len(field) - 1 + len(field)%2 // these go round, and any other stays put
	pivot := round * (n + 1) / 2 % n
	if n < len(field) {
		p := pair{field[pivot], field[n]}
		if round%n%2 == 1 {
			p = p.reversed()
		}
		pairs = append(pairs, p)
	}
	for i := 1; i <= n/2; i++ {
		pairs = append(pairs, pair{field[(pivot+i)%n], field[(pivot-i+n)%n]})
	}
	if round/n%2 == 1 {
		for i, p := range pairs {
			pairs[i] = p.reversed()
		}
	}
	return pairs
}

// restOfTable returns the remaining rounds of the table for those who began, without the games
// that are not owed. It reports false if a late arrival or a return has left games outside the table.
func (t Tournament) restOfTable() (rounds [][]pair, complete bool) {
	var field []EntrantID
	for _, e := range t.Entrants {
		if len(t.Rounds) == 0 && !e.Withdrawn || len(t.Rounds) > 0 && t.Rounds[0].includes(e.ID) {
			field = append(field, e.ID)
		}
	}
	owed := t.owed(t.Active())
	length := t.cycles() * (len(field) - 1 + len(field)%2)
	for round := len(t.Rounds); round < length; round++ {
		var pairs []pair
		for _, p := range bergerRound(field, round) {
			key := pair{min(p.first, p.second), max(p.first, p.second)}
			if owed[key] == 0 {
				continue
			}
			pairs = append(pairs, p)
			if owed[key]--; owed[key] == 0 {
				delete(owed, key)
			}
		}
		if len(pairs) > 0 {
			rounds = append(rounds, pairs)
		}
	}
	return rounds, len(owed) == 0
}

func gamesLeft(owed map[pair]int) map[EntrantID]int {
	left := map[EntrantID]int{}
	for p, n := range owed {
		left[p.first] += n
		left[p.second] += n
	}
	return left
}

func (t Tournament) roundRobinRoundsLeft() int {
	if rounds, complete := t.restOfTable(); complete {
		return len(rounds)
	}
	left, most, seats := gamesLeft(t.owed(t.Active())), 0, 0
	for _, n := range left {
		most, seats = max(most, n), seats+n
	}
	perRound := len(left) - len(left)%2
	return max(most, (seats+perRound-1)/perRound)
}

// pairRoundRobin follows the table while that covers every game. Otherwise it plays
// as many of the owed games as it can, and first those of the players who owe most.
func (t Tournament) pairRoundRobin() (pairs []pair) {
	h, active := t.history(), t.Active()
	if rounds, complete := t.restOfTable(); complete {
		for _, p := range rounds[0] {
			if h.meetings(p) > 0 {
				p = h.withSides(p)
			}
			pairs = append(pairs, p)
		}
		return pairs
	}
	owed := t.owed(active)
	left := gamesLeft(owed)
	mates := matching.Heaviest(len(active), func(i, j int) int64 {
		p := pair{active[i].ID, active[j].ID}
		if owed[p] == 0 {
			return 0
		}
		return int64((left[p.first]+left[p.second])*MaxEntrants + owed[p]) // first meetings before second ones
	})
	for i, j := range mates {
		if i < j {
			pairs = append(pairs, h.withSides(pair{active[i].ID, active[j].ID}))
		}
	}
	return pairs
}
