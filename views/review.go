package views

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"hex/hexgame"
)

// A ReviewPage is the study board. Its table shows the position now.
type ReviewPage struct {
	Frame
	Table Table
	// Room leads back to the online game whose lines are being tried, if any. The page has no engine then.
	Room *Link

	// Steps go through the tree, Switches change how the board is drawn, and Tools what pressing a cell does.
	Steps           []Step
	Switches, Tools []Switch
	Tool            string
	// Moves are the main line, Variation is the one on the board, and Branches are the choices at the nearest fork.
	Moves, Variation, Branches        []ReviewMove
	VariationHeading, BranchesHeading string
	VariationButtons                  []Button
	Comment                           CommentBox
	// Facts are about the game as a whole.
	Facts []string

	// Tried, if set, is a sentence under the main line, for a caller that lists no Variation.
	Tried string

	Engine EngineView
	// Analysis is of the whole game. If it is nil, Offer is shown in its place.
	Analysis *Analysis
	Offer    Prompt

	Study StudyCard
	// Link is the page's absolute address, to be shared.
	Link                 string
	Exports, LineExports []Link
	// Losses say what the exports leave out.
	Losses []string
	// Difficulty and PlayOn start a game against the computer from the position.
	Difficulty Select
	PlayOn     Button
	Look       Select
	// NewBoard has the settings of an empty board, which keeps NewBoardLook.
	NewBoard     []Select
	NewBoardLook string
}

// analysis fills in what the page's own fields say.
func (p ReviewPage) analysis() Analysis {
	a := *cmp.Or(p.Analysis, &Analysis{Offer: p.Offer})
	a.Language, a.Form, a.Side = p.Language, p.Table.Form, cmp.Or(a.Side, hexgame.First)
	return a
}

// A Step is a button that submits the field "go", and may be pressed in quick succession.
type Step struct {
	Label, Go string
	Focus     bool
}

// A Switch is a step that stays pressed. It shows only its icon.
type Switch struct {
	Step
	Icon string
	On   bool
}

// A ReviewMove is an entry in a list of moves. A set-up or a note has no Move, and shows its Name.
type ReviewMove struct {
	Step
	Move         hexgame.Move
	Name, Number string
	Mover        hexgame.Side
	// Fork says that the variation on the board leaves the main line after this move.
	Current, Fork, Missed bool
	// Branches says that other moves were tried in its place.
	Branches, Annotated bool
}

// A CommentBox shows the comment at a place in the tree.
type CommentBox struct {
	Text, Place string
	// Replaced is the tree's own comment, while the box holds one that was refused. Another tab may have written it.
	Replaced string
	// Unsaved says that the text was refused, and is not the tree's.
	Editable, Unsaved bool
	Save              Button
}

// A StudyCard saves, renames and deletes. A button without a label is left out.
type StudyCard struct {
	Title, Hint  string
	Save, Delete Button
}

// key makes the script replace the box when it shows another comment, and otherwise keep what was typed.
func (c CommentBox) key() string { return c.Place + " " + strconv.Itoa(int(digestOf(c.Text))) }

func (c CommentBox) rows() int {
	const columns, most = 38, 12
	rows := 0
	for line := range strings.SplitSeq(c.Text, "\n") {
		rows += 1 + utf8.RuneCountInString(line)/columns
	}
	return min(max(rows, 2), most)
}

// iconPaths are drawn in a stone's units.
var iconPaths = map[string]string{
	"play":       "M-18-32V22l13-11 9 22 11-5-9-21 18-1z",
	"remove":     "M-12 28-32 8 6-30 32-4 0 28zM-16-8 10 18M0 28H32",
	"label":      "M-22 28 0-28 22 28M-14 10H14",
	"numbers":    "M-8-28-16 28M16-28 8 28M-24-11H28M-28 11H24",
	"turn-board": "M-28-4A28 28 0 0 1 22-18M24-34V-16H6M28 4A28 28 0 0 1-22 18M-24 34V16H-6",
}

func iconPath(name string) string { return iconPaths[name] + shapePaths[Shape(name)] }

const reviewSection = "/review"

func reviewFrame() frameOptions {
	return boardFrame(reviewSection, "address.js", "comment.js", "copy.js", "review.js", "engine.js")
}
