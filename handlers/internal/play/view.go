package play

import (
	"cmp"
	"net/http"
	"strconv"

	"hex/handlers/internal/table"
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
		Opponent:    g.opponent(),
		Next:        g.next(),
		NewSettings: r.HTTP().Method != http.MethodPost,
	}
	page.Notices = r.Query.Notices
	if page.NewSettings || !r.FromScript { // the fragments of a move have none of these
		page.Table.Heading, page.Tip = g.heading(), g.lessonTip()
		page.Settings = g.settingsMenus()
		// The level comes first, on a row of its own: it is changed most often, and has the longest names.
		page.Settings[0], page.Settings[1] = page.Settings[1], page.Settings[0]
	}
	g.addScores(&page)
	if changes, ok := views.GameChanges(page, table.ShownInForm(r)); ok {
		return r.Render(o.Status, changes)
	}
	return r.RenderEither(o.Status, views.Game(page), views.GameFragments(page))
}

// levelOf returns the name of the computer's level in an address, or "" between two people.
func levelOf(s solo.Settings) string {
	if s.TwoPlayers {
		return ""
	}
	return s.Level.String()
}

func (g *gameRequest) heading() string {
	return g.say.SoloHeading(levelOf(g.table.Settings), g.table.Settings.Rules.Size)
}

// opponent is the side whose seat shows the settings.
func (g *gameRequest) opponent() hexgame.Side { return cmp.Or(g.say.Computer, hexgame.Second) }

func (g *gameRequest) seats() []views.Seat {
	s, game := g.table.Settings, g.table.Game
	seats := table.Seats(g.say, game, game.Turn())
	for i, seat := range seats {
		if seat.Side != g.opponent() {
			continue
		}
		seats[i].Detail = g.say.OpponentAndBoard(levelOf(s), s.Rules.Size)
		if seat.Side == hexgame.First && s.Handicap > 0 {
			seats[i].Detail = g.say.WithExtraStones(seats[i].Detail, s.Handicap)
		}
	}
	return seats
}

func (g *gameRequest) tableView(o table.Outcome) views.Table {
	t, game, say := g.table, g.table.Game, g.say
	inProgress := t.InProgress()
	view := views.Table{
		Say: say, Game: game,
		Form: views.Form{
			Action: g.address(), Game: strconv.FormatUint(t.ID, idBase), Revision: strconv.FormatUint(t.Revision, 10),
		},
		Status:  views.Status{Text: g.status(o), Result: game.Over()},
		Seats:   g.seats(),
		Board:   views.BoardOptions{CanMove: !game.Over() && !t.ComputerToMove(), Suggested: t.Hint.Move.Cell()},
		Confirm: g.r.Preferences.Confirm(),
		Prompt:  g.prompt(),
		Actions: []views.Button{
			table.Button(say, words.NewGame, command.NewGame),
			table.ButtonIf(inProgress || t.CanRestore(), say, words.Undo, command.Undo),
		},
		Leave: views.Prompt{Buttons: []views.Button{table.ButtonIf(inProgress, say, words.Resign, command.Resign)}},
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
	case g.table.ComputerToMove():
		return views.Prompt{Buttons: []views.Button{table.ComputerButton(say)}}
	case game.CanSwap():
		return table.SwapPrompt(say, game)
	}
	return g.greeting()
}

func (g *gameRequest) record() record.Record {
	var names [3]string
	if settings := g.table.Settings; !settings.TwoPlayers {
		names[settings.Computer()] = g.say.ComputerPlayer(settings.Level.String())
	}
	return record.Record{Game: g.table.Game, First: names[hexgame.First], Second: names[hexgame.Second]}
}
