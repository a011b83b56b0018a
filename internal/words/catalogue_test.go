package words_test

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"hex/hexgame"
	"hex/internal/testkit/hextest"
	"hex/internal/testkit/wordstest"
	"hex/internal/words"
)

func fewLanguages(t testing.TB) *words.Catalogue {
	return wordstest.With(t, map[string]string{"de": "{}", "pt": "{}", "uk": "{}", "zh-Hans": "{}"})
}

func TestTheFirstUsableWishChoosesTheLanguage(t *testing.T) {
	catalogue := fewLanguages(t)
	for _, c := range []struct {
		wanted []string
		want   string
	}{
		{nil, "en"},
		{[]string{"de", "pt"}, "de"},
		{[]string{"", "pt", "de"}, "pt"},
		{[]string{"en", "de"}, "en"},
		{[]string{"DE"}, "de"},
		{[]string{"pt-BR"}, "pt"},
		{[]string{"pt-PT,en;q=0.5"}, "pt"},
		{[]string{"zh-CN"}, "zh-Hans"},
		{[]string{"zh-TW"}, "zh-Hans"},
		{[]string{"zh-HK,en;q=0.5"}, "zh-Hans"},
		{[]string{"de-AT,en-US;q=0.9"}, "de"},
		{[]string{"gsw"}, "de"},
		{[]string{"gsw,en;q=0.5"}, "en"},
		{[]string{"sw", "de"}, "de"},
		{[]string{"ru"}, "en"},
		{[]string{"uk-UA,ru;q=0.9"}, "uk"},
		{[]string{"en-US,en;q=0.9,de;q=0.8"}, "en"},
		{[]string{"en-GB"}, "en"},
		{[]string{"ko", "de-AT"}, "de"},
		{[]string{"ko,pt;q=0.4,de;q=0.7"}, "de"},
		{[]string{"de;q=0"}, "en"},
		{[]string{"*"}, "en"},
		{[]string{"not a tag!", "de"}, "de"},
		{[]string{strings.Repeat("pt,", 1000), "de"}, "de"},
	} {
		if got := catalogue.Match(c.wanted...).Tag().String(); got != c.want {
			t.Errorf("%.40q gives %s, want %s", c.wanted, got, c.want)
		}
	}
}

func BenchmarkMatch(b *testing.B) {
	catalogue := fewLanguages(b)
	for b.Loop() {
		catalogue.Match("", "", "de-DE,de;q=0.9,en-US;q=0.8,en;q=0.7")
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := words.Load(words.Files()); err != nil {
			b.Fatal(err)
		}
	}
}

