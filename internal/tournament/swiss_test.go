package tournament_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	. "hex/internal/tournament"
)

// flaws are what the documented rules count in a Swiss round, the gravest first.
type flaws [5]int

const (
	repeats = iota
	pointsOfTheBye
	roundsMissedByTheBye
	lopsidedPairs
	squaredGaps
)

// A judge counts flaws from the rounds so far, without the pairing's own code.
type judge struct {
	met     map[couple]int
	balance map[EntrantID]int
	rows    map[EntrantID]Standing
	last    bool // round
}

func (c *club) judge() judge {
	j := judge{met: c.meetings(), balance: c.balances(), rows: map[EntrantID]Standing{}}
	j.last = len(c.Rounds)+1 == c.PlannedRounds()
	for _, s := range c.Standings() {
		j.rows[s.ID] = s
	}
	return j
}

func (j judge) withGame(f flaws, a, b EntrantID) flaws {
	gap := j.rows[a].Points - j.rows[b].Points
	f[repeats] += j.met[coupleOf(a, b)]
	f[squaredGaps] += gap * gap
	if j.last && max(j.rows[a].Points, j.rows[b].Points) > len(j.rows[a].Rounds)/2 {
		return f
	}
	if x, y := j.balance[a], j.balance[b]; x >= 2 && y >= 2 || x <= -2 && y <= -2 {
		f[lopsidedPairs]++
	}
	return f
}

func (j judge) withBye(f flaws, e EntrantID) flaws {
	s := j.rows[e]
	f[pointsOfTheBye], f[roundsMissedByTheBye] = s.Points, len(s.Rounds)-s.Wins-s.Losses
	return f
}

func (j judge) flawsOf(r Round) (f flaws) {
	for _, g := range r.Games {
		f = j.withGame(f, g.First, g.Second)
	}
	for _, e := range r.Byes {
		f = j.withBye(f, e)
	}
	return f
}

// fewest tries every way to pair the field.
func (j judge) fewest(f flaws, field []EntrantID) flaws {
	if len(field) == 0 {
		return f
	}
	var options []flaws
	for i, e := range field {
		rest := slices.Concat(field[:i], field[i+1:])
		switch {
		case len(field)%2 == 1 && j.rows[e].Byes == 0:
			options = append(options, j.fewest(j.withBye(f, e), rest))
		case len(field)%2 == 0 && i > 0:
			options = append(options, j.fewest(j.withGame(f, field[0], e), rest[1:]))
		}
	}
	return slices.MinFunc(options, func(a, b flaws) int { return slices.Compare(a[:], b[:]) })
}

// theBye is the opponent of a player who sits out.
const theBye EntrantID = 0

// anyRound tries each round with no repeat and no second bye until one is accepted. Meanwhile it counts as played.
func (j judge) anyRound(f flaws, field []EntrantID, accept func(flaws) bool) bool {
	if len(field) == 0 {
		return accept(f)
	}
	for i, e := range field[1:] {
		c, next := coupleOf(field[0], e), j.withGame(f, field[0], e)
		if e == theBye {
			next = j.withBye(f, field[0])
		}
		if j.met[c] > 0 || e == theBye && j.rows[field[0]].Byes > 0 {
			continue
		}
		j.met[c]++
		accepted := j.anyRound(next, slices.Concat(field[1:i+1], field[i+2:]), accept)
		if j.met[c]--; accepted {
			return true
		}
	}
	return false
}

func (j judge) lasts(field []EntrantID, rounds int) bool {
	return rounds == 0 || j.anyRound(flaws{}, field, func(flaws) bool { return j.lasts(field, rounds-1) })
}

// checkSacrifice fails unless r has no repeat, and every round with fewer flaws would force one sooner.
func (j judge) checkSacrifice(t *testing.T, r Round, field []EntrantID, later int) {
	t.Helper()
	got, after := j.flawsOf(r), j
	equal(t, "repeats", got[repeats], 0)
	after.met = maps.Clone(j.met)
	for _, g := range r.Games {
		after.met[coupleOf(g.First, g.Second)]++
	}
	for _, e := range r.Byes {
		after.met[coupleOf(e, theBye)]++
		field = append(field, theBye)
	}
	open := 0
	for open < later && after.lasts(field, open+1) {
		open++
	}
	if j.anyRound(flaws{}, field, func(f flaws) bool { return slices.Compare(f[:], got[:]) < 0 && j.lasts(field, open) }) {
		t.Fatalf("a round with fewer flaws than %v leaves %d later rounds open too", got, open)
	}
}

