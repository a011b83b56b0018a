package views

// Alerts are the line on every page that tells a player of their online games.
type Alerts struct {
	// Games has the latest news first, and only the first is in view.
	Games []Alert
	// Stream is the address that keeps the line up to date.
	Stream string
}

// An Alert is how one game stands.
type Alert struct {
	Address, Text string
	// News is the revision of the room at which it came to need the player's attention, or 0 if it needs none.
	News int64
	// Sound is the tone for the news.
	Sound string
}

// notifyAddress leads to the preference for notifications, and back.
func (f Frame) notifyAddress() string { return f.preferencesAddress() + "#notify-hint" }
