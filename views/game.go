package views

import (
	"strconv"

	"hex/hexgame"
	"hex/internal/words"
)

// A GamePage is a game against the computer or on one screen.
type GamePage struct {
	Frame
	Table    Table
	Settings []Select
	// Opponent is the side whose seat opens the settings.
	Opponent hexgame.Side
	// Tip stays for the whole game, if a lesson led to it.
	Tip  string
	Next Next

	TallyHeading words.Message
	Tally        string
	// These are the wins in even games, with extra stones, and against the computer's.
	Wins, HandicapWins, GivingWins []LevelWins
	// Reset clears the scores, and Restore, if it has a label, brings them back.
	Reset, Restore Button
	// NewSettings makes the fragments cover all that another address can change.
	NewSettings bool
}

// LevelWins counts the wins against one level.
type LevelWins struct {
	Level string
	Wins  int
}

// Next is what a finished game leads to. The main offers stay in view on a phone.
type Next struct {
	Main, More []Offer
}

// An Offer is a link, or a button that posts to the link's address.
type Offer struct {
	Link
	Post bool
	// Do makes it a button of this game instead.
	Do string
}

// ownDigest covers the parts of the page that are outside the table.
func (p *GamePage) ownDigest() digest {
	d := Prompt{Text: p.Tally, Buttons: []Button{p.Reset, p.Restore}}.digest()
	for _, wins := range [...][]LevelWins{p.Wins, p.HandicapWins, p.GivingWins} {
		d = d.with(strconv.Itoa(len(wins)))
		for _, w := range wins {
			d = d.with(w.Level, strconv.Itoa(w.Wins))
		}
	}
	for _, offers := range [...][]Offer{p.Next.Main, p.Next.More} {
		for _, o := range offers {
			d = d.with(o.Label, o.Address)
		}
	}
	return d
}
