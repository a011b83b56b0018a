package words

import (
	"strings"

	"hex/hexgame"
)

// TypedPrefix opens the ids of the messages that list what a player may type. Package command reads them.
const TypedPrefix = "typed."

// Phrases returns the message that has this id after TypedPrefix. English does not stand in for it.
func (l *Language) Phrases(id string) (string, bool) {
	text, ok := l.orEnglish().texts[Message(TypedPrefix+id)]
	return text, ok
}

const alphabet Message = "cell.alphabet"

// parseAlphabet returns the names of each letter of the largest board, or nil if a text has not those.
func parseAlphabet(text string) [][]string {
	var letters [][]string
	for names := range strings.SplitSeq(text, ",") {
		letters = append(letters, each(strings.Split(names, "|"), strings.TrimSpace))
		for _, name := range letters[len(letters)-1] {
			if name == "" {
				return nil
			}
		}
	}
	if len(letters) != hexgame.MaxSize {
		return nil
	}
	return letters
}

// LetterNames returns the names of the nth letter, from 1, in the spelling alphabet. The first is the one to speak.
func (l *Language) LetterNames(n int) []string { return l.orEnglish().alphabet[n-1] }

// Colours lists the colours of every look.
func Colours() []Message {
	var colours []Message
	for _, look := range looks {
		colours = append(colours, look.colours[hexgame.First], look.colours[hexgame.Second])
	}
	return colours
}

// SideOf returns the side that has a colour, or Nobody if the colour is of another look.
func (v Voice) SideOf(colour Message) hexgame.Side {
	for side, c := range looks[v.Look].colours {
		if c == colour {
			return hexgame.Side(side)
		}
	}
	return hexgame.Nobody
}
