package words

import (
	"strconv"

	"hex/hexgame"
)

// Headings of the scores of handicap games.
const (
	HandicapTallyHeading Message = "page.handicapTallyHeading"
	HandicapWinsHeading  Message = "page.handicapWinsHeading"
	GivingTallyHeading   Message = "page.givingTallyHeading"
	GivingWinsHeading    Message = "page.givingWinsHeading"
)

// OpponentAndBoard sums up a game against a level, or between two people if level is empty.
func (l *Language) OpponentAndBoard(level string, size int) string {
	if level == "" {
		return l.fill("seat.boardForTwo", "size", l.Size(size))
	}
	return l.fill("seat.levelAndBoard", "level", l.Level(level), "size", l.Size(size))
}

// WithExtraStones adds a handicap to a seat that has no room for the word.
func (l *Language) WithExtraStones(detail string, stones int) string {
	return l.fill("seat.withExtraStones", "detail", detail, "stones", strconv.Itoa(stones))
}

// HandicapInList explains the passes at the start of the move list.
func (v Voice) HandicapInList() string {
	return v.plural("game.handicapInList", v.ExtraStones, "colour", v.Colour(hexgame.Second))
}

// SeatName says who plays a side.
func (v Voice) SeatName(s hexgame.Side) string {
	switch s {
	case v.Computer:
		return v.Text("seat.nameForComputer")
	case v.You:
		return v.Text("seat.nameForYou")
	}
	return v.nameOf(s)
}

// SeatGoal stands under a SeatName. It leaves out the colour if that is the name already.
func (v Voice) SeatGoal(s hexgame.Side) string {
	switch {
	case v.SeatName(s) != v.Colour(s):
		return v.ColourAndGoal(s)
	case s == v.Look.Across():
		return v.Text("seat.goalAcross")
	}
	return v.Text("seat.goalDown")
}

// ColourAndGoal gives a side's colour and edges, such as "Sky, left to right".
func (v Voice) ColourAndGoal(s hexgame.Side) string {
	return v.fill("seat.colourAndGoal", "colour", v.Colour(s), "edges", v.Edges(s))
}
