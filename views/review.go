package views

import "hex/hexgame"

// A ReviewPage is a game to step through. Its table shows the position now.
type ReviewPage struct {
	Frame
	Table Table
	// Steps go through the game, and Moves to any move of it.
	Steps []Step
	Moves []ReviewMove
	// Tried names the moves on the board that are not the game's.
	Tried string
	// Analysis is nil until one has been made, and Offer is shown in its place.
	Analysis *Analysis
	Offer    Prompt
	// Difficulty and PlayOn start a game against the computer from the position.
	Difficulty Select
	PlayOn     Button
	Look       Select
	Exports    []Link
}

// A Step is a button that submits the field "go", and may be pressed in quick succession.
type Step struct {
	Label, Go string
	Focus     bool
}

// A ReviewMove is an entry in the move list.
type ReviewMove struct {
	Step
	Move            hexgame.Move
	Current, Missed bool
}

const reviewSection = "/review"

func reviewFrame() frameOptions { return boardFrame(reviewSection, "address.js", "review.js") }
