package tournament

import (
	"math/rand/v2"
	"slices"

	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/room"
)

// A Round is the games that are played at one time.
type Round struct {
	Games []Game      // board n is Games[n-1]
	Byes  []EntrantID // who was present and had no opponent; worth a point in Swiss only
}

// Unfinished counts the games that have no result.
func (r Round) Unfinished() (n int) {
	for _, g := range r.Games {
		if g.Result == NoResult {
			n++
		}
	}
	return n
}

// countedByes leaves out those of a round that was ended before any of its games had a result.
func (r Round) countedByes() []EntrantID {
	if slices.ContainsFunc(r.Games, func(g Game) bool { return g.Result != NotPlayed }) {
		return r.Byes
	}
	return nil
}

// A Result is how a game counts.
type Result string

// The results. Their values are stored and posted, and must not change.
const (
	NoResult     Result = ""
	FirstWon     Result = "1-0"
	SecondWon    Result = "0-1"
	SecondAbsent Result = "+-" // the first player wins by forfeit
	FirstAbsent  Result = "-+"
	BothAbsent   Result = "--" // nobody scores
	NotPlayed    Result = "x"  // the tournament ended first; counts for nothing
)

// Results returns those that an organiser may enter.
func Results() []Result { return []Result{FirstWon, SecondWon, SecondAbsent, FirstAbsent, BothAbsent} }

// Winner returns the side that gets the point, or Nobody.
func (r Result) Winner() hexgame.Side {
	switch r {
	case FirstWon, SecondAbsent:
		return hexgame.First
	case SecondWon, FirstAbsent:
		return hexgame.Second
	}
	return hexgame.Nobody
}

// Forfeit reports whether somebody did not turn up.
func (r Result) Forfeit() bool { return r == FirstAbsent || r == SecondAbsent || r == BothAbsent }

func absence(side hexgame.Side) Result {
	return room.BySide[Result]{First: FirstAbsent, Second: SecondAbsent}.Of(side)
}

// A Game is one pairing.
type Game struct {
	Round, Board  int // from 1
	First, Second EntrantID
	Handicap      int // First's extra stones
	Result        Result
	ByHand        bool // the organiser entered the result, so the room may say otherwise

	// Room is empty while a player has no device, and such a game waits for SetResult or OneScreen.
	// Link to it only if HasRoom.
	Room    room.ID
	Opened  bool       // Room is known to exist
	Pending bool       // Room has yet to be opened, or its seats to be brought up to date
	Screen  player.Key // the device that plays both sides, if any

	Version int // raised when the result or the room changes; forms carry it
}

// HasRoom reports whether there is a room to play in, watch or review.
func (g Game) HasRoom() bool { return g.Opened }

// Live reports whether the game is being played in a room whose seats are ready.
func (g Game) Live() bool { return g.Opened && !g.Pending && g.Result == NoResult }

// Entrant returns who plays a side.
func (g Game) Entrant(side hexgame.Side) EntrantID {
	return room.BySide[EntrantID]{First: g.First, Second: g.Second}.Of(side)
}

// SideOf returns the side that e plays, or Nobody.
func (g Game) SideOf(e EntrantID) hexgame.Side {
	switch e {
	case g.First:
		return hexgame.First
	case g.Second:
		return hexgame.Second
	}
	return hexgame.Nobody
}

// Opponent returns whom e plays, or 0 if e is not in the game.
func (g Game) Opponent(e EntrantID) EntrantID { return g.Entrant(g.SideOf(e).Other()) }

// Current returns the latest round, which is empty before the first.
func (t Tournament) Current() Round {
	if len(t.Rounds) == 0 {
		return Round{}
	}
	return t.Rounds[len(t.Rounds)-1]
}

// Games returns those of every round, in order.
func (t Tournament) Games() (games []Game) {
	for _, r := range t.Rounds {
		games = append(games, r.Games...)
	}
	return games
}

// GameOf returns e's game in the round.
func (r Round) GameOf(e EntrantID) (Game, bool) {
	for _, g := range r.Games {
		if g.SideOf(e) != hexgame.Nobody {
			return g, true
		}
	}
	return Game{}, false
}

func (r Round) includes(e EntrantID) bool {
	_, plays := r.GameOf(e)
	return plays || slices.Contains(r.Byes, e)
}

// LiveGame returns the game in which p's device should be playing now.
func (t Tournament) LiveGame(p player.ID) (Game, bool) {
	key := p.Key()
	for _, g := range t.Current().Games {
		if !g.Live() {
			continue
		}
		if seats := t.seats(g); key != "" && (seats.First == key || seats.Second == key) {
			return g, true
		}
	}
	return Game{}, false
}

// seats returns the devices that play g.
func (t Tournament) seats(g Game) room.BySide[player.Key] {
	if g.Screen != "" {
		return room.BySide[player.Key]{First: g.Screen, Second: g.Screen}
	}
	return room.BySide[player.Key]{First: t.Entrant(g.First).Player, Second: t.Entrant(g.Second).Player}
}

// game returns nil if there is no such game.
func (t *Tournament) game(round, board int) *Game {
	if round < 1 || round > len(t.Rounds) || board < 1 || board > len(t.Rounds[round-1].Games) {
		return nil
	}
	return &t.Rounds[round-1].Games[board-1]
}

// undecided returns the games that have no result. Only the latest round has any.
func (t *Tournament) undecided() (games []*Game) {
	current := t.Current().Games
	for i := range current {
		if current[i].Result == NoResult {
			games = append(games, &current[i])
		}
	}
	return games
}

// seat has g's room follow its players' devices and names, and gives it a room if it can have one.
func (t *Tournament) seat(g *Game, random rand.Source) {
	if seats := t.seats(*g); g.Room == "" && seats.First != "" && seats.Second != "" {
		g.Room = room.ID(newToken(random))
	}
	g.Pending = g.Room != ""
}

// decide gives g a result that does not come from its room, and stops any play there.
func (t *Tournament) decide(g *Game, result Result) {
	if g.Result == NoResult && g.Room != "" {
		t.Retired = append(t.Retired, g.Room)
	}
	g.Result, g.ByHand, g.Pending = result, true, false
	g.Version++
}

func (t *Tournament) setResult(g *Game, a Action) error {
	switch {
	case !slices.Contains(Results(), a.Result):
		return ErrStale
	case g.Result == a.Result:
		return nil
	case g.Version != a.Version:
		return ErrStale
	}
	t.decide(g, a.Result)
	return nil
}

func (t *Tournament) replay(g *Game, a Action, random rand.Source) error {
	switch {
	case g.Version == a.Version+1 && g.Result == NoResult:
		return nil // sent twice
	case t.EndedEarly:
		return ErrOver
	case g.Version != a.Version, g.Round != len(t.Rounds):
		return ErrStale
	}
	t.decide(g, NoResult)
	g.Room, g.Opened, g.ByHand, g.Screen = "", false, false, ""
	t.seat(g, random)
	return nil
}

func (t *Tournament) playOnOneScreen(g *Game, p player.ID, a Action, random rand.Source) error {
	screen := p.Key()
	if !t.IsOrganiser(p) {
		me, _ := t.EntrantOf(p)
		if opponent := g.Opponent(me.ID); opponent == 0 || t.Entrant(opponent).HasDevice() || g.Room != "" && g.Screen != screen {
			return ErrNotOrganiser
		}
	} else if a.Entrant != 0 {
		screen = t.Entrant(a.Entrant).Player
	}
	switch {
	case g.Result != NoResult, screen == "":
		return ErrStale
	case g.Screen != screen:
		g.Screen = screen
		t.seat(g, random)
	}
	return nil
}