func TestSwissPairsAsWellAsBruteForce(t *testing.T) {
	var withRepeats, withGaps, lookedAhead int
	for seed := range uint64(400) {
		c := newClub(t, Settings{Format: Swiss, Rounds: 1 + int(seed%11)}, 2+int(seed%9), seed)
		for c.State != Finished {
			var field []EntrantID
			for _, e := range c.Active() {
				field = append(field, e.ID)
			}
			j := c.judge()
			later := c.PlannedRounds() - len(c.Rounds) - 1
			got := j.flawsOf(c.nextRound())
			if fewest := j.fewest(flaws{}, field); got != fewest {
				j.checkSacrifice(t, c.Current(), field, later)
				lookedAhead++
			}
			withRepeats, withGaps = withRepeats+min(got[repeats], 1), withGaps+min(got[squaredGaps], 1)
			if seed%2 == 1 {
				c.comeAndGo(10)
			}
			c.finishRound(func(Game) Result { return Results()[c.rng.IntN(len(Results()))] })
		}
	}
	if withRepeats < 100 || withGaps < 100 || lookedAhead < 10 {
		t.Errorf("only %d rounds needed a repeat, %d a gap and %d a look ahead", withRepeats, withGaps, lookedAhead)
	}
}

func TestASmallSwissNeverCornersItselfIntoARepeat(t *testing.T) {
	for players := 3; players <= 12; players++ {
		for rounds := players / 2; rounds < players+players%2; rounds++ {
			for seed := range uint64(10) {
				c := newClub(t, Settings{Format: Swiss, Rounds: rounds}, players, seed)
				c.playOut(c.byLot)
				equal(t, fmt.Sprintf("pairings of %d players in %d rounds", players, rounds), len(c.meetings()), players/2*rounds)
			}
		}
	}
}

func TestThoseWhoNeverPlayedDoNotLengthenASwiss(t *testing.T) {
	c := newClub(t, Settings{Format: Swiss}, 9, 1)
	c.do(teacher, Action{Kind: Withdraw, Entrant: 9})
	equal(t, "rounds for eight", c.PlannedRounds(), 3)
	c.do(teacher, Action{Kind: Return, Entrant: 9})
	c.nextRound()
	c.do(teacher, Action{Kind: Withdraw, Entrant: 9})
	equal(t, "rounds for nine who began", c.PlannedRounds(), 4)
}

func TestSwissKeepsItsPromisesInAnyField(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		players, messy := rapid.IntRange(2, MaxEntrants).Draw(t, "players"), rapid.Bool().Draw(t, "messy")
		settings := Settings{Format: Swiss, Rounds: rapid.IntRange(0, 9).Draw(t, "rounds")}
		c := newClub(t, settings, players, rapid.Uint64().Draw(t, "seed"))
		for c.State != Finished {
			j, played := c.judge(), len(c.Rounds)
			got := j.flawsOf(c.nextRound())
			c.checkRound()
			equal(t, "byes", len(c.Current().Byes), len(c.Active())%2)
			// By Dirac's theorem a pairing with no repeat exists while everybody has yet to meet half of the field.
			if 2*(played+1) < len(c.Active()) {
				equal(t, "repeats", got[repeats], 0)
			}
			for _, s := range c.Standings() {
				if s.Byes > 1 {
					t.Fatalf("%s has %d byes", s.Name, s.Byes)
				}
			}
			for e, balance := range c.balances() {
				if players >= 24 && !j.last && max(balance, -balance) > 2 {
					t.Fatalf("player %d has had one side %d times more", e, balance)
				}
			}
			if messy {
				c.comeAndGo(MaxEntrants)
			}
			c.finishRound(c.byLot)
		}
	})
}

func TestSevenRoundsLeaveOneOf128Unbeaten(t *testing.T) {
	c := newClub(t, Settings{Format: Swiss}, 128, 1)
	c.playOut(c.byLot)
	withPoints := make([]int, 8)
	for _, s := range c.Standings() {
		withPoints[s.Points]++
	}
	equal(t, "players by points", withPoints, []int{1, 7, 21, 35, 35, 21, 7, 1})
}

func TestSwissAlternatesSidesWhereItCan(t *testing.T) {
	c := newClub(t, Settings{Format: Swiss, Rounds: 2}, 8, 1)
	c.playOut(func(g Game) Result { return []Result{FirstWon, SecondWon}[g.Board%2] })
	for e, balance := range c.balances() {
		equal(t, c.Entrant(e).Name, balance, 0)
	}
}

func TestTheLeadersMeetInTheLastRoundWhateverSidesTheyHad(t *testing.T) {
	c := newClub(t, Settings{Format: Swiss}, 8, 1)
	c.playOut(func(Game) Result { return FirstWon })
	equal(t, "leaders' points", [2]int{c.Standings()[0].Points, c.Standings()[1].Points}, [2]int{3, 2})
}

func TestSwissEndsRatherThanGiveASecondBye(t *testing.T) {
	c := newClub(t, Settings{Format: Swiss, Rounds: 9}, 3, 1)
	equal(t, "planned", c.PlannedRounds(), 3)
	c.playOut(c.byLot)
	equal(t, "played", len(c.Rounds), 3)
}

func BenchmarkPairing128(b *testing.B) {
	for name, rounds := range map[string]int{"round=7": 7, "round=20": 20} {
		b.Run(name, func(b *testing.B) {
			c := newClub(b, Settings{Format: Swiss, Rounds: rounds}, 128, 1)
			for range rounds - 1 {
				c.nextRound()
				c.finishRound(c.byLot)
			}
			before := c.Tournament
			for b.Loop() {
				c.Tournament = before
				c.nextRound()
			}
		})
	}
}
