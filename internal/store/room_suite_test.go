package store_test

import (
	"testing"

	"hex/internal/testkit/pgtest"
)

func TestArrangedGamesAndAbsences(t *testing.T) {
	t.Parallel()
	tests := map[string]func(*testing.T, *site){
		"ArrangingAgainChangesNothing":      arrangingAgainChangesNothing,
		"AnOrganiserMovesSeats":             anOrganiserMovesSeats,
		"ATournamentIsToldOfEachEndingOnce": aTournamentIsToldOfEachEndingOnce,
		"AClaimFollowsAFullWait":            aClaimFollowsAFullWait,
		"ARestartBeginsTheWaitAgain":        aRestartBeginsTheWaitAgain,
		"ADatabaseFaultBeginsTheWaitAgain":  aDatabaseFaultBeginsTheWaitAgain,
		"ComingBackBeginsTheWaitAgain":      comingBackBeginsTheWaitAgain,
		"NobodyIsAbsentForHavingNoScript":   nobodyIsAbsentForHavingNoScript,
		"EachSortOfGameHasItsWaysToEnd":     eachSortOfGameHasItsWaysToEnd,
		"AHostHasTimeToReachTheGame":        aHostOnAnotherPageHasTimeToReachTheGame,
		"PhrasesMakeNothingStale":           phrasesMakeNothingStale,
		"PhrasesAreLimitedInRate":           phrasesAreLimitedInRate,
	}
	t.Run("SQLite", func(t *testing.T) {
		for name, test := range tests {
			t.Run(name, func(t *testing.T) { test(t, sqliteSite(t)) })
		}
	})
	t.Run("Postgres", func(t *testing.T) {
		pg := pgtest.New(t)
		t.Run("ThePlayersOfALostServerGetLonger", func(t *testing.T) {
			thePlayersOfALostServerGetLonger(t, &site{t: t, source: pg.NewDatabase(t)})
		})
		for name, test := range tests {
			t.Run(name, func(t *testing.T) { test(t, &site{t: t, source: pg.NewDatabase(t)}) })
		}
	})
}
