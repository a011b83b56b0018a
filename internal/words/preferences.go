package words

// The preferences page.
const (
	PrefsHeading Message = "prefs.heading"
	PrefsIntro   Message = "prefs.intro"
	PrefsSave    Message = "prefs.save"
	PrefsSaved   Message = "prefs.saved"
)

// A Choice is one value of a preference.
type Choice struct {
	Value string
	Label Message
}

// A Preference is a form field and its choices, the default first.
type Preference struct {
	Name        string
	Label, Hint Message
	Choices     []Choice
}

// Preferences lists what a player can choose. Names and values are stored in cookies.
var Preferences = []Preference{
	{"theme", "prefs.theme.label", "prefs.theme.hint",
		[]Choice{{"system", "prefs.theme.system"}, {"light", "prefs.theme.light"}, {"dark", "prefs.theme.dark"}}},
	{"confirm", "prefs.confirm.label", "prefs.confirm.hint",
		[]Choice{{"auto", "prefs.confirm.auto"}, {"on", "prefs.confirm.on"}, {"off", "prefs.confirm.off"}}},
	{"boards", "prefs.boards.label", "prefs.boards.hint",
		[]Choice{{"scroll", "prefs.boards.scroll"}, {"whole", WholeBoard}}},
	{"sound", "prefs.sound.label", "prefs.sound.hint",
		[]Choice{{"off", Off}, {"on", On}}},
	{"notify", "prefs.notify.label", "prefs.notify.hint",
		[]Choice{{"off", Off}, {"on", On}}},
	{"phrases", "prefs.phrases.label", "prefs.phrases.hint",
		[]Choice{{"on", On}, {"off", Off}}},
	{"labels", "prefs.labels.label", "prefs.labels.hint",
		[]Choice{{"long", "prefs.labels.long"}, {"short", "prefs.labels.short"}, {"spelled", "prefs.labels.spelled"}}},
	{"explain", "prefs.explain.label", "prefs.explain.hint",
		[]Choice{{"off", Off}, {"on", On}}},
}
