package play

import (
	"net/http"
	"strconv"

	"hex/bot"
	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/command"
	"hex/internal/solo"
	"hex/internal/words"
	"hex/views"
)

func (g *gameRequest) Show(o table.Outcome) error {
	r, view := g.r, g.tableView(o)
	o.AddTo(&view)
	page := views.GamePage{
		Frame:       r.Frame(o.Title(g.say.Headline(g.table.Game), view), view.Form.Action),
		Table:       view,
		NewSettings: r.HTTP().Method != http.MethodPost,
	}
	page.Notices = r.Query.Notices
	if page.NewSettings || !r.FromScript { // the fragments of a move have no menus
		page.Settings = g.settingsMenus()
	}
	g.addScores(&page)
	if changes, ok := views.GameChanges(page, table.ShownInForm(r)); ok {
		return r.Render(o.Status, changes)
	}
	return r.RenderEither(o.Status, views.Game(page), views.GameFragments(page))
}

func (g *gameRequest) addScores(page *views.GamePage) {
	var tally [3]int
	for _, side := range web.BothSides {
		tally[side] = g.tally.Get(g.table.Settings.Counter(side))
	}
	page.Tally = g.say.Tally(tally)
	for _, level := range bot.Levels() {
		wins := g.wins.Get(solo.WinsAgainst(level))
		page.Wins = append(page.Wins, views.LevelWins{Level: g.say.Level(level.String()), Wins: wins})
	}
	page.Reset = table.ButtonIf(g.hasScores(), g.say, words.ResetScores, resetScores)
	if g.tally.CanRestore() || g.wins.CanRestore() {
		page.Restore = table.Button(g.say, words.RestoreScores, restoreScores)
	}
}

func (g *gameRequest) hasScores() bool { return !g.tally.Empty() || !g.wins.Empty() }

func (g *gameRequest) heading() string {
	settings := g.table.Settings
	if settings.TwoPlayers {
		return g.say.SoloHeading("", settings.Rules.Size)
	}
	return g.say.SoloHeading(settings.Level.String(), settings.Rules.Size)
}

func (g *gameRequest) tableView(o table.Outcome) views.Table {
	t, game, say := g.table, g.table.Game, g.say
	view := views.Table{
		Say: say, Game: game, Heading: g.heading(),
		Form: views.Form{
			Action: g.address(), Game: strconv.FormatUint(t.ID, idBase), Revision: strconv.FormatUint(t.Revision, 10),
		},
		Status:  views.Status{Text: g.status(o)},
		Seats:   table.Seats(say, game, game.Turn()),
		Board:   views.BoardOptions{CanMove: !game.Over() && !t.ComputerToMove(), Suggested: t.Hint.Move.Cell()},
		Confirm: g.r.Preferences.Confirm(),
		Prompt:  g.prompt(),
		Actions: []views.Button{
			table.Button(say, words.NewGame, command.NewGame),
			table.ButtonIf(t.InProgress() || t.CanRestore(), say, words.Undo, command.Undo),
		},
		Leave: views.Prompt{Buttons: []views.Button{table.ButtonIf(t.InProgress(), say, words.Resign, command.Resign)}},
	}
	if !t.Settings.TwoPlayers {
		view.Actions = append(view.Actions, table.ButtonIf(t.CheckHint() == nil, say, words.Hint, command.Hint))
	}
	if g.r.Query.Get("size") == "" && !t.Begun() {
		for _, size := range []int{9, 7} {
			smaller := t.Settings
			smaller.Rules.Size = size
			view.Smaller = append(view.Smaller, views.SmallerBoard{Size: size, Address: addressOf(smaller, say.Look)})
		}
	}
	return view
}

func (g *gameRequest) prompt() views.Prompt {
	switch game, say := g.table.Game, g.say; {
	case game.Over():
		return views.Prompt{
			Text:    say.Headline(game),
			Buttons: []views.Button{table.PrimaryButton(say, words.PlayAgain, command.NewGame)},
			Links:   []views.Link{g.r.ReviewLink(g.record(), say.Look)},
		}
	case g.table.ComputerToMove():
		return views.Prompt{Buttons: []views.Button{table.ComputerButton(say)}}
	case game.CanSwap():
		return table.SwapPrompt(say, game)
	}
	return views.Prompt{}
}

func (g *gameRequest) record() record.Record {
	var names [3]string
	if settings := g.table.Settings; !settings.TwoPlayers {
		names[settings.Computer()] = g.say.ComputerPlayer(settings.Level.String())
	}
	return record.Record{Game: g.table.Game, First: names[hexgame.First], Second: names[hexgame.Second]}
}
