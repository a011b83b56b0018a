package words

// The frame around every page.
const (
	Product       = "Hex"
	Tagline       = "Play the board game Hex against the computer, a friend on one screen or a friend online. No account needed."
	SkipToContent = "Skip to the content"
	SkipToBoard   = "Skip to the board"
	MainNav       = "Main"
	NavPlay       = "Play"
	NavRooms      = "Online"
	NavLearn      = "Learn"
	NavGuide      = "Guide"
	NavPrefs      = "Preferences"
	PlayComputer  = "Play the computer"
	PlayOnline    = "Play a friend online"
	TryAgain      = "Try again"
	Cancel        = "Cancel"
)

// Headings and buttons of any page with a game on it.
const (
	PlayersHeading = "Players and status"
	BoardHeading   = "Board"
	ActionsHeading = "Actions"
	AskHeading     = "Type a move or a question"
	MovesHeading   = "Moves"
	LeaveHeading   = "Ending the game"
	KeysHeading    = "Keys and questions"

	AskExample  = "b2, describe, help"
	AskButton   = "Send"
	Describe    = "Describe"
	ToMove      = "To move"
	Thinking    = "Thinking"
	Winner      = "Winner"
	NewGame     = "New game"
	PlayAgain   = "Play again"
	Undo        = "Undo"
	Swap        = "Swap"
	Resign      = "Resign"
	ResignNow   = "Resign now"
	KeepPlaying = "Keep playing"
	KeysIntro   = "These keys work while the board has focus, if JavaScript is on. Each question can also be typed in the box, by the word beside it."
	KeysMoving  = "Moving"
	KeysAsking  = "Asking"
)

// Title is the text of a browser tab.
func Title(subject string) string { return fill("{subject} – Hex", "subject", subject) }

// NarrowScreen offers a board that fits.
func NarrowScreen(size int) string {
	return fill("This screen is narrow: play on {size}", "size", Size(size))
}

// A Key is a line in the list of keys.
type Key struct {
	Keys []string
	Does string
}

// MovingKeys lists the keys that move over the board.
var MovingKeys = []Key{
	{[]string{"Left", "Right"}, "Along the row"},
	{[]string{"Up"}, "Upper left neighbour"},
	{[]string{"Down"}, "Lower right neighbour"},
	{[]string{"Page Up"}, "Upper right neighbour"},
	{[]string{"Page Down"}, "Lower left neighbour"},
	{[]string{"Home", "End"}, "Ends of the row"},
	{[]string{"Enter", "Space"}, "Play here"},
	{[]string{"I"}, "Go to the box for typing"},
	{[]string{"Escape"}, "From the box, back to the board"},
}

// A Question is asked by a key on the board, or by typing its Text.
type Question struct {
	Key, Text, Label string
}

// Questions lists the questions that have a key.
var Questions = []Question{
	{"D", "describe", "Describe the position"},
	{"L", "last", "Repeat the last move"},
	{"T", "turn", "Whose turn, and my edges"},
	{"N", "neighbours", "This cell’s neighbours"},
	{"R", "row", "Read this row"},
	{"C", "column", "Read this column"},
	{"M", "mine", "List my stones"},
	{"O", "theirs", "List the opponent’s stones"},
	{"J", "jump", "Jump to the last move"},
	{"S", "next stone", "Jump to the next stone"},
	{"K", "time", "Time left"},
	{"H", "help", "Help"},
}

// KeyHelp reads out the keys that ask questions.
func KeyHelp() string {
	return Join(each(Questions, func(q Question) string { return fill("{key}: {label}.", "key", q.Key, "label", q.Label) })...)
}
