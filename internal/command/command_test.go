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

func TestACellCanBeTypedInManyWays(t *testing.T) {
	want := command.Command{Verb: command.Place, Cell: hextest.Cell(t, "f6")}
	for _, text := range []string{"f6", "F 6", "6f", " f-6. ", "row f column 6", "Column F, row 6", "foxtrot 6", "play at f6", "move f6"} {
		if got, err := command.Parse(text, look.Sky); got != want || err != nil {
			t.Errorf("%q is %+v, %v", text, got, err)
		}
	}
}

func TestDoubtfulTextIsNeverAMove(t *testing.T) {
	for _, text := range []string{"", "f", "6", "f0", "f6 g7", "f6 g", "ff6", "not f6", "undo f6", "row f6", "swap undo", "now", "sky f6", "٦f", "f6?"} {
		if got, err := command.Parse(text, look.Sky); !errors.Is(err, command.ErrUnreadable) && !got.IsQuestion() {
			t.Errorf("%q is %+v", text, got)
		}
	}
}

func TestEveryListedQuestionIsUnderstood(t *testing.T) {
	scene := command.Scene{Say: words.Voice{Language: words.English()}, Game: hextest.Game(t, 5, "c3")}
	for _, q := range words.Questions {
		cmd, err := command.Parse(q.Text, look.Sky)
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
		{me, "a1", "repeat the last move", "The computer played row B, column 3. It cuts into your bridge between C2 and B4; C3 saves it. It bridges to the top edge."},
		{me, "a1", "whose turn is it?", "Your move. You are Sky, joining left to right."},
		{me, "a1", "neighbours", "Around A1. Left: Sky’s edge. Upper left: Rose’s edge. Upper right: Rose’s edge. Right: A2 empty. Lower right: B1 empty. Lower left: Sky’s edge."},
		{me, "a1", "swap?", "Your move. You are Sky, joining left to right."},
		{me, "b3", "where am I?", "Row B, column 3, Rose."},
		{me, "a1", "moves", "4 moves: C2, A1, B4 and B3."},
		{me, "b1", "row", "Row B: B3 Rose, B4 Sky. The rest is empty."},
		{me, "b1", "column", "Column 1: A1 Rose. The rest is empty."},
		{me, "b1", "row e", "Row E is empty."},
		{me, "b1", "my stones", "You have 2 stones: B4 and C2."},
		{me, "b1", "rose", "The computer has 2 stones: A1 and B3."},
		{me, "b1", "what's on b4", "Row B, column 4, Sky."},
		{me, "b1", "b4?", "Row B, column 4, Sky."},
		{me, "b3", "next", "Row B, column 4, Sky."},
		{me, "e5", "next stone", "Row A, column 1, Rose."},
		{me, "e5", "jump to the last move", "Row B, column 3, Rose."},
		{me, "a1", "describe", "You need at least 3 more stones to join left to right. You have 2 groups: C2; B4. 2 bridges: C2 to the left edge; B4 to the right edge. " +
			"The computer needs at least 4 more stones to join top to bottom. The computer has 2 groups: A1, touching the top edge; B3. 1 bridge: B3 to the top edge."},
		{classic, "b1", "row", "Row 1: Alfa 1 Black. The rest is empty."},
		{classic, "b1", "column", "Column Bravo: Bravo 3 Black, Bravo 4 White. The rest is empty."},
		{classic, "b1", "turn", "White to move. White joins top to bottom, Black left to right."},
	} {
		cmd, err := command.Parse(c.text, c.say.Look)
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
	scene := command.Scene{Say: words.Voice{Language: words.English(), Labels: words.SpelledLabels}, Game: hextest.Game(f, 5, "c3")}
	f.Fuzz(func(t *testing.T, text string) {
		if cmd, err := command.Parse(text, look.Sky); err == nil && cmd.IsQuestion() {
			if answer, err := cmd.Answer(scene); answer.Text == "" && !errors.Is(err, hexgame.ErrOffBoard) {
				t.Errorf("%q is %+v, which has no answer", text, cmd)
			}
		}
	})
}
