package words

// Name returns the language's name for itself.
func (l *Language) Name() string { return l.Text("language.name") }

// SwitchWords name the switch between languages, and say how the translations were made.
func (l *Language) SwitchWords() (label, note string) {
	return l.Text("language.label"), l.Text("language.note")
}

// AppDescription is for the web app manifest.
func (l *Language) AppDescription() string { return l.Text("manifest.description") }
