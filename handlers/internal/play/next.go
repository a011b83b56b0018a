package play

import (
	"slices"
	"strings"

	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/internal/command"
	"hex/internal/solo"
	"hex/internal/words"
	"hex/views"
)

const (
	retryPath    = web.ReviewPath + "/retry"
	mistakesPath = "/learn/mistakes"

	// lossesBeforeHelp is the run of losses after which an easier game is offered.
	lossesBeforeHelp = 3
	// pliesToLearnFrom is the shortest game, after any handicap, that is worth searching for a mistake.
	pliesToLearnFrom = 4
)

// next returns what a finished game leads to.
func (g *gameRequest) next() views.Next {
	t, say := g.table, g.say
	if !t.Game.Over() {
		return views.Next{}
	}
	again := views.Offer{Link: views.Link{Label: say.Text(words.PlayAgain), Icon: "again"}, Do: string(command.NewGame)}
	review := views.Offer{Link: g.r.ReviewLinkFor(g.record(), say.Look, say.You)}
	review.Icon = "review"
	if !t.Settings.TwoPlayers { // so that trying again from the review meets the same level
		review.Address += "&" + table.Difficulty.Pair(t.Settings.Level)
	}
	next := views.Next{Main: []views.Offer{again, review}}

	harder, hasHarder := t.Settings.Harder()
	switch winner := t.Game.Winner(); {
	case winner == say.You && hasHarder:
		up := g.offerOf(harder, say.HarderGame(g.stepTo(harder)), "up")
		next = views.Next{Main: []views.Offer{up, again}, More: []views.Offer{review}}
		if !t.Counts() { // a win with a hint or an undo has not earned it yet
			next.Main = []views.Offer{again, up}
		}
	case winner == say.Computer && t.Game.Ply()-2*t.Settings.Handicap >= pliesToLearnFrom:
		mistakes := linkOffer(say.Text(words.PractiseOwn), mistakesPath, "learn")
		next = views.Next{Main: []views.Offer{g.retry(review.Address), again}, More: []views.Offer{review, mistakes}}
	}
	if t.Game.Winner() == say.Computer && g.wins.LossesInARow(t.Settings) >= lossesBeforeHelp {
		// They come first, as a phone's first screen shows only two offers.
		offers := slices.Concat(g.easierGames(), next.Main, next.More)
		next = views.Next{Main: offers[:2], More: offers[2:]}
	}
	next.Main[0].Primary = true
	return next
}

// retry leads to the game's turning point, given the address of its review, which names the side and the level.
func (g *gameRequest) retry(review string) views.Offer {
	return linkOffer(g.say.Text(words.RetryGame), retryPath+strings.TrimPrefix(review, web.ReviewPath), "undo")
}

func linkOffer(label, address, icon string) views.Offer {
	return views.Offer{Link: views.Link{Label: label, Address: address, Icon: icon}}
}

func (g *gameRequest) easierGames() (offers []views.Offer) {
	if easier, ok := g.table.Settings.Easier(); ok {
		offers = append(offers, g.offerOf(easier, g.say.EasierGame(g.stepTo(easier)), "down"))
	}
	if helped, ok := g.table.Settings.WithHandicap(); ok {
		offers = append(offers, g.offerOf(helped, g.say.Text(words.TakeHandicap), "new"))
	}
	return offers
}

// stepTo names what differs in the other settings.
func (g *gameRequest) stepTo(other solo.Settings) string {
	if other.Level == g.table.Settings.Level {
		return g.say.HandicapStep(other.Handicap)
	}
	return g.say.Level(other.Level.String())
}

// offerOf posts, because a link would show the last game with those settings even if it is over.
func (g *gameRequest) offerOf(s solo.Settings, label, icon string) views.Offer {
	address := "/play" + strings.TrimPrefix(addressOf(s, g.say.Look), "/")
	return views.Offer{Link: views.Link{Label: label, Address: address, Icon: icon}, Post: true}
}

// start leads to the game in progress with the address's settings, or else to an empty board.
func (p *Page) start(r *web.Request) error {
	g, err := p.load(r)
	if err != nil {
		return err
	}
	if g.table.Game.Over() {
		g.table = g.table.Restart(p.NewID())
		if _, err := g.Save(); err != nil {
			return err
		}
	}
	return r.SeeOther(g.address(), web.Flash{Note: g.say.NowPlaying(g.heading())})
}
