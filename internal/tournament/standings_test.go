package tournament_test

import (
	"fmt"
	"testing"

	. "hex/internal/tournament"
)

// table returns the standings after the given rounds, as "rank. entrant: points [tie-breaks]".
func table(format Format, players int, rounds ...Round) (rows []string) {
	t := Tournament{Settings: Settings{Format: format}, Rounds: rounds}
	for e := range EntrantID(players) {
		t.Entrants = append(t.Entrants, Entrant{ID: e + 1})
	}
	for _, s := range t.Standings() {
		rows = append(rows, fmt.Sprintf("%d. %d: %d %v", s.Rank, s.ID, s.Points, s.TieBreaks))
	}
	return rows
}

func beat(winner, loser EntrantID) Game { return Game{First: winner, Second: loser, Result: FirstWon} }

func games(games ...Game) Round { return Round{Games: games} }

func TestARoundRobinTieGoesToTheWinnerOfTheirGame(t *testing.T) {
	got := table(RoundRobin, 4, games(beat(2, 1), beat(4, 3)), games(beat(1, 3), beat(2, 4)), games(beat(1, 4), beat(3, 2)))
	equal(t, "table", got, []string{"1. 2: 2 [1 3]", "2. 1: 2 [0 2]", "3. 4: 1 [1 1]", "4. 3: 1 [0 2]"})
}

func TestPlayersWhomNothingPartsShareARank(t *testing.T) {
	got := table(RoundRobin, 3,
		Round{Games: []Game{beat(1, 2)}, Byes: []EntrantID{3}}, games(beat(2, 3)), games(beat(3, 1)))
	equal(t, "table", got, []string{"1. 1: 1 [1 1]", "1. 2: 1 [1 1]", "1. 3: 1 [1 1]"})
}

func TestASwissTieGoesToTheStrongerOpposition(t *testing.T) {
	got := table(Swiss, 5,
		Round{Games: []Game{beat(1, 2), beat(3, 4)}, Byes: []EntrantID{5}},
		Round{Games: []Game{beat(1, 3), beat(2, 5)}, Byes: []EntrantID{4}})
	equal(t, "table", got, []string{
		"1. 1: 2 [2 2 0]", "2. 2: 1 [3 1 1]", "2. 3: 1 [3 1 1]", "4. 4: 1 [2 0 0]", "4. 5: 1 [2 0 0]",
	})
}

func TestNobodyScoresWhenBothAreAbsent(t *testing.T) {
	got := table(Swiss, 4, games(Game{First: 1, Second: 2, Result: BothAbsent}, Game{First: 3, Second: 4, Result: FirstAbsent}))
	equal(t, "table", got, []string{"1. 4: 1 [0 0 0]", "2. 3: 0 [1 0 0]", "3. 1: 0 [0 0 0]", "3. 2: 0 [0 0 0]"})
}

func TestTheByeOfARoundThatWasNeverPlayedIsWorthNothing(t *testing.T) {
	got := table(Swiss, 3, Round{Games: []Game{{First: 1, Second: 2, Result: NotPlayed}}, Byes: []EntrantID{3}})
	equal(t, "table", got, []string{"1. 1: 0 [0 0 0]", "1. 2: 0 [0 0 0]", "1. 3: 0 [0 0 0]"})
}
