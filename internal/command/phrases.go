package command

import (
	"slices"
	"sync"

	"hex/internal/words"
)

// A phrase names the message that lists the ways to say a verb. Its id follows words.TypedPrefix.
type phrase struct {
	verb Verb
	id   string
}

var (
	gamePhrases = []phrase{
		{Place, "game.place"}, {Swap, "game.swap"}, {Undo, "game.undo"}, {Hint, "game.hint"}, {NewGame, "game.new"},
		{ResignNow, "game.resignNow"}, {Resign, "game.resign"}, {Rematch, "game.rematch"}, {Void, "game.void"},
		{Accept, "game.accept"}, {Decline, "game.decline"}, {Withdraw, "game.withdraw"},
		{Yes, "game.yes"}, {No, "game.no"}, {Cancel, "game.keepPlaying"},
		{Claim, "game.claim"}, {CancelGame, "game.cancelGame"}, {Mute, "game.mute"}, {Unmute, "game.unmute"},
		{SayHello, "game.sayHello"}, {SayGoodLuck, "game.sayGoodLuck"}, {SayOneMoment, "game.sayOneMoment"},
		{SayWellPlayed, "game.sayWellPlayed"}, {SayGoodGame, "game.sayGoodGame"},
		{SayThanks, "game.sayThanks"}, {SayHaveToGo, "game.sayHaveToGo"},
	}
	questionPhrases = []phrase{
		{Help, "ask.help"}, {Last, "ask.last"}, {History, "ask.history"}, {Turn, "ask.turn"}, {Time, "ask.time"},
		{Describe, "ask.describe"}, {Stones, "ask.stones"}, {Contents, "ask.contents"}, {Neighbours, "ask.neighbours"},
		{Row, "ask.row"}, {Column, "ask.column"}, {Jump, "ask.jump"}, {NextStone, "ask.nextStone"},
	}
	// markedPhrases are what these mean with a question mark, as an action never has one.
	markedPhrases = []phrase{{Contents, "marked.contents"}, {Turn, "marked.turn"}}

	reviewPhrases = []phrase{
		{Start, "review.start"}, {Back, "review.back"}, {Forward, "review.forward"}, {End, "review.end"},
		{GoTo, "review.goTo"}, {Return, "review.return"}, {Keep, "review.keep"}, {Numbers, "review.numbers"},
		{Analyse, "review.analyse"}, {PlayOn, "review.playOn"}, {Engine, "review.engine"},
		{NextVariation, "review.nextVariation"}, {PreviousVariation, "review.previousVariation"},
		{TurnBoard, "review.turnBoard"}, {Copy, "review.copy"}, {Pass, "review.pass"}, {Promote, "review.promote"},
		{SetComment, "review.deleteComment"}, {Delete, "review.delete"}, {AddStone, "review.addStone"},
		{Unmark, "review.unmark"}, {RemoveStone, "review.removeStone"}, {GiveTurn, "review.giveTurn"},
		{Mark, "review.mark"},
	}
	reviewQuestions = []phrase{{Best, "review.best"}, {ReadComment, "review.readComment"}}
	// writingPhrases are followed by the player's own words.
	writingPhrases = []phrase{{AddComment, "write.comment"}, {Rename, "write.title"}, {Label, "write.label"}}

	exercisePhrases = []phrase{
		{Retry, "exercise.retry"}, {NewGame, "exercise.restart"}, {Computer, "exercise.playOut"},
		{Continue, "exercise.continue"},
	}
)

var (
	shapes = []string{"circle", "square", "triangle", "cross"}
	owners = []struct {
		whose Whose
		id    string
	}{{Mine, "mine"}, {Opponents, "opponents"}, {Computers, "computers"}}
)

// A rule is a phrase, compiled.
type rule struct {
	phrase
	// bare is without the polite words that whole allows around it.
	bare, whole *pattern
}

// pageRules are a page's rules, for a line without a question mark and with one. The first match wins.
type pageRules struct{ plain, asking, writing []rule }

// A grammar is what can be typed in one language.
type grammar struct {
	pages  map[Page]pageRules
	faults []error
}

// grammars holds the *grammar of each *words.Language in which something has been typed.
var grammars sync.Map

func grammarOf(language *words.Language) *grammar {
	g, ok := grammars.Load(language)
	if !ok {
		g, _ = grammars.LoadOrStore(language, newGrammar(language))
	}
	return g.(*grammar)
}

func newGrammar(language *words.Language) *grammar {
	c := &compiler{language: language, parts: map[string]*pattern{}}
	please := optional(c.part("please"))
	compile := func(phrases []phrase) []rule {
		var rules []rule
		for _, p := range phrases {
			bare := c.message(p.id)
			rules = append(rules, rule{p, bare, inOrder(please, bare, please)})
		}
		return rules
	}
	questions, best := compile(questionPhrases), compile(reviewQuestions)
	game := pageRules{
		plain:  slices.Concat(compile(gamePhrases), questions),
		asking: slices.Concat(questions, compile(markedPhrases)),
	}
	pages := map[Page]pageRules{
		InGame: game,
		InReview: {
			plain:   slices.Concat(compile(reviewPhrases), best, game.plain),
			asking:  slices.Concat(best, game.asking),
			writing: compile(writingPhrases),
		},
		InExercise: {plain: slices.Concat(compile(exercisePhrases), game.plain), asking: game.asking},
	}
	return &grammar{pages: pages, faults: c.faults}
}
