package tournament_test

import (
	"strings"
	"testing"

	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/room"
	. "hex/internal/tournament"
)

const stranger player.ID = "stranger"

func (c *club) names() (names []string) {
	for _, e := range c.Entrants {
		names = append(names, e.Name)
	}
	return names
}

func TestBadSettingsAreRefused(t *testing.T) {
	c := newClub(t, Settings{Format: Swiss}, 0, 1)
	for want, spoil := range map[error]func(*Settings){
		ErrFormat:     func(s *Settings) { s.Format = "knockout" },
		ErrTitle:      func(s *Settings) { s.Title = strings.Repeat("é", MaxTitle+1) },
		ErrRounds:     func(s *Settings) { s.Rounds = MaxRounds + 1 },
		room.ErrSize:  func(s *Settings) { s.Rules.Size = 2 },
		room.ErrClock: func(s *Settings) { s.Clock = room.Clock{Minutes: 5, Days: 1} },
	} {
		settings := c.Settings
		spoil(&settings)
		_, err := New(settings, teacher, noon, c.rng)
		equal(t, "error", err, want)
	}
	c.refuses(teacher, Action{Kind: Configure, Settings: Settings{Title: strings.Repeat("a", 50) + "\x00"}}, ErrTitle)
}

func TestOnlyTheOrganiserManages(t *testing.T) {
	c := newClub(t, Settings{Format: Swiss}, 4, 1)
	c.nextRound()
	opponent := c.gameOf(1).Opponent(1)
	for _, p := range []player.ID{stranger, device(1)} {
		for _, kind := range []Kind{
			Add, Edit, Remove, NextRound, SetResult, Replay, Pause, Resume, Lock, Unlock,
			Configure, End, Reopen, RenewLink, Withdraw, Return, IssueCode, OneScreen,
		} {
			a := onGame(kind, c.gameOf(1), FirstWon)
			a.Entrant, a.Name = opponent, "Mallory"
			c.refuses(p, a, ErrNotOrganiser)
		}
		equal(t, "secret", c.OrganiserSecret(p), "")
	}
}

func TestAnActionSentTwiceIsDoneOnce(t *testing.T) {
	c := newClub(t, Settings{Format: Swiss}, 4, 1)
	twice := func(p player.ID, a Action) {
		t.Helper()
		before := c.Revision
		c.do(p, a)
		once := c.Tournament
		c.do(p, a)
		equal(t, string(a.Kind)+" twice", c.Tournament, once)
		equal(t, string(a.Kind)+" once", c.Revision, before+1)
	}
	twice(stranger, Action{Kind: Join, Name: "Sam"})
	twice(teacher, Action{Kind: Add, Name: "Sam", Entrant: c.LastEntrant})
	twice(teacher, Action{Kind: NextRound, Round: 1})
	twice(teacher, onGame(SetResult, c.gameOf(1), FirstWon))
	twice(teacher, onGame(Replay, c.gameOf(1), NoResult))
	twice(teacher, onGame(OneScreen, c.gameOf(1), NoResult))
	twice(teacher, Action{Kind: IssueCode, Entrant: 2})
	twice("spare", Action{Kind: TakePlace, Secret: c.CodeFor(teacher, 2)})
	twice("laptop", Action{Kind: Organise, Secret: c.OrganiserSecret(teacher)})
	twice(device(3), Action{Kind: Withdraw})
	twice(device(3), Action{Kind: Return})
	twice(teacher, Action{Kind: Remove, Entrant: 4})
	twice(teacher, Action{Kind: End})
}

func TestNamesAreToldApart(t *testing.T) {
	c, long := newClub(t, Settings{Format: Swiss}, 0, 1), strings.Repeat("é", player.MaxName)
	for i, name := range []string{"Sam", " sam ", "Ｓam", long, long} {
		c.do(device(EntrantID(i)), Action{Kind: Join, Name: name})
	}
	equal(t, "names", c.names(), []string{"Sam", "sam (2)", "Ｓam (3)", long, long[:2*(player.MaxName-4)] + " (2)"})
	c.refuses(stranger, Action{Kind: Join, Name: "  "}, ErrNoName)
	c.refuses(teacher, Action{Kind: Edit, Entrant: 1, Name: long + "e"}, player.ErrNameTooLong)
}

