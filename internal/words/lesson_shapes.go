package words

// The first three lessons: the shapes that hold a chain together.

var connecting = Lesson{
	Name: "connecting", Title: "Connecting", Summary: "Join your two edges, and see why every block is also an attack.",
	Steps: []Step{
		{
			Heading: "Close the gap",
			Text:    "You win by joining your two edges, {edges}, with an unbroken chain. Stones are joined when their cells share a side, and the chain may bend as it likes. Yours is in two pieces: {c1} and {c2} from {near}, {b4} and {b5} from {far}.",
			Task:    "Find the cell that touches both pieces.",
			Size:    5, Setup: "c1 a3 c2 b3 b5 d3 b4 d2",
			Line: []Turn{{
				Answers: "c3", Says: "{c3} touches {c2} and {b4}, so the chain is whole.",
				Traps: []Trap{{"c4", "c3", "{c4} touches {b4} but not {c2}, and the gap is now filled against you."}},
			}},
		},
		{
			Heading: "A block is a link",
			Text:    "The computer joins {theirEdges}, and is one stone short. The two chains have to cross, so only one can ever be finished, and a full board always has one. Stopping the computer for good is therefore the same thing as winning.",
			Task:    "Take the cell that the computer needs.",
			Size:    5, Setup: "c4 a2 b1 b2 b5 c2 d1 e1", Shown: "c3 d3",
			Line: []Turn{{
				Answers: "d2", Says: "{d2} keeps {c2} from {e1}, and grows your own chain from {d1}. Either {c3} or {d3} will finish it.",
				Traps: []Trap{{"d3", "d2", "{d2} was the one cell that touched both {c2} and {e1}."}},
			}},
		},
		{
			Heading: "Two ways at once",
			Text:    "One threat can be blocked. Two cannot, because the computer places only one stone a turn. Nearly all of Hex is the art of having two ways to do one thing. Your chain has come from {near} as far as {c3}.",
			Task:    "Play a stone that threatens to reach {far} in two ways.",
			Size:    5, Setup: "c1 a4 c2 b4 c3 d4",
			Line: []Turn{
				{
					Answers: "c4", Reply: "b5", Says: "{c4} threatened both {b5} and {c5}. One of them is left.",
					Traps: []Trap{{"d3", "c4", "{d3} threatened no win, so the computer had time to join {b4} to {d4}."}},
				},
				{Answers: "c5", Says: "With two ways, it never mattered which one was blocked."},
			},
		},
	},
}

var bridges = Lesson{
	Name: "bridge", Title: "The bridge", Summary: "Two stones that do not touch, and still cannot be parted.",
	Steps: []Step{
		{
			Heading: "Keep a bridge",
			Text:    "Two stones with two empty cells that touch them both make a bridge. If your opponent takes one cell you take the other, so they are as good as joined. {c2} and {b4} were bridged by {b3} and {c3}, and the computer has just poked in at {c3}.",
			Task:    "Save the bridge, and answer each poke that follows.",
			Size:    5, Setup: "c2 d2 b4 c3", Marks: "b3 c1 d1 a5 b5",
			Line: []Turn{
				{
					Answers: "b3", Reply: "c1", Says: "A stone can be bridged to an edge too: {c2} had {c1} and {d1}.",
					Traps: []Trap{{"c4", "b3", "With both cells of the bridge gone, {c2} is cut off from {b4}."}},
				},
				{Answers: "d1", Reply: "a5", Says: "The same again at the other end, where {b4} had {a5} and {b5}."},
				{Answers: "b5", Says: "Your first two stones had already won. The rest was only answering."},
			},
		},
		{
			Heading: "Cross by bridges",
			Text:    "A bridge can carry you twice as far as a touching stone, and is just as safe while both its cells are empty. So leave them empty, and spend your move elsewhere. {e2} is bridged to {near} and {c6} to {far}.",
			Task:    "Find the one cell that is bridged to both.",
			Size:    7, Setup: "e2 b5 c6 f3", Shown: "e1 f1 d3 e3 c5 d5 b7 c7",
			Line: []Turn{{
				Answers: "d4", Says: "Three stones and four bridges cross the whole board. Each bridge has two marked cells of its own, so none can be cut.",
				Traps: []Trap{{"d5", "d4", "{d4} was the meeting point for the computer too: it is bridged to {b5} and to {f3}."}},
			}},
		},
		{
			Heading: "Bridges that overlap",
			Text:    "Bridges are only safe while each has two cells to itself. The computer’s stones look joined all the way: {b3} is bridged to {c4}, and {c4} to {d2}. But look at the cells that those two bridges use.",
			Task:    "Poke both bridges with one stone.",
			Size:    5, Setup: "c2 b3 c1 c4 d4 d2", Marks: "b4 c3 d3",
			Line: []Turn{
				{
					Answers: "c3", Reply: "b4", Says: "{c3} was in both bridges, and only one could be saved. Cut the other.",
					Traps: []Trap{{"b4", "c3", "You poked only one bridge, and {c3} mends both at once."}},
				},
				{Answers: "d3", Says: "You are through, and {d4} is bridged to {far}. Check your own bridges for shared cells too."},
			},
		},
	},
}

