package command_test

import (
	"errors"
	"testing"

	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/look"
	"hex/internal/testkit/hextest"
	"hex/internal/words"
)

func parse(text string) (command.Command, error) {
	return command.Parse(text, words.Voice{Language: words.English()}, command.InGame)
}

func TestACellCanBeTypedInManyWays(t *testing.T) {
	want := command.Command{Verb: command.Place, Cell: hextest.Cell(t, "f6")}
	for _, text := range []string{"f6", "F 6", "6f", " f-6. ", "row f column 6", "Column F, row 6", "foxtrot 6", "play at f6", "move f6"} {
		if got, err := parse(text); got != want || err != nil {
			t.Errorf("%q is %+v, %v", text, got, err)
		}
	}
}

func TestDoubtfulTextIsNeverAMove(t *testing.T) {
	for _, text := range []string{"", "f", "6", "f0", "f6 g7", "f6 g", "ff6", "not f6", "undo f6", "row f6", "swap undo", "now", "sky f6", "٦f", "f6?"} {
		if got, err := parse(text); !errors.Is(err, command.ErrUnreadable) && !got.IsQuestion() {
			t.Errorf("%q is %+v", text, got)
		}
	}
}

func TestALineActsOnlyIfAllOfItSaysSo(t *testing.T) {
	say := words.Voice{Language: words.English()}
	for _, page := range []command.Page{command.InGame, command.InReview, command.InExercise} {
		for _, text := range []string{
			"again", "read it again", "say again", "read g7", "is it g7", "left of g7", "list g7", "on g7", "this is g7",
			"the game is new", "is it new", "new game?", "resign?", "do not resign", "undo?", "read the offer", "yes no",
			"what is left", "is it the end", "take it", "on", "keep left", "swap?", "hint g7", "accept?", "try again?",
		} {
			if got, err := command.Parse(text, say, page); err == nil && !got.IsQuestion() {
				t.Errorf("on page %d, %q is %+v", page, text, got)
			}
		}
	}
}

func TestAQuestionIsAnsweredAsAskedOrNotAtAll(t *testing.T) {
	scene := command.Scene{Say: words.Voice{Language: words.English()}, Game: hextest.Game(t, 7, "c3")}
	for _, text := range []string{
		"left of g7", "is it g7", "list g7", "my neighbours", "resign?", "last row", "the computer's stones", "next turn",
	} {
		cmd, err := parse(text)
		if answer, answerErr := cmd.Answer(scene); err == nil && answerErr == nil {
			t.Errorf("%q is answered %q", text, answer.Text)
		}
	}
	cmd, _ := parse("rose's last move")
	if answer, _ := cmd.Answer(scene); answer.Text != "Rose has not moved yet." {
		t.Errorf("a side with no move: %q", answer.Text)
	}
}

func TestLinesCanBeSaidInFull(t *testing.T) {
	say := words.Voice{Language: words.English()}
	for page, verbs := range map[command.Page]map[string]command.Verb{
		command.InGame: {
			"Undo.": command.Undo, "take back my move": command.Undo, "back": command.Undo, "I resign": command.Resign,
			"resign now!": command.ResignNow, "new game please": command.NewGame, "play again": command.Rematch,
			"offer to void": command.Void, "accept the offer": command.Accept, "keep playing": command.Cancel,
			"what time is it": command.Time, "my turn?": command.Turn, "time left on the clock": command.Time,
			"list of moves": command.History, "list of stones": command.Stones, "game history": command.History,
			"last stone": command.Last, "stones on row c": command.Row, "neighbours of this cell": command.Neighbours,
			"go to cell f6": command.Jump, "repeat it": command.Last, "offer takeback": command.Undo,
			"take the move back": command.Undo, "put it on f6": command.Place, "place the stone at f6": command.Place,
			"stone at f6": command.Place, "cancel the offer": command.Withdraw, "void it": command.Void,
			"call it off": command.Void, "ask to call off": command.Void, "call the game off": command.Void,
			"please play f6": command.Place, "i 6": command.Place, "give me a hint": command.Hint,
		},
		command.InReview: {
			"one move back": command.Back, "the next move": command.Forward, "the previous move": command.Back,
			"the end": command.End, "back": command.Back, "next": command.Forward, "go to move 3": command.GoTo, "0": command.GoTo,
			"what is the best move?": command.Best, "keep": command.Keep, "next stone": command.NextStone,
			"undo": command.Undo, "make it the main line": command.Promote, "delete this variation": command.Delete,
			"delete the comment": command.SetComment, "what is the comment?": command.ReadComment,
			"turn": command.Turn, "turn the board": command.TurnBoard,
			"remove the mark on c3": command.Unmark, "remove c3": command.RemoveStone,
		},
		command.InExercise: {"Try again!": command.Retry, "start again": command.NewGame, "play on": command.Computer},
	} {
		for text, want := range verbs {
			if got, err := command.Parse(text, say, page); got.Verb != want {
				t.Errorf("%q is %+v, %v; want %s", text, got, err, want)
			}
		}
	}
}

