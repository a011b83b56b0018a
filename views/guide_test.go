package views

import (
	"strings"
	"testing"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/testkit/hextest"
	"hex/internal/words"
)

func TestTheGuideCoversEveryLevel(t *testing.T) {
	for _, lang := range words.Shipped().Languages() {
		headings := map[string]bool{}
		for _, section := range guideSections {
			for _, topic := range section.topics {
				headings[lang.Text(topic.heading())] = true
			}
		}
		for _, level := range bot.Levels() {
			if level.Named() && !headings[lang.Level(level.String())] {
				t.Errorf("%v: the guide says nothing of %v", lang.Tag(), level)
			}
		}
	}
}

func TestTheGuidesFiguresSayWhatTheyShow(t *testing.T) {
	for _, section := range guideSections {
		for _, figure := range section.figures {
			pos := hextest.Game(t, figure.size, figure.moves).Position()
			shown := append(pos.Owned(hexgame.First), pos.Owned(hexgame.Second)...)
			for _, mark := range hextest.Moves(t, figure.marks) {
				shown = append(shown, mark.Cell())
			}
			for _, lang := range words.Shipped().Languages() {
				alternative := lang.Text(figure.alternative())
				for _, c := range shown {
					if !strings.Contains(alternative, words.Name(c)) {
						t.Errorf("%q leaves out %v", alternative, c)
					}
				}
			}
		}
	}
}