func TestEntriesAreLimited(t *testing.T) {
	c, join := newClub(t, Settings{Format: Swiss}, 1, 1), Action{Kind: Join, Name: "Sam"}
	c.refuses(teacher, Action{Kind: NextRound, Round: 1}, ErrTooFew)
	c.do(teacher, Action{Kind: Lock})
	c.refuses(stranger, join, ErrLocked)
	c.do(teacher, Action{Kind: Unlock})
	for len(c.Entrants) < MaxEntrants {
		c.join()
	}
	c.refuses(stranger, join, ErrFull)
	c.do(device(1), Action{Kind: Withdraw})
	c.do(stranger, join)
}

func TestARoundWaitsForEveryResult(t *testing.T) {
	c := newClub(t, Settings{Format: Swiss}, 4, 1)
	c.nextRound()
	c.refuses(teacher, Action{Kind: NextRound, Round: 2}, ErrUnfinished)
	c.finishRound(c.byLot)
	c.refuses(teacher, Action{Kind: NextRound, Round: 3}, ErrStale)
}

func TestALateArrivalPlaysNextAndIsNotGivenTheBye(t *testing.T) {
	for seed := range uint64(20) {
		c := newClub(t, Settings{Format: Swiss}, 4, seed)
		c.nextRound()
		c.join()
		c.finishRound(c.byLot)
		_, plays := c.nextRound().GameOf(5)
		equal(t, "plays", plays, true)
	}
}

func TestWithdrawingForfeitsTheGameAndKeepsEarlierResults(t *testing.T) {
	c := newClub(t, Settings{Format: RoundRobin}, 4, 1)
	c.nextRound()
	c.finishRound(earlierArrivalWins)
	c.nextRound()
	c.do(device(1), Action{Kind: Withdraw})
	g := c.gameOf(1)
	equal(t, "forfeit", g.Result.Forfeit(), true)
	equal(t, "winner", g.Entrant(g.Result.Winner()), g.Opponent(1))
	equal(t, "rooms to stop", c.Retired[len(c.Retired)-1], g.Room)
	c.playOut(earlierArrivalWins)
	for _, s := range c.Standings() {
		if s.ID == 1 {
			equal(t, "wins and losses", [2]int{s.Wins, s.Losses}, [2]int{1, 1})
		}
	}
	c.refuses(device(1), Action{Kind: Return}, ErrOver)
	c.do(teacher, Action{Kind: Return, Entrant: 1})
	c.playOut(earlierArrivalWins)
	c.checkAllMet(1)
}

func TestSomebodyRemovedCannotReturnByThemself(t *testing.T) {
	c := newClub(t, Settings{Format: Swiss}, 4, 1)
	c.nextRound()
	c.do(teacher, Action{Kind: Remove, Entrant: 1})
	c.refuses(device(1), Action{Kind: Return}, ErrNotOrganiser)
	c.do(device(1), Action{Kind: Join, Name: "Again"})
	equal(t, "active", len(c.Active()), 3)
}

func TestAResultCanBeCorrectedInAnyRoundButNotFromAnOldPage(t *testing.T) {
	c := newClub(t, Settings{Format: DoubleRoundRobin}, 2, 1)
	unplayed := c.nextRound().Games[0]
	c.playOut(earlierArrivalWins)
	c.refuses(teacher, onGame(SetResult, unplayed, SecondWon), ErrStale)
	c.refuses(teacher, onGame(SetResult, c.Games()[0], "2-0"), ErrStale)
	c.refuses(teacher, onGame(Replay, c.Games()[0], NoResult), ErrStale)
	c.do(teacher, onGame(SetResult, c.Games()[0], SecondWon))
	equal(t, "leader's points", c.Standings()[0].Points, 1)

	last := c.Games()[1]
	c.do(teacher, onGame(Replay, last, NoResult))
	equal(t, "state", c.State, Running)
	equal(t, "same room", c.Games()[1].Room == last.Room, false)
}

func TestAPauseHoldsBackTheAutomaticRound(t *testing.T) {
	c := newClub(t, Settings{Format: Swiss, Auto: true}, 4, 1)
	equal(t, "first round is by hand", c.NextRoundAt.IsZero(), true)
	c.nextRound()
	c.finishRound(c.byLot)
	equal(t, "next round", c.NextRoundAt, noon.Add(AutoDelay))
	c.do(teacher, Action{Kind: Pause})
	equal(t, "held back", c.NextRoundAt.IsZero(), true)
	c.do(teacher, Action{Kind: Resume})
	equal(t, "next round", c.NextRoundAt, noon.Add(AutoDelay))
}

