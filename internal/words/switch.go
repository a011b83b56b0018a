package words

// The switch between languages, and the web app manifest.
const (
	LanguageLabel  Message = "language.label"
	LanguageNote   Message = "language.note"
	AppDescription Message = "manifest.description"
	languageName   Message = "language.name"
)

// A LanguageChoice is a language in the switch.
type LanguageChoice struct{ Tag, Name string }

// Name returns the language's name for itself.
func (l *Language) Name() string { return l.Text(languageName) }
