package words

import "strconv"

// TournamentLimits says how large a tournament can be.
func (l *Language) TournamentLimits(players, rounds int) string {
	return l.fill("tournament.limits", "players", strconv.Itoa(players), "rounds", strconv.Itoa(rounds))
}

// PlayerCount gives "12 players".
func (l *Language) PlayerCount(n int) string { return l.plural("tournament.players", n) }

// Round gives "Round 2".
func (l *Language) Round(n int) string { return l.fill("tournament.round", "number", strconv.Itoa(n)) }

// RoundOf gives "Round 2 of 5".
func (l *Language) RoundOf(n, rounds int) string {
	return l.fill("tournament.roundOf", "number", strconv.Itoa(n), "rounds", strconv.Itoa(rounds))
}

// BoardNumber names a game within its round.
func (l *Language) BoardNumber(n int) string {
	return l.fill("tournament.board", "number", strconv.Itoa(n))
}

// RoundPlaying is the status during a round.
func (l *Language) RoundPlaying(n, rounds int) string {
	return l.fill("tournament.roundPlaying", "number", strconv.Itoa(n), "rounds", strconv.Itoa(rounds))
}

// RoundOver is the status between rounds.
func (l *Language) RoundOver(n, rounds int) string {
	return l.fill("tournament.roundOver", "number", strconv.Itoa(n), "rounds", strconv.Itoa(rounds))
}

// GamesWithoutResult says what the next round waits for.
func (l *Language) GamesWithoutResult(n int) string { return l.plural("tournament.gamesLeft", n) }

// RoundsPlanned tells the organiser how long the tournament would be.
func (l *Language) RoundsPlanned(n int) string { return l.plural("tournament.roundsPlanned", n) }

// FirstPlace names the one or more winners of a tournament.
func (l *Language) FirstPlace(names []string) string {
	if len(names) == 1 {
		return l.fill("tournament.winner", "name", isolated(names[0]))
	}
	return l.fill("tournament.winners", "names", l.allOf(each(names, isolated)))
}

// Versus names a game by its players.
func (l *Language) Versus(first, second string) string {
	return l.fill("tournament.versus", "first", isolated(first), "second", isolated(second))
}

// YouAreToPlay names a player's opponent.
func (l *Language) YouAreToPlay(name string) string {
	return l.fill("tournament.youPlay", "name", isolated(name))
}

// YourResult tells a player how their game ended.
func (l *Language) YourResult(won bool, opponent string) string {
	if won {
		return l.fill("tournament.youBeat", "name", isolated(opponent))
	}
	return l.fill("tournament.youLostTo", "name", isolated(opponent))
}

// YourPlace gives a final rank.
func (l *Language) YourPlace(place, players int) string {
	return l.fill("tournament.yourPlace", "place", strconv.Itoa(place), "players", strconv.Itoa(players))
}

// EntrantWon is a game's result.
func (l *Language) EntrantWon(name string, byForfeit bool) string {
	if byForfeit {
		return l.fill("tournament.wonByForfeit", "name", isolated(name))
	}
	return l.fill("tournament.won", "name", isolated(name))
}

// EntrantAbsent is a forfeit, as the organiser enters it.
func (l *Language) EntrantAbsent(name string) string {
	return l.fill("tournament.absent", "name", isolated(name))
}

// EntrantGrade gives "Grade 5".
func (l *Language) EntrantGrade(grade int) string {
	return l.fill("tournament.grade", "grade", strconv.Itoa(grade))
}

// CrossResult reads out a cell of the cross table.
func (l *Language) CrossResult(round int, opponent string, outcome Message) string {
	return l.fill("tournament.outcome",
		"number", strconv.Itoa(round), "name", isolated(opponent), "outcome", l.Text(outcome))
}

// RoundColumns head a round's opponent and result in a spreadsheet.
func (l *Language) RoundColumns(round int) []string {
	n := strconv.Itoa(round)
	return []string{l.fill("tournament.opponentColumn", "number", n), l.fill("tournament.resultColumn", "number", n)}
}

// PlayOnDeviceOf offers one player's screen to both.
func (l *Language) PlayOnDeviceOf(name string) string {
	return l.fill("tournament.playOnDeviceOf", "name", isolated(name))
}

// TypeCode gives the code that moves a player to a device with no camera.
func (l *Language) TypeCode(code string) string { return l.fill("tournament.typeCode", "code", code) }

// TakePlaceQuestion asks before a player moves to this device.
func (l *Language) TakePlaceQuestion(name string) string {
	return l.fill("tournament.takePlaceQuestion", "name", isolated(name))
}

// WithdrawQuestion asks before a withdrawal.
func (l *Language) WithdrawQuestion(name string) string {
	return l.fill("tournament.withdrawQuestion", "name", isolated(name))
}

// RemoveQuestion asks before a removal.
func (l *Language) RemoveQuestion(name string) string {
	return l.fill("tournament.removeQuestion", "name", isolated(name))
}

// BadTournamentTitle refuses a title.
func (l *Language) BadTournamentTitle(longest int) string {
	return l.plural("tournament.badTitle", longest)
}

// BadRounds refuses the length of a Swiss tournament.
func (l *Language) BadRounds(most int) string {
	return l.fill("tournament.badRounds", "most", strconv.Itoa(most))
}

// BadGrade refuses a grade.
func (l *Language) BadGrade(most int) string {
	return l.fill("tournament.badGrade", "most", strconv.Itoa(most))
}
