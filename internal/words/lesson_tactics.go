package words

// The last three lessons: fighting for the board.

var blocking = Lesson{
	Name: "blocking", Title: "Blocking from a distance", Summary: "Why the natural block fails, and where to stand instead.",
	Steps: []Step{
		{
			Heading: "Walk round a close block",
			Text:    "The natural way to stop a chain is to put a stone against its tip. Try that from the attacker’s side first. Your tip is {d2}, and the computer has blocked at {c3}. But a tip has two cells ahead of it, and one stone covers only one.",
			Task:    "Step past the block.",
			Size:    6, Setup: "d1 a1 d2 c3",
			Line: []Turn{{
				Answers: "d3", Says: "You are a line nearer to {far}, and the block is behind you. The computer can no longer stop you.",
			}},
		},
		{
			Heading: "Stand back",
			Text:    "Now change seats and take that block back: you join {edges}, and must stop the chain at {d2}. Every cell that touches it loses. Stand two or three cells ahead instead. Whichever side the chain then picks, you have time for a second stone.",
			Task:    "Block straight ahead of {d2}, from a distance.",
			Size:    6, Setup: "d1 a1 d2",
			Line: []Turn{{
				Answers: "d4 d5", Says: "Only {d4} and {d5} hold, and neither touches the chain. Play it out to see how the wall closes.",
				Traps: []Trap{
					{"c3", "d3", "The chain steps past, as yours did."},
					{"d3", "e4", "You covered one side of the tip, and the computer goes round the other."},
				},
			}},
		},
		{
			Heading: "Block towards your friends",
			Text:    "Of the distant blocks, choose one that works with your other stones, since the wall that you build is also your chain. The computer has reached {c5} on its way to {theirFar}. The close blocks, {d4} and {d5}, both fail.",
			Task:    "Only one move wins. Get ahead of the chain, and stay linked to {d3}.",
			Size:    7, Setup: "d3 a5 a4 b5 e2 c5", Shown: "d4 e3",
			Line: []Turn{{
				Answers: "e4", Says: "{e4} stands two cells from the tip, and is bridged to {d3}. It defends and attacks with one stone.",
				Traps: []Trap{
					{"d4", "d5", "The chain steps past on the open side."},
					{"d5", "d4", "The chain steps past, between your stones."},
				},
			}},
		},
	},
}

