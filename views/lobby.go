package views

import (
	"github.com/a-h/templ"

	"hex/internal/words"
)

// A LobbyPage lists rooms, and has the forms that lead to one.
type LobbyPage struct {
	Frame
	Stream string
	Status Status
	Census string
	// Listed are the rooms that wait for an opponent.
	Listed, Mine, Live, Results RoomList
	PlayNow                     PlayNowForm
	Create                      CreateForm
}

// A RoomList is one page of rooms. Previous and Next are addresses, or empty.
type RoomList struct {
	Rooms []RoomRow
	// Empty is said if there are no rooms. Without it, such a list is hidden.
	Empty          string
	Previous, Next string
	// Download is the address of all the list's games as one file, or empty.
	Download string
}

// A RoomRow leads to one room.
type RoomRow struct {
	Address, Pairing, Terms, State string
	// Urgent means that the visitor has something to do there.
	Urgent bool
	Board  *MiniBoard
}

// A PlayNowForm asks for a game against a stranger.
type PlayNowForm struct {
	Action, Name string
	Games        []GameChoice
}

// A GameChoice is a board and a clock.
type GameChoice struct {
	Value, Label, Detail string
	Chosen               bool
}

// A CreateForm holds the choices for a new room.
type CreateForm struct {
	Size, Side, Swap, Clock  Select
	Minutes, Increment, Name string
	Listed                   bool
	Handicap                 Select
	OpponentMinutes          string
	// HasOdds opens the part of the form that holds those two.
	HasOdds bool
}

// LobbyParts are the fragments that a stream keeps up to date, the census first.
func LobbyParts(p LobbyPage) []templ.Component {
	return []templ.Component{census(p), p.hosts(), p.mine(), p.live(), p.results()}
}

func (p LobbyPage) hosts() templ.Component {
	return roomList(p.Language, "listed", words.ListedHeading, p.Listed)
}

func (p LobbyPage) mine() templ.Component {
	return roomList(p.Language, "mine", words.MineHeading, p.Mine)
}

func (p LobbyPage) live() templ.Component {
	return roomList(p.Language, "live", words.LiveHeading, p.Live)
}

func (p LobbyPage) results() templ.Component {
	return roomList(p.Language, "results", words.ResultsHeading, p.Results)
}
