package views

import "github.com/a-h/templ"

// TournamentsSection is the address under which all tournaments lie.
const TournamentsSection = "/tournaments"

// A TournamentPage is one tournament, as one visitor sees it.
type TournamentPage struct {
	Frame
	TournamentHeading
	Stream string
	Status Status
	// Action takes the page's forms.
	Action string
	// Join is nil unless the visitor may join.
	Join *Join
	// CodeAction takes a code that moves a player to this device. It is empty if the visitor has no use for one.
	CodeAction string
	// Pairing is nil unless the visitor plays.
	Pairing *MyPairing
	// Wait stands in for the stream without script. It is zero once nothing more can happen.
	Wait Link
	// Waits has a browser without script follow that link by itself.
	Waits bool
	// Desk is nil unless the visitor is the organiser.
	Desk *Desk
	// Invitation is nil once nobody can join.
	Invitation *Invitation
	// Inviting shows the invitation open.
	Inviting bool
	// InvitationShown leaves the invitation out of Parts, since its QR code is costly to make.
	InvitationShown bool
	Round           RoundView
	Standings       Standings
	// Links lead to the other views, and Downloads to the files.
	Links, Downloads []Link
}

// A TournamentHeading is at the top of each page of a tournament.
type TournamentHeading struct {
	Name, Terms string
}

// MyPairing is what a player has to do in the present round.
type MyPairing struct {
	Heading, Headline, Text, Advice string
	// Board leads to the player's game, if there is one.
	Board Link
	// Button may be zero. Round and Number name the game that it is about, if any.
	Button        Button
	Round, Number int
}

// A Desk holds the tools that the organiser needs all evening.
type Desk struct {
	// Round is the number of the next round, and LastEntrant of the latest arrival, so that a second press does nothing.
	Round, LastEntrant int
	Buttons            []Button
	Hint               string
	Links              []Link
	// Add is the value of "do" that adds a player, or empty if none can be added.
	Add string
	// Typed is a name that was refused.
	Typed string
	// Focus moves the focus to the desk, when the button that had it is gone.
	Focus bool
}

// A RoundView lists the games of one round. It is zero before the first.
type RoundView struct {
	Heading        string
	Games          []TournamentRow
	Previous, Next Link
}

// A TournamentRow is a game or a tournament in a list.
type TournamentRow struct {
	Key, Name, Facts string
	// Address and State, which says what is there, may be empty.
	Address, State string
	// Urgent means that the visitor has something to do there.
	Urgent bool
}

// Standings rank the players. Before the first round they only list them.
type Standings struct {
	// Hint may be empty.
	Caption, Hint string
	// Columns name the scores, the points first.
	Columns []string
	Rows    []Standing
	// TieBreaks explain the columns.
	TieBreaks []string
}

// A Standing is one player's row.
type Standing struct {
	ID, Place  int
	Name, Note string
	// Address leads the organiser to the player's page.
	Address string
	Scores  []string
	Mine    bool
}

func (s Standings) ranked() bool { return len(s.Columns) > 0 }

// Parts are the fragments that bring the page up to date. The status is not among them.
func (p TournamentPage) Parts() []templ.Component {
	invitation := tournamentInvitation(p)
	if p.InvitationShown {
		invitation = templ.NopComponent
	}
	return []templ.Component{
		title(p.Frame), connection(p.Language, p.Stream), tournamentHeading(p.TournamentHeading),
		entry(p), codeEntry(p), myPairing(p), waitLink(p.Wait), desk(p), invitation, roundList(p),
		ranking(p.Frame, p.Standings), tournamentLinks(p),
	}
}

// StatusFragment speaks on a page that is open.
func StatusFragment(s Status) templ.Component { return liveRegion(s) }