var ladders = Lesson{
	Name: "ladders", Title: "Ladders and escapes", Summary: "Read a race along the edge before you start it.",
	Steps: []Step{
		{
			Heading: "Hold a ladder",
			Text:    "You join {edges} here. The computer is one line short of {theirFar}, and each stone that it plays on that line has only one way in. You block, it moves along, you block again: that is a ladder. With no help ahead of it, a ladder runs into the corner.",
			Task:    "Keep {b5} from the edge, and go on blocking.",
			Size:    6, Setup: "b2 c4 b3 b4 e1 d4 a4 e3 a5 a6 b5",
			Line: []Turn{
				{
					Answers: "b6", Reply: "c5", Says: "Again it has one way in, and again only one move holds.",
					Traps: []Trap{{"c5", "b6", "You blocked ahead of the ladder, and left its way to the edge open."}},
				},
				{Answers: "c6", Reply: "d5", Says: "See what your blocks are building."},
				{Answers: "d6", Reply: "e5", Says: "The ladder is running out of board."},
				{Answers: "e6", Reply: "f5", Says: "One more."},
				{Answers: "f6", Says: "Your blocks are a chain. With no escape, the ladder has won the game for the defender."},
			},
		},
		{
			Heading: "Run to an escape",
			Text:    "Now the ladder is yours, and one stone is different: you have {e5}, waiting on the ladder’s line. Such a stone is a ladder escape. Every push is a threat that must be answered, so the computer never has time to deal with it.",
			Task:    "Push the ladder from {b5} until it meets {e5}.",
			Size:    6, Setup: "b2 c4 b3 b4 e5 d4 a4 e3 a5 a6",
			Line: []Turn{
				{Answers: "b5", Reply: "b6", Says: "It had to block. Push again."},
				{Answers: "c5", Reply: "c6", Says: "One more push joins the escape."},
				{Answers: "d5", Reply: "d6", Says: "The ladder has jumped ahead to {e5}, which has a way in of its own."},
				{Answers: "e6", Says: "You are at the edge, and {b2} is bridged to the other. Before any ladder, look along its line to see whose stone is waiting."},
			},
		},
		{
			Heading: "Make your own escape",
			Text:    "No escape is waiting here, so pushing to the end loses. But you can place one without losing a turn, if that stone also threatens something else. Here the second threat is to turn round, through the gap between {c4} and {f4}.",
			Task:    "Push twice, from {b5}. Then jump ahead.",
			Size:    6, Setup: "b2 c4 b3 b4 d2 d3 b1 c2 a4 f4 a5 a6",
			Line: []Turn{
				{Answers: "b5", Reply: "b6", Says: "Once more."},
				{Answers: "c5", Reply: "c6", Says: "Now leave a gap: jump one cell along the ladder’s line."},
				{
					Answers: "e5", Reply: "d5", Says: "{e5} threatened to join the ladder at {d5}, and that is stopped. Carry out the other threat: turn back towards {near}.",
					Traps: []Trap{{"d5", "d6", "That was one push too many: there is no room left to jump."}},
				},
				{Answers: "e4", Says: "{e5} is bridged to {far}, and {e4} cannot be kept from {near}. A stone with two such threats is a fork."},
			},
		},
	},
}

var swapping = Lesson{
	Name: "swap", Title: "The swap", Summary: "The rule that makes the first move fair, and how to judge it.",
	Steps: []Step{
		{
			Heading: "The first move is too good",
			Text:    "An extra stone never hurts in Hex, and there are no draws. It follows that the first player can always win with perfect play. Not every first move does it, though: a stone in the wrong place throws that away.",
			Task:    "Open with a stone that wins. The middle is a good place to look.",
			Size:    5, Shown: fiveByFiveOpenings,
			Line: []Turn{{
				Answers: fiveByFiveOpenings,
				Says:    "Of the 25 openings 13 win, and the rest of those are marked: the nine inner cells, and {a4}, {a5}, {e1} and {e2}.",
				Traps:   []Trap{{"a1", "c3", "A sharp corner touches only two cells, and leaves the middle to the other side."}},
			}},
		},
		{
			Heading: "Take a strong opening",
			Text:    "The swap rule evens things out. As the second player you may take over the first stone, instead of playing one. It is mirrored, so that it does the same job for your edges. The computer has opened at {c2}, one of the 13 winning cells.",
			Task:    "Every stone that you could play loses. Use the rule.",
			Size:    5, Swap: true, Setup: "c2",
			Line: []Turn{{
				Answers: "swap", Says: "The winning opening is now yours, on {b3}, and the computer has to answer it.",
			}},
		},
		{
			Heading: "Leave a weak one",
			Text:    "Since a strong opening will be taken, the first player has to offer a modest one, and you have to judge it. Swap a stone that wins, and answer one that loses. This time the computer has opened at {c1}, in the middle of its own edge.",
			Task:    "Swap, or play a better stone yourself?",
			Size:    5, Swap: true, Setup: "c1", Shown: "b4 c3 d2",
			Line: []Turn{{
				Answers: "c3 b4 d2",
				Says:    "{c1} was not worth having: {b4}, {c3} and {d2} each beat it. So when you open under this rule, pick a stone that you find hard to judge yourself.",
				Traps:   []Trap{{"swap", "c3", "You took over a losing stone, and gave the computer the middle."}},
			}},
		},
	},
}

const fiveByFiveOpenings = "c3 b2 c2 d2 b3 d3 b4 c4 d4 a4 a5 e1 e2"
