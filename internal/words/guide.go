package words

// The frame of the guide.
const (
	GuideHeading  = "How to play Hex"
	GuideIntro    = "Two players take turns placing stones. The first to join their two edges of the board wins. That is nearly all there is to learn, and people spend years on the rest."
	GuideContents = "Contents"
	GuideTry      = "Try an easy game on 7×7"
)

// A Section is a part of the guide.
type Section struct {
	ID, Heading string
	Paragraphs  []string
	Figures     []Figure
	Topics      []Topic
}

// A Topic is a paragraph with a heading of its own.
type Topic struct {
	Heading, Text string
}

// A Figure is a game to draw, kept beside the words that must agree with it.
type Figure struct {
	Look                 Look
	Size                 int
	Moves, Marks         string
	Caption, Alternative string
}

// Guide is the rules and the manual.
var Guide = []Section{
	{
		ID: "set-up", Heading: "Set-up",
		Paragraphs: []string{
			"The board is a rhombus of hexagons, usually 11 by 11, and it starts empty. Each player owns two opposite edges, tinted in their colour. A corner cell belongs to both edges that meet there.",
			"A cell is named by a letter and a number. A1 is always at the top left.",
		},
		Figures: []Figure{{
			Size: 5, Caption: "Sky owns the left and right edges, Rose the top and bottom.",
			Alternative: "An empty 5 by 5 board. Rows A to E run from top to bottom, each half a cell to the right of the one above, and columns 1 to 5 from left to right.",
		}},
	},
	{
		ID: "moving", Heading: "Moves",
		Paragraphs: []string{
			"On your turn, put one stone on any empty cell. Stones never move and are never captured, and you may not pass.",
			"A cell touches up to six others: two in its own row, two in the row above and two in the row below.",
			"The most useful shape is the bridge: two stones with two empty cells between them. If your opponent takes one of those cells you take the other, so the stones are as good as joined.",
		},
		Figures: []Figure{
			{
				Size: 5, Moves: "c3", Marks: "b3 b4 c2 c4 d2 d3", Caption: "The six neighbours of C3.",
				Alternative: "A Sky stone on C3. Its neighbours are marked: B3 and B4 above, C2 and C4 beside it, and D2 and D3 below.",
			},
			{
				Size: 5, Moves: "c2 e2 b4", Marks: "b3 c3", Caption: "A bridge from C2 to B4.",
				Alternative: "Sky stones on C2 and B4, and a Rose stone on E2. The empty cells B3 and C3, which touch both Sky stones, are marked.",
			},
		},
	},
	{
		ID: "winning", Heading: "Winning",
		Paragraphs: []string{
			"You win as soon as an unbroken chain of your stones touches both of your edges. It may twist as much as it likes. The board outlines a shortest such chain in amber. You also win if your opponent resigns or, online, runs out of time.",
		},
		Figures: []Figure{{
			Size: 5, Moves: "c3 c4 b4 a5 b5 c2 d2 e1 d1", Caption: "Sky has joined left to right.",
			Alternative: "Sky’s chain runs from the left edge through D1, D2, C3, B4 and B5 to the right edge. Rose has A5, C2, C4 and E1.",
		}},
	},
	{
		ID: "no-draws", Heading: "Why there are no draws",
		Paragraphs: []string{
			"Think of Sky’s stones as water and Rose’s as a dam. When the board is full, either the water has found a way from left to right, or something stops it. The only thing that can stop it is an unbroken dam from top to bottom, and that is a win for Rose.",
			"So exactly one player wins, and every block is also an attack.",
		},
		Figures: []Figure{{
			Size: 4, Moves: "a2 a3 b2 b3 c1 c2 c3 d2", Caption: "The dam that stops Sky is Rose’s winning chain.",
			Alternative: "Sky’s stones run from the left edge through C1 and B2 to A2. Rose’s chain of A3, B3, C2 and D2 runs from top to bottom, and cuts them off from Sky’s stone on C3.",
		}},
	},
	{
		ID: "swap", Heading: "The swap rule",
		Paragraphs: []string{
			"An extra stone never hurts in Hex, so with perfect play the first player always wins, as John Nash proved. Among people, a first stone in the centre is a large head start.",
			"With the swap rule on, the second player may answer the first stone by taking it over. The stone changes colour and is mirrored, its letter and number trading places, so that it is worth just as much to its new owner. Both players keep their colours and edges, and the first player moves again.",
			"It is like cutting a cake for someone else to choose: the first player does best to open with a stone that is neither strong nor weak. Club and tournament games use this rule.",
		},
		Figures: []Figure{
			{Size: 5, Moves: "c2", Caption: "Sky opens at C2.", Alternative: "One Sky stone, on C2."},
			{Size: 5, Moves: "c2 swap", Caption: "Rose swaps, and has B3.", Alternative: "One Rose stone, on B3. C2 is empty again."},
		},
	},
	{
		ID: "looks", Heading: "Looks and colours",
		Paragraphs: []string{
			"A look changes the colours and how the board lies on the screen, never the game or a cell’s name. In every look the first player’s stones carry a dot and the second player’s a diamond, and the latest stone has an amber rim.",
		},
		Figures: []Figure{
			{
				Look: Sky, Size: 4, Moves: "c2 b3", Caption: "Sky: Sky moves first and joins left to right; Rose joins top to bottom.",
				Alternative: "Rows are letters. A light blue stone with a dot is on C2, and a deep pink one with a diamond on B3.",
			},
			{
				Look: Classic, Size: 4, Moves: "c2 b3", Caption: "Classic: White moves first and joins top to bottom; Black joins left to right.",
				Alternative: "Rows are numbers. A white stone with a dot is on C2, and a black one with a diamond on B3.",
			},
			{
				Look: Tournament, Size: 4, Moves: "c2 b3", Caption: "Tournament: Red moves first and joins top to bottom; Blue joins left to right.",
				Alternative: "Rows are numbers. A red stone with a dot is on C2, and a blue one with a diamond on B3.",
			},
		},
	},
	{
		ID: "controls", Heading: "Controls",
		Topics: []Topic{
			{"Mouse and touch", "Click or tap a cell to play there. On a touch screen with small cells, the first tap selects and a second tap plays; you can change that in Preferences. On a phone held upright the board stands upright too. Cells and directions keep their names, so a row then slopes down to the right."},
			{"Keyboard", "The board is one tab stop. Left and Right move along a row, Up goes to the upper left neighbour, Down to the lower right, Page Up to the upper right, Page Down to the lower left, and Home and End to the ends of the row. Enter or Space plays. Single letters ask questions; they are listed under every board."},
			{"Typing", "The box by the board takes moves such as f6, 6f or row f column 6, and the words swap, undo and resign. It also answers questions: type help to hear them."},
			{"Screen readers", "Everyone uses the same page. Each move is announced once, and L repeats it. D describes the position: each side’s groups, the edges that they touch, their bridges, and how many more stones each side needs. Preferences has shorter cell names, a spelling alphabet, sounds, and a remark on what each of your opponent’s moves did."},
			{"Undo and scores", "Undo takes back your move and the computer’s reply, or one move between two people. A game against the computer in which you used it, or a hint, is not counted. Nor is a game that you leave unfinished."},
		},
	},
	{
		ID: "levels", Heading: "The computer’s levels",
		Paragraphs: []string{"The computer never resigns, so you always get to finish your chain."},
		Topics: []Topic{
			{"Easy", "Plays a random cell next to a stone. It has no plan and does not block, so it is for learning how chains work."},
			{"Medium", "Tries each nearby cell by filling the rest of the board at random, 500 times in all, and plays the cell that did best. It takes a win in one move and blocks a loss in one. With so few tries it often misjudges, above all on big boards."},
			{"Hard", "Works like Medium with 8,000 tries, so it has a good sense of direction. It never thinks about your answer, so it knows nothing of bridges or ladders, and it only looks within two steps of a stone. Advance by bridges, and block from a distance."},
			{"Expert", "A neural network that learned Hex by playing itself. It knows bridges, ladders and edge shapes, but it does not read ahead, and it often settles for its second or third idea. Those slips come all through the game, so stay patient."},
			{"Master", "The same network, reading thousands of positions for each move. It rarely slips on 11×11 or smaller. It has had less practice on bigger boards, and a long forced sequence can still be beyond its sight."},
		},
	},
	{
		ID: "improving", Heading: "Getting better",
		Topics: []Topic{
			{"Hint", "Against the computer, Hint marks the move that Master would consider best, and says why where there is a plain reason."},
			{"Review", "When a game ends, Review lets you step through it, try other moves and play on from any position. Analyse adds a graph of the winning chances, the better moves and the turning point. Percentages are the computer’s opinion; “proved” and “lost the game” are certain."},
		},
	},
	{
		ID: "privacy", Heading: "What is stored about you",
		Paragraphs: []string{
			"There are no accounts, no tracking and no requests to other sites.",
			"Games against the computer or on one screen live in encrypted cookies in your browser, and the server keeps nothing about them. The cookies hold your last four games, your wins at each level, the lessons and puzzles that you have solved, your preferences, and this visit’s tally, which ends when the browser closes.",
			"For online games, a cookie holds a random number that proves which seat is yours. The server keeps a fingerprint of that number, the name that you gave, and the game’s moves and times; anyone with a game’s link can see the names and moves. While your room waits for an opponent it also keeps a fingerprint of your network address, to limit how many rooms one visitor opens.",
		},
	},
	{
		ID: "questions", Heading: "Common questions",
		Topics: []Topic{
			{"Which size should I start on?", "Learn on 7×7 and move to 9×9. The classic board is 11×11, and clubs also play 13×13, 14×14 and 19×19."},
			{"Where should I open?", "Without the swap rule, in the centre. With it, near an edge: on 11×11, C2 and A6 are among the fairest."},
			{"How do I block a chain?", "Not by touching its tip, because it simply steps around you. Play a few cells ahead of it, where your stone also helps your own way across."},
			{"Can I save or share my settings?", "Yes. They are all in the address, so bookmark it or send it. The link carries the settings, not your game."},
			{"Where did my game go?", "Each combination of opponent, difficulty, side, size and swap rule has a game of its own. Choose the same settings and it comes back, if it is one of your last four."},
			{"Does it work without JavaScript?", "Yes, all of it. With JavaScript, moves appear without a page load and the board’s keys work."},
			{"Who invented Hex?", "Piet Hein, in Denmark in 1942. John Nash found it again at Princeton a few years later."},
		},
	},
}
