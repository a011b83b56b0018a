// Package views draws the pages of Hex, and the fragments that the script
// patches into them by id.
//
// Every page and set of fragments takes one struct. Templates only loop and
// branch: geometry is plain Go, and every sentence comes from the caller or
// from the reader's [words.Language]. Nothing is styled or scripted inline, so pages run
// under a strict Content-Security-Policy.
package views

import (
	"cmp"
	"slices"

	"golang.org/x/text/width"

	"hex/internal/words"
)

// A Frame is what every page has around its content.
type Frame struct {
	// Language is the reader's. A page cannot be drawn without one.
	Language *words.Language
	Title    string
	// Address is the page's own, for coming back from the preferences.
	Address string
	// PlayAddress is where the Play link leads from any other page.
	PlayAddress string
	// Theme is "light", "dark" or "system".
	Theme string
	Sound bool
	// Notify says that the reader wants the browser's notifications of online games.
	Notify bool
	// WholeBoard shrinks a large board to fit, where it would scroll.
	WholeBoard bool
	// Notices are problems with the address.
	Notices []string
	// Note is what the last action had to say, on a page with no status of its own.
	Note    string
	Preview Preview
	Switch  LanguageSwitch
	// Alerts is nil unless the reader has online games.
	Alerts *Alerts
}

// A Preview is what a chat or a search engine shows of a link to the page. Either part may be empty.
type Preview struct {
	Description string
	// Image is an absolute address.
	Image string
}

func (f Frame) description() string { return cmp.Or(f.Preview.Description, f.text(words.Tagline)) }

func (f Frame) text(m words.Message) string { return f.Language.Text(m) }

// An ErrorPage explains why there is no other page to show.
type ErrorPage struct {
	Frame
	Problem words.Problem
	// Retry is an address that is worth trying again shortly, if any.
	Retry string
}

// A Status is the text of the live region.
type Status struct {
	Text string
	// Sound is "move", "error" or empty.
	Sound string
	// Answer marks text that is shown by the typing box too.
	Answer bool
	// Result marks the news that a game has ended.
	Result bool
	// News is the revision of a room that the text reports, or 0. The script
	// speaks each revision once, though both a response and the stream may bring it.
	News int64
}

// The status has little room, so long text is set smaller, and overlong text is cut short.
const (
	short    = "short"
	long     = "long"
	overlong = "overlong"
)

func (s Status) isShownByBox() bool { return s.Answer || s.length() == overlong }

func (s Status) class() string {
	if s.Result && s.length() == short {
		return short + " result"
	}
	return s.length()
}

func (s Status) length() string {
	switch n := columns(s.Text); {
	case n <= 115:
		return short
	case n <= 190:
		return long
	}
	return overlong
}

// columns counts a text's characters, and those of Chinese and Japanese twice, as they are twice as wide.
func columns(text string) (n int) {
	for _, c := range text {
		n++
		if kind := width.LookupRune(c).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			n++
		}
	}
	return n
}

// A Select is a labelled menu.
type Select struct {
	Name, Label, Value string
	Groups             []OptionGroup
	Disabled           bool
}

// An OptionGroup is part of a menu; its label may be empty.
type OptionGroup struct {
	Label   string
	Options []Option
}

// An Option is one entry of a menu.
type Option struct {
	Value, Label string
}

// frameOptions are what differs between the frames of different pages.
type frameOptions struct {
	section   string // the address of its link in the navigation bar
	skipTo    string
	skipLabel words.Message
	scripts   []string
}

func plainFrame(section string, scripts ...string) frameOptions {
	return frameOptions{section: section, skipTo: "#main", skipLabel: words.SkipToContent, scripts: scripts}
}

func boardFrame(section string, scripts ...string) frameOptions {
	scripts = append([]string{"page.js", "board.js"}, scripts...)
	return frameOptions{section: section, skipTo: "#board", skipLabel: words.SkipToBoard, scripts: scripts}
}

// scripts adds to a page's own those that only some readers need.
func (f Frame) scripts(o frameOptions) []string {
	scripts := slices.Clone(o.scripts)
	if f.Alerts != nil {
		scripts = append(scripts, "alerts.js")
	}
	if f.Alerts != nil && (f.Sound || f.Notify) || f.Notify && slices.Contains(scripts, "room.js") {
		scripts = append(scripts, "ring.js")
	}
	if f.Sound && len(scripts) > 0 {
		scripts = append(scripts, "sound.js")
	}
	return scripts
}

// playsOnly says that the page is a game or a room, which loads only the first style sheet.
func (o frameOptions) playsOnly() bool {
	return o.skipTo == "#board" && (o.section == playSection || o.section == "/rooms")
}

func (p ErrorPage) frameOptions() frameOptions {
	if p.Retry != "" {
		return plainFrame("", "retry.js")
	}
	return plainFrame("")
}
