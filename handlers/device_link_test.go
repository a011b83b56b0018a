package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"hex/internal/testkit/webtest"
)

const (
	linked      = "Your devices are linked, and share their games and progress."
	bringGames  = "Bring my games here"
	unlink      = "Unlink this device"
	winsAtEasy  = "#wins li:first-child"
	firstLesson = "#lessons li:nth-child(1) .count"
	nextLesson  = "#lessons li:nth-child(2) .count"
)

func deviceLink(browser *webtest.Client) string {
	page := browser.Open("/games").Press("Create a private link")
	return strings.TrimPrefix(page.Find("#device-link").AttrOr("value", ""), origin)
}

func link(from, to *webtest.Client) {
	to.T.Helper()
	to.Open(deviceLink(from)).Press(bringGames).Shows("#note", linked)
}

// solves fails the test unless the browser has solved so many steps of the first two lessons.
func solves(t *testing.T, browser *webtest.Client, want string) {
	t.Helper()
	page := browser.Open("/learn")
	count := func(selector string) string {
		if strings.HasPrefix(page.Read(selector), "1 of") {
			return "1"
		}
		return "0"
	}
	if got := count(firstLesson) + " " + count(nextLesson); got != want {
		t.Errorf("steps solved: %s, want %s", got, want)
	}
}

func TestALinkMergesGamesSeatsStudiesAndProgressBothWays(t *testing.T) {
	m := newMatch(t)
	laptop, phone := m.ann, m.browser()
	takeHints(t, laptop.Open("/learn/connecting/1"))
	takeHints(t, phone.Open("/learn/bridge/1"))
	beatEasy(t, laptop.Open(easyOnThree))
	beatEasy(t, phone.Open(easyOnThree))
	laptop.Open(twoOnFive).Play("a1")
	phonesStudy := phone.Open("/review?size=5&moves=c3").Press("Save comment", "comment", "Mine").Address()
	phonesRoom := phone.Open("/rooms").Press("Create room").Address()
	count := func(browser *webtest.Client) int { return len(listed(browser.Open("/games"), "games")) }
	onLaptop, onPhone := count(laptop), count(phone)

	question := phone.Open(deviceLink(laptop)).Shows("h1", "Bring your games to this device?")
	if count(phone) != onPhone {
		t.Error("opening the link changed the games")
	}
	question.Press(bringGames).Shows("#note", linked)
	question.Press(bringGames).Shows("#note", linked)

	link(phone, m.browser()) // counts no win twice
	for _, browser := range []*webtest.Client{laptop, phone} {
		if n := count(browser); n != onLaptop+onPhone {
			t.Errorf("%d games are listed, want %d and %d", n, onLaptop, onPhone)
		}
		solves(t, browser, "1 1")
		study := browser.Open(browser.Open("/games").Find("#studies a").AttrOr("href", "")).Shows("#comment", "Mine")
		study = study.Press("Save comment", "comment", "Ours").Press("Save comment", "comment", "Mine")
		if study.Response.Request.URL.Path != strings.Split(phonesStudy, "?")[0] {
			t.Errorf("the study was copied to %s", study.Address())
		}
		browser.Open(easyOnThree).Shows(winsAtEasy, "Easy 2")
		browser.Open(phonesRoom).Says("Send them the invitation.")
	}
	phone.Open(m.address).Play("c3").Shows("#moves", "c3")
	phone.Open("/games").Press("Continue").Shows("#moves", "a1").Type("resign now")
	for _, row := range listed(laptop.Open("/games"), "unfinished") {
		if row == unfinishedOn(5) {
			t.Error("the laptop still offers the game that the phone finished")
		}
	}
}

func TestLinkedDevicesKeepSharingProgress(t *testing.T) {
	app := newApp(t)
	laptop, phone := app.browser(), app.browser()
	link(laptop, phone)
	catchUp := func(browsers ...*webtest.Client) {
		for _, browser := range browsers {
			browser.Open("/games")
		}
	}
	takeHints(t, laptop.Open("/learn/connecting/1"))
	takeHints(t, phone.Open("/learn/bridge/1"))
	catchUp(laptop, phone, laptop)
	solves(t, laptop, "1 1")

	phone.SetCookie("hex_learn", "") // a lost cookie is not a wish to forget
	catchUp(phone, laptop)
	solves(t, phone, "1 1")

	phone.Open("/learn").Press("Forget it now")
	catchUp(phone, laptop, phone)
	solves(t, laptop, "0 0")
	solves(t, phone, "0 0")
}

