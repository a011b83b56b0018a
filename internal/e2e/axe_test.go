package e2e

import (
	"os"
	"testing"

	"hex/internal/testkit/needs"
)

func TestAxeFindsNothingOnAnyPageInEitherScheme(t *testing.T) {
	axe, err := os.ReadFile("../../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		needs.Missing(t, "axe-core", "npm ci --prefix .ci")
	}
	server := startServer(t)
	b, friend := newBrowser(t, server.addr), server.client()
	b.beforeEachPage(string(axe))
	check := func(name string) {
		t.Helper()
		for _, c := range []struct {
			scheme        string
			width, height int64
		}{{"light", 1280, 720}, {"dark", 1280, 720}, {"light", 390, 844}, {"dark", 390, 844}} {
			b.prefers("prefers-color-scheme", c.scheme)
			b.resize(c.width, c.height)
			findings := eval[[]string](b, `scrollTo(0, 0); document.getAnimations().forEach((a) => a.finish());
				axe.run({preload: false, resultTypes: ["violations"], rules: {"target-size": {enabled: true}}})
					.then((r) => r.violations.map((v) =>
				v.id + ": " + v.nodes[0].html + " " + v.nodes[0].failureSummary))`)
			for _, finding := range findings {
				t.Errorf("%s, %s: %s", name, c.scheme, finding)
			}
		}
		b.resize(1280, 720)
	}

	for _, address := range []string{"/?swap=maybe", "/rules", "/preferences", "/swap-map?size=7", "/nowhere"} {
		b.open(address)
		check(address)
	}
	b.open("/")
	b.press("Game settings")
	b.press("Keys and questions")
	check("a first visit, with the settings and the keys open")
	b.open("/?size=5&handicap=0&lesson=bridge")
	b.loseQuickly()
	check("a lost game")
	b.open("/?opponent=human&size=3&swap=on&look=classic")
	b.play("b1")
	b.press("Resign")
	b.says("Resign for")
	check("the swap on offer, and the question before resigning")
	b.open("/?opponent=human&size=3&swap=on&look=tournament")
	b.play("a1 b2 c1 a3")
	b.describe()
	b.says("has joined")
	check("a result and an answer")
	b.open("/review?size=5&moves=a1,c3,b3,d2,e1,b4&numbers=on&analyse=on&ply=1&try=e5")
	eval[bool](b, "$('#analysis details').open = true")
	check("an analysed review")
	b.open("/review?size=7&moves=d4,c5&engine=on")
	b.until("$('#engine li')")
	check("the engine's view")
	b.open("/learn/mistakes")
	check("my own mistakes")
	b.open("/games/delete?game=all-games")
	check("the question before deleting")
	b.open("/games")
	check("my games")
	b.press("Create a private link")
	b.until("$('input[readonly]')")
	check("the private link")

	b.open("/learn/bridge/2")
	b.play("d4")
	b.says("Solved!")
	check("a lesson's step, solved")
	b.open("/learn/bridge/1?look=classic")
	b.play("c4")
	b.says("c4 loses.")
	check("a refutation")
	b.open("/learn/puzzles/1")
	b.press("Hint")
	b.says("Hint:")
	check("a puzzle with a hint")
	b.open("/learn")
	b.press("Forget my progress")
	check("the lessons and puzzles")

	b.open("/import")
	check("the form for importing")
	b.paste("c2 d3 c2")
	b.until("$('#notice')")
	check("an import with a fault")
	b.paste("(;SZ[5];B[a1](;W[b2])(;W[c3]))(;GM[1])")
	b.until("$('#games')")
	check("a choice of imported games")

	invitation := friend.Open("/rooms").Press("Create room", "size", "5", "listed", "on", "clock", "5+3").Address()
	b.open("/rooms")
	check("the lobby")
	b.press("Create room")
	b.says("Waiting")
	check("a waiting room")
	b.open(invitation)
	check("an invitation")
	b.press("Join game")
	b.says("You joined")
	friend.Open(invitation).Play("c3").Press("Take back")
	b.says("asks to take back")
	check("an online game with an offer")
	tour{b, server, check}.tournament()
}