func TestABadFileIsRefusedByName(t *testing.T) {
	for name, text := range map[string]string{"de.json": `{"page.undo": `, "notes.json": "{}"} {
		files := fstest.MapFS{name: {Data: []byte(text)}, "en.json": {Data: wordstest.EnglishFile(t)}}
		if _, err := words.Load(files); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, err := words.Load(fstest.MapFS{}); err == nil {
		t.Error("loaded a catalogue with no English")
	}
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEnglishFillsTheGapsOfATranslation(t *testing.T) {
	polish := wordstest.With(t, map[string]string{"pl": `{
		"page.undo": "Cofnij",
		"page.resign": "",
		"review.moveOf": "Ruch {numer} z {total}.",
		"clock.daysAMove": {"one": "dzień na ruch", "other": "{count} dnia na ruch"}
	}`}).Match("pl")
	expect(t, polish.Text(words.Undo), "Cofnij")
	expect(t, polish.Text(words.NewGame), "New game")
	expect(t, polish.Text(words.Resign), "Resign")
	expect(t, polish.MoveOf(2, 5), "Move 2 of 5.")
	expect(t, polish.TimeControl(0, 0, 1), "dzień na ruch")
	expect(t, polish.TimeControl(0, 0, 3), "3 days a move")
	expect(t, polish.Census(1, 2), "1 person playing, 2 rooms waiting.")
}

func TestPluralsFollowTheLanguagesRule(t *testing.T) {
	polish := wordstest.With(t, map[string]string{"pl": `{"import.chooseGame": {
		"one": "{count} partia", "few": "{count} partie", "many": "{count} partii", "other": "{count} partii"
	}}`}).Match("pl")
	wants := map[int]string{1: "1 partia", 2: "2 partie", 5: "5 partii", 12: "12 partii", 22: "22 partie"}
	for count, want := range wants {
		expect(t, polish.ChooseGame(count), want)
	}
}

func TestListsAndSpacesComeFromTheLanguage(t *testing.T) {
	japanese := wordstest.With(t, map[string]string{"ja": `{
		"join.sentences": "{first}{second}", "join.items": "{first}、{second}", "join.and": "{items}と{last}",
		"game.history": "{moves}の{count}手。", "game.turn.you": "あなたの番です。", "move.swap": "スワップ"
	}`}).Match("ja")
	say, game := words.Voice{Language: japanese, You: hexgame.Second}, hextest.Game(t, 5, "c2 swap d4")
	expect(t, say.Join(say.History(game), "", say.Turn(game)), "c2、スワップとd4の3手。あなたの番です。")
}

func TestThePseudoLanguageLeavesOnlyWhatIsNotFromTheCatalogue(t *testing.T) {
	say := words.Voice{Language: wordstest.Pseudo(t).Match(wordstest.Tag)}.Among("Ann", "")
	said := say.Join(say.Played(hextest.Game(t, 5, "c3")), say.Census(1, 2), "Well done")
	expect(t, say.Text(words.NewGame), "Ñéŵ ĝáɱé")
	expect(t, strings.Join(wordstest.PlainEnglish(said), " "), "Ann Well done")
}

func TestATranslationChoosesTheFormOfAValue(t *testing.T) {
	polish := wordstest.With(t, map[string]string{"pl": `{
		"colour.sky": "Błękitne", "level.numbered": "Poziom {rank}",
		"form.gen": "Błękitne = błękitnych; Poziom = poziomu; * = gracza *", "form.acc": "minuta = minutę; min = x",
		"game.turn.named": "Ruch {name:gen}.", "games.against": "Kontra {opponent:gen}",
		"clock.minutes": {"one": "{count} minuta", "other": "{count} minut"}, "clock.lowTime": "{time:acc}",
		"clock.roomExpires": "{time:unknown}"
	}`}).Match("pl")
	say, game := words.Voice{Language: polish}, hextest.Game(t, 5, "")
	expect(t, say.Turn(game), "Ruch błękitnych.")
	expect(t, say.Among("Ann", "").Turn(game), "Ruch gracza Ann.")
	expect(t, say.Among("Błękitne Oko", "").Turn(game), "Ruch gracza Błękitne Oko.")
	expect(t, say.Against("3"), "Kontra poziomu 3")
	expect(t, say.LowTime(61*time.Second), "1 minutę and 1 second")
	expect(t, say.RoomExpires(time.Minute), "1 minuta")
}

func TestATranslationMayAddVariantsOfASentence(t *testing.T) {
	polish := wordstest.With(t, map[string]string{"pl": `{
		"result.headline.named": "{name} wygrywa", "result.headline.colour": "{name} wygrywają",
		"review.heading.named.named": "{name}, {opponent}, {size}", "review.heading.colour.colour": "Dwa kolory, {size}"
	}`}).Match("pl")
	say, game := words.Voice{Language: polish}, hextest.Game(t, 2, "a1 b1 a2")
	expect(t, say.Headline(game), "Sky wygrywają")
	expect(t, say.Among("Ann", "").Headline(game), "Ann wygrywa")
	expect(t, say.ReviewHeading(5), "Dwa kolory, 5×5")
	expect(t, say.Among("", "Bo").ReviewHeading(5), "Sky, Bo, 5×5")
}