func TestALinkIsForOneOtherDeviceWithinADay(t *testing.T) {
	app := newApp(t)
	laptop, phone, stranger := app.browser(), app.browser(), app.browser()
	laptop.Open(twoOnThree).Play(firstWins)
	merge := url.Values{"do": {"merge"}}

	address := deviceLink(laptop)
	laptop.Post(address, merge).Shows("h1", "Open this link on your other device")
	app.browser().Post(address, merge).Answered(http.StatusForbidden) // it kept no cookie from the question
	asked := stranger.Open(address)
	stranger.Post(address, url.Values{"do": {"cancel"}})
	phone.Open(strings.ToLower(address)+".").Press(bringGames).Shows("#note", linked)
	asked.Press(bringGames).Answered(http.StatusGone)
	laptop.Open(address).Shows("#note", linked)
	lists(t, phone, "games", wonOnOneScreen)
	lists(t, stranger, "games")

	cancelled := deviceLink(laptop)
	laptop.Open(cancelled).Press("Cancel this link").Shows("#note", "The link no longer works.")
	stranger.Open(cancelled).Answered(http.StatusGone)
	old := deviceLink(laptop)
	app.advance(24 * time.Hour)
	stranger.Open(old).Answered(http.StatusGone)
}

func TestOpponentsWhoAreLinkedEachKeepTheirSeat(t *testing.T) {
	m := newMatch(t)
	link(m.ann, m.bo)
	m.play("c3 d4")
	m.boSees().Shows("#moves", "c3 d4").Type("resign now")
	lists(t, m.bo, "games", "Against Bo | You won | 5×5 · Online · 2 moves · Resignation")
}

func TestAThirdDeviceFollowsAMerge(t *testing.T) {
	m := newMatch(t)
	phone, tablet, laptop := m.ann, m.browser(), m.browser()
	link(phone, tablet)
	link(laptop, phone)

	tablet.Open(twoOnThree).Play(firstWins).Press("New game")
	tablet.Open(m.address).Play("c3").Shows("#moves", "c3")
	lists(t, laptop, "finished", wonOnOneScreen)
}

func TestAnAnswerThatIsLostStillLinksTheDevice(t *testing.T) {
	app := newApp(t)
	laptop, phone := app.browser(), app.browser()
	laptop.Open(twoOnThree).Play(firstWins)
	question := phone.Open(deviceLink(laptop))
	before := phone.Cookies()["hex_player"]
	question.Press(bringGames)
	phone.SetCookie("hex_player", before)
	question.Press(bringGames).Shows("#note", linked)
	lists(t, phone, "games", wonOnOneScreen)
}

func TestAnUnlinkedDeviceLeavesEverythingToTheOthers(t *testing.T) {
	m := newMatch(t)
	laptop, borrowed := m.ann, m.browser()
	if laptop.Open("/games").Link(unlink) != "" {
		t.Error("a device that was never linked can be unlinked")
	}
	link(laptop, borrowed)
	takeHints(t, borrowed.Open("/learn/bridge/1"))
	beatEasy(t, borrowed.Open(easyOnThree))
	borrowed.Open(twoOnFive).Play("a1")
	unused := deviceLink(borrowed)

	question := borrowed.Open(borrowed.Open("/games").Link(unlink))
	question.Press(unlink).Shows("#note", "This device is unlinked.")
	lists(t, borrowed, "games")
	solves(t, borrowed, "0 0")
	borrowed.Open(easyOnThree).Shows("#moves", "")
	borrowed.Open(m.address).Says("watching")
	borrowed.Open(unused).Answered(http.StatusGone)
	lists(t, laptop, "unfinished", unfinishedOn(5), "Against Bo | Your move | 5×5 · Online")
	solves(t, laptop, "0 1")

	borrowed.Open(twoOnThree).Play(firstWins)
	question.Press(unlink)
	lists(t, borrowed, "games", wonOnOneScreen)
	link(laptop, borrowed)
	borrowed.Open(easyOnThree).Shows(winsAtEasy, "Easy 1")
}
