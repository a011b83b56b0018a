package views

import (
	"hex/internal/look"
	"hex/internal/words"
)

// guideSections is the guide, in order. A test checks that each figure's text names the cells that it shows.
var guideSections = []guideSection{
	{
		id: "set-up", heading: "guide.setUp.heading",
		paragraphs: []words.Message{"guide.setUp.board", "guide.setUp.cellNames"},
		figures: []figure{
			{id: "guide.setUp.edgesFigure", size: 5},
		},
	},
	{
		id: "moving", heading: "guide.moving.heading",
		paragraphs: []words.Message{"guide.moving.stones", "guide.moving.neighbours", "guide.moving.bridge"},
		figures: []figure{
			{id: "guide.moving.neighboursFigure", size: 5, moves: "c3", marks: "b3 b4 c2 c4 d2 d3"},
			{id: "guide.moving.bridgeFigure", size: 5, moves: "c2 e2 b4", marks: "b3 c3"},
		},
	},
	{
		id: "winning", heading: "guide.winning.heading",
		paragraphs: []words.Message{"guide.winning.chain"},
		figures: []figure{
			{id: "guide.winning.chainFigure", size: 5, moves: "c3 c4 b4 a5 b5 c2 d2 e1 d1"},
		},
	},
	{
		id: "no-draws", heading: "guide.noDraws.heading",
		paragraphs: []words.Message{"guide.noDraws.dam", "guide.noDraws.conclusion"},
		figures: []figure{
			{id: "guide.noDraws.damFigure", size: 4, moves: "a2 a3 b2 b3 c1 c2 c3 d2"},
		},
	},
	{
		id: "swap", heading: "guide.swap.heading",
		paragraphs: []words.Message{"guide.swap.advantage", "guide.swap.rule", "guide.swap.cake"},
		computed:   func(p GuidePage) string { return p.Fairest },
		links:      []guideLink{{words.SwapMap, "/swap-map"}},
		figures: []figure{
			{id: "guide.swap.beforeFigure", size: 5, moves: "c2"},
			{id: "guide.swap.afterFigure", size: 5, moves: "c2 swap"},
		},
	},
	{
		id: "handicaps", heading: "guide.handicap.heading",
		paragraphs: []words.Message{"guide.handicap.stones", "guide.handicap.where"},
	},
	{
		id: "looks", heading: "guide.looks.heading",
		paragraphs: []words.Message{"guide.looks.intro"},
		figures: []figure{
			{id: "guide.looks.skyFigure", look: look.Sky, size: 4, moves: "c2 b3"},
			{id: "guide.looks.classicFigure", look: look.Classic, size: 4, moves: "c2 b3"},
			{id: "guide.looks.tournamentFigure", look: look.Tournament, size: 4, moves: "c2 b3"},
		},
	},
	{
		id: "controls", heading: "guide.controls.heading",
		topics: []topic{
			"guide.controls.pointer",
			"guide.controls.keyboard",
			"guide.controls.typing",
			"guide.controls.screenReaders",
			"guide.controls.undo",
		},
	},
	{
		id: "levels", heading: "guide.levels.heading",
		paragraphs: []words.Message{"guide.levels.intro"},
		computed:   func(p GuidePage) string { return p.Ladder },
		topics: []topic{
			"guide.levels.easy",
			"guide.levels.medium",
			"guide.levels.hard",
			"guide.levels.expert",
			"guide.levels.master",
			"guide.levels.between",
		},
	},
	{
		id: "improving", heading: "guide.improving.heading",
		topics: []topic{
			"guide.improving.hint",
			"guide.improving.review",
			"guide.improving.retry",
			"guide.improving.games",
		},
	},
	{
		id: "study", heading: "guide.study.heading",
		paragraphs: []words.Message{"guide.study.intro"},
		topics: []topic{
			"guide.study.variations",
			"guide.study.engine",
			"guide.study.sharing",
		},
	},
	{
		id: "privacy", heading: "guide.privacy.heading",
		paragraphs: []words.Message{
			"guide.privacy.intro", "guide.privacy.cookies", "guide.privacy.games", "guide.privacy.online",
		},
	},
	{
		id: "questions", heading: "guide.questions.heading",
		topics: []topic{
			"guide.questions.size",
			"guide.questions.opening",
			"guide.questions.blocking",
			"guide.questions.settings",
			"guide.questions.lostGame",
			"guide.questions.noScript",
			"guide.questions.inventor",
		},
	},
}
