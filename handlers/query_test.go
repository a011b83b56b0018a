package handlers_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"hex/bot"
	"hex/internal/testkit/webtest"
)

// settingsOf reads the menus: opponent, difficulty, side, size, swap and look.
func settingsOf(page *webtest.Page) string {
	var chosen []string
	for _, name := range []string{"opponent", "difficulty", "side", "size", "swap", "look"} {
		chosen = append(chosen, setting(page, name))
	}
	return strings.Join(chosen, " ")
}

func setting(page *webtest.Page, name string) string {
	return page.Find("select[name="+name+"] option[selected]").AttrOr("value", "")
}

func TestAddressesAreReadAsPeopleTypeThem(t *testing.T) {
	browser := newApp(t).browser()
	for query, want := range map[string]string{
		"":                                   "computer medium first 11 off sky",
		"size=&swap=&utm_source=x&%zz":       "computer medium first 11 off sky",
		"SIZE=9X9&Difficulty=HARD":           "computer hard first 9 off sky",
		"size=9%C3%979&swap=yes":             "computer medium first 9 on sky",
		"+size+=+7+x+7+&swap=1&side=Rose":    "computer medium second 7 on sky",
		"look=classic&side=black&swap=TRUE":  "computer medium second 11 on classic",
		"opponent=Human;size=19?swap=no":     "human medium first 19 off sky",
		"size=5&look=tournament&size=3&side": "computer medium first 3 off tournament",
	} {
		page := browser.Open("/?"+query).Answered(http.StatusOK).Shows("#notice", "")
		if got := settingsOf(page); got != want {
			t.Errorf("?%s gives %q, want %q", query, got, want)
		}
		if got := settingsOf(page.Play("a1")); got != want {
			t.Errorf("after a move, ?%s gives %q, want %q", query, got, want)
		}
	}
}

func TestAMeaninglessValueGivesAPlayablePageAndANotice(t *testing.T) {
	app := newApp(t)
	for query, want := range map[string]string{
		"size=2":                    "“size” must be a number from 3 to 19",
		"size=20":                   "“size” must be",
		"size=9x7":                  "“size” must be",
		"size=99999999999999999999": "“size” must be",
		"difficulty=%ff":            "“difficulty” must be medium, easy, hard, expert, master or a number from 1 to",
		"difficulty=0":              "“difficulty” must be medium, easy, hard, expert, master or a number from 1 to",
		"handicap=10":               "“handicap” must be a number from 0 to 9",
		"handicap=-1":               "“handicap” must be",
		"opponent=<script>":         "“opponent” must be computer or human",
		"side=green":                "“side” must be first or second",
		"swap=maybe":                "“swap” must be off or on",
		"look=%":                    "“look” must be sky, classic or tournament",
	} {
		page := app.browser().Open("/?" + query).Answered(http.StatusOK)
		if notice := page.Read("#notice"); !strings.Contains(notice, want) ||
			settingsOf(page) != "computer medium first 11 off sky" {
			t.Errorf("?%s: notice %q, settings %q", query, notice, settingsOf(page))
		}
		page.Play("a1").Says("You played")
	}
}

func TestDifficultyAndSideAreOffForTwoPlayersButRemembered(t *testing.T) {
	page := newApp(t).browser().Open("/?opponent=human&difficulty=hard")
	if page.Find("#difficulty[disabled], #side[disabled]").Length() != 2 ||
		page.Find("input[name=difficulty][value=hard]").Length() != 1 {
		t.Error("want both menus disabled, and the difficulty still sent")
	}
}

func TestEveryLevelIsPlayedByItsRankInAGameOfItsOwn(t *testing.T) {
	app := newApp(t)
	for _, level := range bot.Levels() {
		browser := app.browser()
		page := browser.Open(fmt.Sprintf("/?size=3&difficulty=%d", level.Rank())).Shows("#notice", "").Play("a1")
		if got := setting(page.Says("The computer played"), "difficulty"); got != level.String() {
			t.Errorf("rank %d gives %s, want %v", level.Rank(), got, level)
		}
		browser.Open("/play").Shows("#moves", page.Moves())
		browser.Open(fmt.Sprintf("/?size=3&difficulty=%d", level.Rank()%len(bot.Levels())+1)).Shows("#moves", "")
	}
}
