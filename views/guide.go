package views

import (
	"slices"

	"hex/hexgame"
	"hex/internal/look"
	"hex/internal/words"
)

// A GuidePage is the rules and the manual.
type GuidePage struct {
	Frame
	// Fairest names the openings that the swap map does, and Ladder the places of the named levels.
	Fairest, Ladder string
}

// A guideSection is a part of the guide. Its id is its anchor.
type guideSection struct {
	id         string
	heading    words.Message
	paragraphs []words.Message
	figures    []figure
	topics     []topic
	// computed, if set, gives a last paragraph that comes from the engine.
	computed func(GuidePage) string
	links    []guideLink
}

type guideLink struct {
	label   words.Message
	address string
}

// A topic is a paragraph with a heading of its own. Its value is the start of their message ids.
type topic words.Message

func (t topic) heading() words.Message { return words.Message(t + ".heading") }
func (t topic) text() words.Message    { return words.Message(t + ".text") }

// A figure is a game to draw. Its id is the start of its message ids.
type figure struct {
	id           words.Message
	look         look.Look
	size         int
	moves, marks string
}

func (f figure) caption() words.Message     { return f.id + ".caption" }
func (f figure) alternative() words.Message { return f.id + ".alternative" }

// board plays the figure's moves. The guide is our own text, so a mistake in it is a bug.
func (f figure) board(lang *words.Language) *board {
	moves := must(hexgame.ParseMoves(f.moves))
	rules := hexgame.Rules{Size: f.size, Swap: slices.Contains(moves, hexgame.Swap())}
	game := must(hexgame.New(rules, moves...))
	var marks []hexgame.Cell
	for _, m := range must(hexgame.ParseMoves(f.marks)) {
		marks = append(marks, m.Cell())
	}
	return newBoard(words.Voice{Language: lang, Look: f.look}, game, BoardOptions{Marks: marks})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