func TestEditsKeepTheirArguments(t *testing.T) {
	c3 := hextest.Cell(t, "c3")
	for text, want := range map[string]command.Command{
		"Comment: Why not F6? Sky's lost.": {Verb: command.AddComment, Text: "Why not F6? Sky's lost."},
		"title Club night":                 {Verb: command.Rename, Text: "Club night"},
		"label C3 é?":                      {Verb: command.Label, Cell: c3, Text: "é?"},
		"label c3":                         {Verb: command.Label, Cell: c3},
		"mark c3 with a square":            {Verb: command.Mark, Cell: c3, Text: "square"},
		"place a rose stone at charlie 3":  {Verb: command.AddStone, Cell: c3, Whose: command.Seconds},
		"Sky to move":                      {Verb: command.GiveTurn, Whose: command.Firsts},
	} {
		if got, err := command.Parse(text, words.Voice{Language: words.English()}, command.InReview); got != want {
			t.Errorf("%q is %+v, %v", text, got, err)
		}
		if got, err := parse(text); err == nil {
			t.Errorf("in a game, %q is %+v", text, got)
		}
	}
}

func TestEveryListedQuestionIsUnderstood(t *testing.T) {
	scene := command.Scene{Say: words.Voice{Language: words.English()}, Game: hextest.Game(t, 5, "c3")}
	for _, q := range words.Questions {
		cmd, err := parse(q.Text)
		if answer, _ := cmd.Answer(scene); err != nil || !cmd.IsQuestion() || answer.Text == "" {
			t.Errorf("%q is %+v, %v", q.Text, cmd, err)
		}
	}
}

func TestAnswers(t *testing.T) {
	game := hextest.Game(t, 5, "c2 a1 b4 b3")
	me := words.Voice{Language: words.English(), You: hexgame.First, Computer: hexgame.Second}
	classic := words.Voice{Language: words.English(), Look: look.Classic, Labels: words.SpelledLabels}
	for _, c := range []struct {
		say            words.Voice
		at, text, want string
	}{
		{me, "a1", "repeat the last move", "The computer played row B, column 3. It cuts into your bridge between c2 and b4; c3 saves it. It bridges to the top edge."},
		{me, "a1", "whose turn is it?", "Your move. You are Sky, joining left to right."},
		{me, "a1", "neighbours", "Around a1. Left: Sky’s edge. Upper left: Rose’s edge. Upper right: Rose’s edge. Right: a2 empty. Lower right: b1 empty. Lower left: Sky’s edge."},
		{me, "a1", "swap?", "Your move. You are Sky, joining left to right."},
		{me, "b3", "where am I?", "Row B, column 3, Rose."},
		{me, "a1", "moves", "4 moves: c2, a1, b4 and b3."},
		{me, "b1", "row", "Row B: b3 Rose, b4 Sky. The rest is empty."},
		{me, "b1", "column", "Column 1: a1 Rose. The rest is empty."},
		{me, "b1", "row e", "Row E is empty."},
		{me, "b1", "my stones", "You have 2 stones: b4 and c2."},
		{me, "b1", "my opponent's stones", "The computer has 2 stones: a1 and b3."},
		{me, "b1", "list the computer’s stones", "The computer has 2 stones: a1 and b3."},
		{me, "b1", "my last move", "You played row B, column 4."},
		{me, "b1", "what was Sky's last move?", "You played row B, column 4."},
		{me, "b1", "read b4", "Row B, column 4, Sky."},
		{me, "b1", "rose", "The computer has 2 stones: a1 and b3."},
		{me, "b1", "what's on b4", "Row B, column 4, Sky."},
		{me, "b1", "b4?", "Row B, column 4, Sky."},
		{me, "b3", "next", "Row B, column 4, Sky."},
		{me, "e5", "next stone", "Row A, column 1, Rose."},
		{me, "e5", "jump to the last move", "Row B, column 3, Rose."},
		{me, "a1", "describe", "You need at least 3 more stones to join left to right. You have 2 groups: c2; b4. 2 bridges: c2 to the left edge; b4 to the right edge. " +
			"The computer needs at least 4 more stones to join top to bottom. The computer has 2 groups: a1, touching the top edge; b3. 1 bridge: b3 to the top edge."},
		{classic, "b1", "row", "Row 1: Alfa 1 Black. The rest is empty."},
		{classic, "b1", "column", "Column Bravo: Bravo 3 Black, Bravo 4 White. The rest is empty."},
		{classic, "b1", "turn", "White to move. White joins top to bottom, Black left to right."},
	} {
		cmd, err := command.Parse(c.text, c.say, command.InGame)
		got, _ := cmd.Answer(command.Scene{Say: c.say, Game: game, At: hextest.Cell(t, c.at)})
		if err != nil || got.Text != c.want {
			t.Errorf("%q at %s: %v\n got %s\nwant %s", c.text, c.at, err, got.Text, c.want)
		}
	}
}

func FuzzAnyTextGetsAnAnswerOrARefusal(f *testing.F) {
	for _, seed := range []string{"f6", "row z", "column 99", "around s19", "go to z1", "?", "next"} {
		f.Add(seed)
	}
	scene := command.Scene{
		Say:  words.Voice{Language: words.English(), Labels: words.SpelledLabels},
		Game: hextest.Game(f, 5, "c3"),
	}
	f.Fuzz(func(t *testing.T, text string) {
		if cmd, err := parse(text); err == nil && cmd.IsQuestion() {
			if answer, err := cmd.Answer(scene); answer.Text == "" && err == nil {
				t.Errorf("%q is %+v, which has no answer", text, cmd)
			}
		}
	})
}