func TestEndingEarlyCanBeUndone(t *testing.T) {
	c := newClub(t, Settings{Format: RoundRobin}, 4, 1)
	c.nextRound()
	c.do(teacher, Action{Kind: End})
	equal(t, "result", c.gameOf(1).Result, NotPlayed)
	equal(t, "losses", c.Standings()[3].Losses, 0)
	c.refuses(stranger, Action{Kind: Join, Name: "Sam"}, ErrOver)
	c.refuses(teacher, Action{Kind: NextRound, Round: 2}, ErrOver)
	c.do(teacher, Action{Kind: Reopen})
	c.playOut(c.byLot)
	for _, s := range c.Standings() {
		equal(t, "games", s.Wins+s.Losses, 3)
	}
}

func TestMoreRoundsReopenAFinishedSwiss(t *testing.T) {
	c := newClub(t, Settings{Format: Swiss, Rounds: 2}, 8, 1)
	c.playOut(c.byLot)
	c.refuses(teacher, Action{Kind: Configure, Settings: Settings{Rounds: 1}}, ErrRounds)
	c.do(teacher, Action{Kind: Configure, Settings: Settings{Rounds: 3}})
	c.playOut(c.byLot)
	equal(t, "rounds", len(c.Rounds), 3)
}

func TestTheLowerGradeMovesFirstWithAStoneForEachGrade(t *testing.T) {
	for _, test := range []struct{ one, two, handicap int }{
		{7, 4, 3}, {MaxGrade, 1, hexgame.MaxHandicap(11)}, {4, 4, 0}, {4, 0, 0},
	} {
		c := newClub(t, Settings{Format: RoundRobin, Handicaps: true}, 2, 1)
		c.refuses(teacher, Action{Kind: Edit, Name: "Sam", Entrant: 1, Grade: MaxGrade + 1}, ErrGrade)
		c.do(teacher, Action{Kind: Edit, Name: "Sam", Entrant: 1, Grade: test.one})
		c.do(teacher, Action{Kind: Edit, Name: "Sam", Entrant: 2, Grade: test.two})
		g := c.nextRound().Games[0]
		equal(t, "handicap", g.Handicap, test.handicap)
		equal(t, "the weaker is first", g.First == 2, test.handicap > 0)
	}
}

func TestACodeWorksOnceAndForgivesTyping(t *testing.T) {
	c := newClub(t, Settings{Format: Swiss}, 4, 1)
	c.nextRound()
	c.do(teacher, Action{Kind: IssueCode, Entrant: 1})
	code := c.CodeFor(teacher, 1)
	equal(t, "code for another", c.CodeFor(device(2), 1), "")
	c.refuses("spare", Action{Kind: TakePlace}, ErrSecret)
	c.refuses(device(2), Action{Kind: TakePlace, Secret: code}, ErrEntered)
	c.do("spare", Action{Kind: Join, Name: "Player 1"})
	typed := strings.NewReplacer("-", " ", "0", "o", "1", "l").Replace(strings.ToLower(code))
	c.do("spare", Action{Kind: TakePlace, Secret: typed})
	equal(t, "device", c.Entrant(1).Player, player.ID("spare").Key())
	equal(t, "entrants", len(c.Entrants), 4)
	c.refuses(stranger, Action{Kind: TakePlace, Secret: code}, ErrSecret)
}

func TestANewLinkShutsOutTheOtherDevices(t *testing.T) {
	c := newClub(t, Settings{Format: Swiss}, 0, 1)
	link := Action{Kind: Organise, Secret: c.OrganiserSecret(teacher)}
	c.refuses(stranger, Action{Kind: Organise}, ErrSecret)
	c.do("laptop", link)
	c.do("laptop", Action{Kind: Lock})
	c.do(teacher, Action{Kind: Add, Name: "Ann"})
	c.do("laptop", Action{Kind: IssueCode, Entrant: c.LastEntrant})
	code := c.CodeFor("laptop", c.LastEntrant)
	c.do(teacher, Action{Kind: RenewLink})
	c.refuses("laptop", Action{Kind: TakePlace, Secret: code}, ErrSecret)
	c.refuses("laptop", Action{Kind: Unlock}, ErrNotOrganiser)
	c.refuses("laptop", link, ErrSecret)
}