var templates = Lesson{
	Name: "templates", Title: "Edge templates", Summary: "Know when a stone has already reached the edge.",
	Steps: []Step{
		{
			Heading: "The ziggurat",
			Text:    "An edge template is a stone with enough empty cells to reach the edge even if your opponent moves first. On the third line, {c4} needs eight: the ziggurat. It has a short way, {b5} with {a6} and {b6}, and a long way, {d5} with {d4}, {c5}, {c6} and {d6}.",
			Task:    "The computer has blocked the short way. Take the long one.",
			Size:    6, Setup: "c4 d3 c3 b4 c2 e4 c1 b5", Marks: "d4 b5 c5 d5 a6 b6 c6 d6",
			Line: []Turn{
				{
					Answers: "d5", Reply: "c5", Says: "{d5} made two bridges, one to {c4} and one to the edge. Keep them both.",
					Traps: []Trap{{"d4", "c6", "{d4} came no nearer to the edge, and gave the computer a second stone in your template."}},
				},
				{Answers: "d4", Reply: "d6", Says: "One bridge is left."},
				{Answers: "c6", Says: "The computer moved first in the ziggurat, and it made no difference."},
			},
		},
		{
			Heading: "The other way",
			Text:    "The two ways of a ziggurat share no cell, so one stone can never spoil both. You need not learn an answer for each of the eight cells: see which way was hit, and take the other. This time the computer has played {c6}.",
			Task:    "Take the way that is still clear.",
			Size:    6, Setup: "c4 d3 c3 b4 c2 e4 c1 c6", Marks: "d4 b5 c5 d5 a6 b6 c6 d6",
			Line: []Turn{
				{
					Answers: "b5", Reply: "a6", Says: "{c6} was in the long way, so the short one was clear. Finish it.",
					Traps: []Trap{{"c5", "b6", "{c5} touched only one empty cell of the edge, and one way is not enough."}},
				},
				{Answers: "b6", Says: "A ziggurat works in its mirror image too, but only with all eight cells empty."},
			},
		},
		{
			Heading: "Find the room",
			Text:    "Templates let you plan: a stone that has one is already home, so only the link back to your chain is left to check. Here you need a cell on the third line from {far}, bridged to {e3}, with room for a ziggurat.",
			Task:    "Place that stone.",
			Size:    7, Setup: "e2 c5 e3 f4", Shown: "e5 c6 d6 e6 b7 c7 d7 e7",
			Line: []Turn{{
				Answers: "d5", Says: "{d5} is bridged to {e3}, and its ziggurat, with {b7} to {e7} for a base, slips past {c5}. The game is decided with five stones on the board.",
				Traps: []Trap{
					{"e5", "e4", "{e5} had room for a ziggurat, but no bridge to {e3}."},
					{"e4", "d6", "{e4} is on the fourth line, where a stone needs far more room than it has here."},
				},
			}},
		},
	},
}
