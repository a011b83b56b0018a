package learn

// course is the lessons in order. The tests put each move here, and each claim in its text, to the solver.
var course = []lessonScript{
	connectingLesson, bridgeLesson, templatesLesson, blockingLesson, laddersLesson, swapLesson,
}

var connectingLesson = lessonScript{name: "connecting", steps: []Script{
	{
		Name: "closeTheGap", Size: 5, Setup: "c1 a3 c2 b3 b5 d3 b4 d2",
		Line: []Turn{
			{Answers: "c3", Traps: []Trap{{Move: "c4", Reply: "c3"}}},
		},
	},
	{
		Name: "blockIsLink", Size: 5, Setup: "c4 a2 b1 b2 b5 c2 d1 e1", Shown: "c3 d3",
		Line: []Turn{
			{Answers: "d2", Traps: []Trap{{Move: "d3", Reply: "d2"}}},
		},
	},
	{
		Name: "twoWays", Size: 5, Setup: "c1 a4 c2 b4 c3 d4",
		Line: []Turn{
			{Answers: "c4", Reply: "b5", Traps: []Trap{{Move: "d3", Reply: "c4"}}},
			{Answers: "c5"},
		},
	},
}}

var bridgeLesson = lessonScript{name: "bridge", steps: []Script{
	{
		Name: "keep", Size: 5, Setup: "c2 d2 b4 c3", Marks: "b3 c1 d1 a5 b5",
		Line: []Turn{
			{Answers: "b3", Reply: "c1", Traps: []Trap{{Move: "c4", Reply: "b3"}}},
			{Answers: "d1", Reply: "a5"},
			{Answers: "b5"},
		},
	},
	{
		Name: "cross", Size: 7, Setup: "e2 b5 c6 f3", Shown: "e1 f1 d3 e3 c5 d5 b7 c7",
		Line: []Turn{
			{Answers: "d4", Traps: []Trap{{Move: "d5", Reply: "d4"}}},
		},
	},
	{
		Name: "overlap", Size: 5, Setup: "c2 b3 c1 c4 d4 d2", Marks: "b4 c3 d3",
		Line: []Turn{
			{Answers: "c3", Reply: "b4", Traps: []Trap{{Move: "b4", Reply: "c3"}}},
			{Answers: "d3"},
		},
	},
}}

var templatesLesson = lessonScript{name: "templates", steps: []Script{
	{
		Name: "ziggurat", Size: 6, Setup: "c4 d3 c3 b4 c2 e4 c1 b5", Marks: "d4 b5 c5 d5 a6 b6 c6 d6",
		Line: []Turn{
			{Answers: "d5", Reply: "c5", Traps: []Trap{{Move: "d4", Reply: "c6"}}},
			{Answers: "d4", Reply: "d6"},
			{Answers: "c6"},
		},
	},
	{
		Name: "otherWay", Size: 6, Setup: "c4 d3 c3 b4 c2 e4 c1 c6", Marks: "d4 b5 c5 d5 a6 b6 c6 d6",
		Line: []Turn{
			{Answers: "b5", Reply: "a6", Traps: []Trap{{Move: "c5", Reply: "b6"}}},
			{Answers: "b6"},
		},
	},
	{
		Name: "findRoom", Size: 7, Setup: "e2 c5 e3 f4", Shown: "e5 c6 d6 e6 b7 c7 d7 e7",
		Line: []Turn{
			{Answers: "d5", Traps: []Trap{{Move: "e5", Reply: "e4"}, {Move: "e4", Reply: "d6"}}},
		},
	},
}}

var blockingLesson = lessonScript{name: "blocking", steps: []Script{
	{
		Name: "closeBlock", Size: 6, Setup: "d1 a1 d2 c3",
		Line: []Turn{
			{Answers: "d3"},
		},
	},
	{
		Name: "standBack", Size: 6, Setup: "d1 a1 d2",
		Line: []Turn{
			{Answers: "d4 d5", Traps: []Trap{{Move: "c3", Reply: "d3"}, {Move: "d3", Reply: "e4"}}},
		},
	},
	{
		Name: "towardsFriends", Size: 7, Setup: "d3 a5 a4 b5 e2 c5", Shown: "d4 e3",
		Line: []Turn{
			{Answers: "e4", Traps: []Trap{{Move: "d4", Reply: "d5"}, {Move: "d5", Reply: "d4"}}},
		},
	},
}}

var laddersLesson = lessonScript{name: "ladders", steps: []Script{
	{
		Name: "hold", Size: 6, Setup: "b2 c4 b3 b4 e1 d4 a4 e3 a5 a6 b5",
		Line: []Turn{
			{Answers: "b6", Reply: "c5", Traps: []Trap{{Move: "c5", Reply: "b6"}}},
			{Answers: "c6", Reply: "d5"},
			{Answers: "d6", Reply: "e5"},
			{Answers: "e6", Reply: "f5"},
			{Answers: "f6"},
		},
	},
	{
		Name: "runToEscape", Size: 6, Setup: "b2 c4 b3 b4 e5 d4 a4 e3 a5 a6",
		Line: []Turn{
			{Answers: "b5", Reply: "b6"},
			{Answers: "c5", Reply: "c6"},
			{Answers: "d5", Reply: "d6"},
			{Answers: "e6"},
		},
	},
	{
		Name: "makeEscape", Size: 6, Setup: "b2 c4 b3 b4 d2 d3 b1 c2 a4 f4 a5 a6",
		Line: []Turn{
			{Answers: "b5", Reply: "b6"},
			{Answers: "c5", Reply: "c6"},
			{Answers: "e5", Reply: "d5", Traps: []Trap{{Move: "d5", Reply: "d6"}}},
			{Answers: "e4"},
		},
	},
}}

var swapLesson = lessonScript{name: "swap", steps: []Script{
	{
		Name: "firstMove", Size: 5, Shown: fiveByFiveOpenings,
		Line: []Turn{
			{Answers: fiveByFiveOpenings, Traps: []Trap{{Move: "a1", Reply: "c3"}}},
		},
	},
	{
		Name: "takeStrong", Size: 5, Swap: true, Setup: "c2",
		Line: []Turn{
			{Answers: "swap"},
		},
	},
	{
		Name: "leaveWeak", Size: 5, Swap: true, Setup: "c1", Shown: "b4 c3 d2",
		Line: []Turn{
			{Answers: "c3 b4 d2", Traps: []Trap{{Move: "swap", Reply: "c3"}}},
		},
	},
}}

// fiveByFiveOpenings are the first moves that win on an empty 5×5 board.
const fiveByFiveOpenings = "c3 b2 c2 d2 b3 d3 b4 c4 d4 a4 a5 e1 e2"
