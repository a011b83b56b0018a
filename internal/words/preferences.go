package words

// The preferences page.
const (
	PrefsHeading = "Preferences"
	PrefsIntro   = "These are kept in a cookie in this browser, and hold for every game."
	PrefsSave    = "Save preferences"
	PrefsSaved   = "Preferences saved."
)

// A Choice is one value of a preference.
type Choice struct {
	Value, Label string
}

// A Preference is a form field and its choices, the default first.
type Preference struct {
	Name, Label, Hint string
	Choices           []Choice
}

// Preferences lists what a player can choose. Names and values are stored in cookies.
var Preferences = []Preference{
	{"theme", "Appearance", "Light or dark colours.",
		[]Choice{{"system", "Follow the system"}, {"light", "Light"}, {"dark", "Dark"}}},
	{"confirm", "Confirm moves", "The first tap selects a cell, and a second tap plays it.",
		[]Choice{{"auto", "On small touch boards"}, {"on", "Always"}, {"off", "Never"}}},
	{"sound", "Sounds", "Quiet tones for a move, the edge of the board and an error.",
		[]Choice{{"off", Off}, {"on", On}}},
	{"labels", "Cell names", "How a screen reader and the status line name a cell.",
		[]Choice{{"long", "Row C, column 5, empty"}, {"short", "C5 empty"}, {"spelled", "Charlie 5 empty"}}},
	{"explain", "Say what the opponent’s move did", "For example: “It cuts into your bridge between D4 and E5; D5 saves it.”",
		[]Choice{{"off", Off}, {"on", On}}},
}
