package command_test

import (
	"testing"

	"hex/internal/command"
	"hex/internal/look"
	"hex/internal/testkit/hextest"
	"hex/internal/testkit/wordstest"
	"hex/internal/words"
)

func fewPhrases(t *testing.T) *words.Catalogue {
	return wordstest.With(t, map[string]string{
		"de": `{"typed.cell": "{letter} {number}", "typed.please": "bitte", "typed.game.undo": "zurück",
			"typed.game.place": "spiele {cell}", "typed.white": "Weiß", "typed.ask.stones": "Steine von {whose}",
			"typed.game.hint": "(malformed", "typed.write.comment": "Kommentar", "typed.game.yes": "ja | no",
			"typed.review.deleteComment": "Kommentar löschen"}`,
		"fr": `{"typed.cell": "{letter} {number}", "typed.game.resign": "j’abandonne", "typed.game.swap": "échanger",
			"typed.game.place": "jouer à? {cell}"}`,
		"uk": `{"typed.cell": "{letter} {number}", "typed.game.place": "хід в? {cell}", "typed.ask.help": "пам’ятка"}`,
		"ja": `{"typed.cell": "{letter} {number}", "typed.game.place": "{cell} に打つ", "typed.game.swap": "スワップ する?",
			"typed.review.pass": "パス", "typed.write.comment": "コメント"}`,
	})
}

func TestLinesAreReadInThePlayersLanguageAndInEnglish(t *testing.T) {
	catalogue := fewPhrases(t)
	place := func(cell string) command.Command {
		return command.Command{Verb: command.Place, Cell: hextest.Cell(t, cell)}
	}
	for _, c := range []struct {
		tag   string
		lines []string
		want  command.Command
	}{
		{"de", []string{"Zurück!", "zuruck", "zurueck bitte", "zuru\u0308ck", "undo"}, command.Command{Verb: command.Undo}},
		{"de", []string{"Steine von WEISS", "white's stones"}, command.Command{Verb: command.Stones, Whose: command.Firsts}},
		{"de", []string{"spiele c5", "spiele Charlie 5", "play c5"}, place("c5")},
		{"de", []string{"no"}, command.Command{Verb: command.No}},
		{"de", []string{"a hint"}, command.Command{Verb: command.Hint}},
		{"de", []string{"Kommentar: Gut? Ja."}, command.Command{Verb: command.AddComment, Text: "Gut? Ja."}},
		{"de", []string{"Kommentar löschen"}, command.Command{Verb: command.SetComment}},
		{"de", []string{"Kommentar: löschen"}, command.Command{Verb: command.AddComment, Text: "löschen"}},
		{"fr", []string{"J'abandonne", "j abandonne"}, command.Command{Verb: command.Resign}},
		{"fr", []string{"Échanger", "echanger"}, command.Command{Verb: command.Swap}},
		{"uk", []string{"с5", "С 5", "хід в с5"}, place("c5")},
		{"uk", []string{"в5", "хід В5"}, place("b5")},
		{"uk", []string{"памʼятка", "пам'ятка"}, command.Command{Verb: command.Help}},
		{"ja", []string{"ｆ１０", "Ｆ　１０", "ｆ１０に打つ。"}, place("f10")},
		{"ja", []string{"スワップする", "すわっぷ", "ｽﾜｯﾌﾟ"}, command.Command{Verb: command.Swap}},
		{"ja", []string{"コメント：良い手"}, command.Command{Verb: command.AddComment, Text: "良い手"}},
		{"en", []string{"ｆ１０"}, place("f10")},
	} {
		say := words.Voice{Language: catalogue.Match(c.tag), Look: look.Classic}
		for _, line := range c.lines {
			if got, err := command.Parse(line, say, command.InReview); got != c.want {
				t.Errorf("in %s, %q is %+v, %v", c.tag, line, got, err)
			}
		}
	}
}

func TestADoubtfulLineIsNoActionInAnyLanguage(t *testing.T) {
	catalogue := fewPhrases(t)
	for tag, lines := range map[string][]string{
		"en": {"zurück", "f²", "é5", "bitte"},
		"de": {"nicht zurück", "zurück?", "spiele c5 nicht", "bitte", "malformed", "Kommentare"},
		"fr": {"jouer à 5", "¿échanger", "échanger ?"},
		"uk": {"хід в 5", "о 5", "б5", "ї5", "д5", "не с5"},
		"ja": {"f6に打つ？", "f6に打つな", "バス", "コメントは", "f六"},
	} {
		for _, line := range lines {
			got, err := command.Parse(line, words.Voice{Language: catalogue.Match(tag)}, command.InReview)
			if err == nil && !got.IsQuestion() {
				t.Errorf("in %s, %q is %+v", tag, line, got)
			}
		}
	}
}

func TestAColourOfAnotherLookIsNotUnderstood(t *testing.T) {
	if got, err := command.Parse("white c3", words.Voice{Look: look.Sky}, command.InReview); err == nil {
		t.Errorf("got %+v", got)
	}
}

func TestAControlIsNamedWithOrWithoutAccents(t *testing.T) {
	for line, want := range map[string]bool{
		"endgültig löschen": true, "Endgultig  loeschen!": true, "endgültig löschen?": false, "löschen": false, "": false,
	} {
		if command.Names(line, "Endgültig löschen") != want || command.Names(line, "") {
			t.Errorf("%q: want %t", line, want)
		}
	}
}
