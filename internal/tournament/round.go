package tournament

import (
	"math/bits"
	"math/rand/v2"
	"time"
)

// PlannedRounds returns how many rounds there will be in all, if nobody comes or goes.
// A round robin that somebody joined late may need one or two more.
func (t Tournament) PlannedRounds() int {
	switch {
	case t.State == Finished:
		return len(t.Rounds)
	case t.Settings.Format == Swiss:
		return len(t.Rounds) + t.swissRoundsLeft()
	}
	return len(t.Rounds) + t.roundRobinRoundsLeft()
}

// swissRoundsLeft stops short of a round in which somebody would have a second bye.
func (t Tournament) swissRoundsLeft() int {
	rounds := t.Settings.Rounds
	if rounds == 0 {
		rounds = suitableRounds(t.fieldSize())
	}
	left := max(0, rounds-len(t.Rounds))
	if active := t.Active(); len(active)%2 == 1 && len(active) > 1 {
		byes, without := t.history().byes, 0
		for _, e := range active {
			if byes[e.ID] == 0 {
				without++
			}
		}
		return min(left, without)
	}
	return left
}

// fieldSize leaves out those who withdrew before they were ever paired.
func (t Tournament) fieldSize() (n int) {
	for _, e := range t.Entrants {
		if !e.Withdrawn || t.WasPaired(e.ID) {
			n++
		}
	}
	return n
}

// suitableRounds is enough to leave one player unbeaten, and at least three where there are opponents for that.
func suitableRounds(players int) int {
	players = max(players, 2)
	return min(max(3, bits.Len(uint(players-1))), players-1+players%2)
}

// CanStartRound returns nil if [NextRound] would start one now, and otherwise ErrOver, ErrUnfinished or ErrTooFew.
func (t Tournament) CanStartRound() error {
	switch {
	case t.State == Finished:
		return ErrOver
	case t.Current().Unfinished() > 0:
		return ErrUnfinished
	case len(t.Active()) < 2:
		return ErrTooFew
	}
	return nil
}

func (t *Tournament) startRound(number int, random rand.Source) error {
	switch {
	case number >= 1 && number <= len(t.Rounds):
		return nil // sent twice, or it started by itself
	case number != len(t.Rounds)+1:
		return ErrStale
	}
	if err := t.CanStartRound(); err != nil {
		return err
	}
	var pairs []pair
	if t.Settings.Format == Swiss {
		pairs = t.pairSwiss(random)
	} else {
		pairs = t.pairRoundRobin()
	}
	var round Round
	for i, p := range pairs {
		first, second := t.Entrant(p.first), t.Entrant(p.second)
		if t.Settings.handicap(second, first) > 0 {
			first, second = second, first
		}
		g := Game{Round: number, Board: i + 1, First: first.ID, Second: second.ID, Handicap: t.Settings.handicap(first, second)}
		t.seat(&g, random)
		round.Games = append(round.Games, g)
	}
	for _, e := range t.Active() {
		if !round.includes(e.ID) {
			round.Byes = append(round.Byes, e.ID)
		}
	}
	t.Rounds, t.Paused, t.NextRoundAt = append(t.Rounds, round), false, time.Time{}
	return nil
}

// startIfDue returns t with the round that starts by itself, if its time has come.
func (t Tournament) startIfDue(now time.Time, random rand.Source) (Tournament, error) {
	if t.NextRoundAt.IsZero() || now.Before(t.NextRoundAt) {
		return t, nil
	}
	return t.changed(now, func(next *Tournament) error { return next.startRound(len(t.Rounds)+1, random) })
}

func (t *Tournament) end() {
	t.EndedEarly = t.EndedEarly || t.State != Finished
	for _, g := range t.undecided() {
		t.decide(g, NotPlayed)
	}
}

// advance derives State and NextRoundAt from the rest, after any change.
func (t *Tournament) advance(now time.Time) {
	t.State = Running
	switch {
	case t.EndedEarly, len(t.Rounds) > 0 && t.Current().Unfinished() == 0 && t.allPlayed():
		t.State, t.Paused = Finished, false
	case len(t.Rounds) == 0:
		t.State = Open
	}
	switch {
	case t.State != Running, !t.Settings.Auto, t.Paused, t.CanStartRound() != nil:
		t.NextRoundAt = time.Time{}
	case t.NextRoundAt.IsZero():
		t.NextRoundAt = now.Add(AutoDelay)
	}
}

// allPlayed reports whether no round is left. With fewer than two players present it waits for others to return.
func (t Tournament) allPlayed() bool {
	if t.Settings.Format == Swiss {
		return t.swissRoundsLeft() == 0
	}
	if active := t.Active(); len(active) >= 2 {
		return len(t.owed(active)) == 0
	}
	return len(t.owed(t.Entrants)) == 0
}
