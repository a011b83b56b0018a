package tournament

import (
	"cmp"
	"slices"

	"hex/hexgame"
)

// A TieBreak orders players who have equal points. More is better.
type TieBreak string

// The tie-breaks.
const (
	// HeadToHead counts wins against the players who have the same points.
	HeadToHead TieBreak = "head-to-head"
	// Buchholz adds up the opponents' points. A bye counts as an opponent with the player's own points.
	Buchholz TieBreak = "buchholz"
	// SonnebornBerger adds up the points of the opponents who were beaten.
	SonnebornBerger TieBreak = "sonneborn-berger"
)

// TieBreaks returns those of the format, in the order in which they apply.
func (f Format) TieBreaks() []TieBreak {
	if f == Swiss {
		return []TieBreak{Buchholz, SonnebornBerger, HeadToHead}
	}
	return []TieBreak{HeadToHead, SonnebornBerger}
}

// A Standing is one row of the standings, and of the cross table.
type Standing struct {
	Entrant
	Rank         int // from 1; shared by those whom no tie-break parts
	Points       int // one for a win, and in Swiss for a bye
	Wins, Losses int // with forfeits
	Byes         int
	TieBreaks    []int   // in the order of Format.TieBreaks
	Rounds       []Entry // one for each round so far
}

// An Entry is what one entrant did in one round. It is zero if they were away.
type Entry struct {
	Game     Game
	Side     hexgame.Side // Nobody if there was no game
	Opponent EntrantID
	Bye      bool
}

// Won reports whether the entrant won a game, perhaps by forfeit.
func (e Entry) Won() bool { return e.Side != hexgame.Nobody && e.Game.Result.Winner() == e.Side }

// Lost reports whether the entrant lost a game, or was absent from it.
func (e Entry) Lost() bool { return e.counts() && !e.Won() }

func (e Entry) counts() bool { return e.Game.Result != NoResult && e.Game.Result != NotPlayed }

// Against returns the games with one opponent, for a cell of the cross table.
func (s Standing) Against(opponent EntrantID) (entries []Entry) {
	for _, e := range s.Rounds {
		if e.Opponent == opponent {
			entries = append(entries, e)
		}
	}
	return entries
}

// Standings returns every entrant, the best first, and otherwise in order of arrival.
func (t Tournament) Standings() []Standing {
	rows := make([]Standing, len(t.Entrants))
	byID := make(map[EntrantID]*Standing, len(rows))
	for i, e := range t.Entrants {
		rows[i] = Standing{Entrant: e, Rounds: make([]Entry, len(t.Rounds))}
		byID[e.ID] = &rows[i]
	}
	for i, round := range t.Rounds {
		for _, g := range round.Games {
			byID[g.First].add(i, Entry{Game: g, Side: hexgame.First, Opponent: g.Second})
			byID[g.Second].add(i, Entry{Game: g, Side: hexgame.Second, Opponent: g.First})
		}
		for _, e := range round.countedByes() {
			byID[e].add(i, Entry{Bye: true})
			if t.Settings.Format == Swiss {
				byID[e].Points++
			}
		}
	}
	for i := range rows {
		for _, kind := range t.Settings.Format.TieBreaks() {
			rows[i].TieBreaks = append(rows[i].TieBreaks, rows[i].tieBreak(kind, byID))
		}
	}
	slices.SortStableFunc(rows, compareStandings)
	for i := range rows {
		if rows[i].Rank = i + 1; i > 0 && compareStandings(rows[i-1], rows[i]) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows
}

func (s *Standing) add(round int, e Entry) {
	s.Rounds[round] = e
	switch {
	case e.Bye:
		s.Byes++
	case e.Won():
		s.Wins++
		s.Points++
	case e.Lost():
		s.Losses++
	}
}

func (s *Standing) tieBreak(kind TieBreak, byID map[EntrantID]*Standing) (sum int) {
	for _, e := range s.Rounds {
		switch {
		case kind == Buchholz && e.Bye:
			sum += s.Points
		case kind == Buchholz && e.counts(), kind == SonnebornBerger && e.Won():
			sum += byID[e.Opponent].Points
		case kind == HeadToHead && e.Won() && byID[e.Opponent].Points == s.Points:
			sum++
		}
	}
	return sum
}

func compareStandings(a, b Standing) int {
	return cmp.Or(b.Points-a.Points, slices.Compare(b.TieBreaks, a.TieBreaks))
}
