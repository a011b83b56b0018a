package handlers

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"hex/bot"
	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/solo"
	"hex/internal/words"
	"hex/views"
)

func (s *server) showGame(c echo.Context) error {
	at, err := s.loadSitting(c)
	if err != nil {
		return err
	}
	o := s.takeFlash(c)
	if errors.Is(at.missing, errGameDamaged) {
		o.note = english.Join(o.note, english.Text(words.GameDamaged))
	}
	if at.scoresDamaged {
		o.note = english.Join(o.note, english.Text(words.ScoresDamaged))
	}
	if wantsFragments(c) { // the settings changed with no page load to announce them
		o.note = english.Join(english.NowPlaying(at.heading()), o.note)
	}
	return at.show(c, o)
}

func (at *sitting) show(c echo.Context, o outcome) error {
	table := at.tableView()
	o.dress(&table)
	settings := at.table.Settings
	page := views.GamePage{
		Frame:       at.prefs.frame(o.title(c, at.say.Headline(at.table.Game), table), at.address()),
		Table:       table,
		Reset:       views.Button{Label: english.Text(words.ResetScores), Do: doResetScores, Disabled: at.tally.Empty() && at.wins.Empty()},
		NewSettings: c.Request().Method != http.MethodPost,
	}
	page.Notices = at.query.notices
	if page.NewSettings || !wantsFragments(c) {
		page.Settings = settingsMenus(settings, at.say)
	}

	var tally [3]int
	for _, side := range bothSides {
		tally[side] = at.tally.Get(settings.Counter(side))
	}
	page.Tally = at.say.Tally(tally)
	for _, level := range bot.Levels() {
		page.Wins = append(page.Wins, views.LevelWins{Level: levelName(level), Wins: at.wins.Get(solo.WinsAgainst(level))})
	}
	return renderEither(c, o.status, page, views.Game, views.GameFragments)
}

func (at *sitting) heading() string {
	settings := at.table.Settings
	if settings.TwoPlayers {
		return english.SoloHeading("", settings.Rules.Size)
	}
	return english.SoloHeading(settings.Level.String(), settings.Rules.Size)
}

func (at *sitting) tableView() views.Table {
	t, game := at.table, at.table.Game
	view := views.Table{
		Say: at.say, Game: game, Heading: at.heading(),
		Form:    views.Form{Action: at.address(), Game: strconv.FormatUint(t.ID, gameIDBase), Revision: strconv.FormatUint(t.Revision, 10)},
		Status:  views.Status{Text: at.status()},
		Seats:   seatViews(at.say, game, game.Turn()),
		Board:   views.BoardOptions{CanMove: !game.Over() && !t.ComputerToMove()},
		Confirm: at.prefs.confirm(),
		Actions: []views.Button{{Label: english.Text(words.NewGame), Do: doNewGame}, {Label: english.Text(words.Undo), Do: doUndo, Disabled: !t.InProgress()}},
		Leave:   views.Prompt{Buttons: []views.Button{{Label: english.Text(words.Resign), Do: doResign, Disabled: !t.InProgress()}}},
	}
	if !t.Settings.TwoPlayers {
		view.Actions = append(view.Actions, views.Button{Label: english.Text(words.Hint), Do: doHint, Disabled: t.CheckHint() != nil})
		view.Board.Suggested = t.Hint.Move.Cell()
	}
	switch {
	case game.Over():
		view.Prompt = views.Prompt{
			Text: at.say.Headline(game), Buttons: []views.Button{{Label: english.Text(words.PlayAgain), Do: doNewGame, Primary: true}},
			Links: []views.Link{reviewLink(at.record(), at.say.Look)},
		}
	case t.ComputerToMove():
		view.Prompt.Buttons = []views.Button{computerButton}
	case game.CanSwap():
		view.Prompt = swapPrompt(at.say, game)
	}
	if at.query.values["size"] == "" && !t.Begun() {
		for _, size := range []int{9, 7} {
			smaller := t.Settings
			smaller.Rules.Size = size
			view.Smaller = append(view.Smaller, views.SmallerBoard{Size: size, Address: gameAddress(smaller, at.say.Look)})
		}
	}
	return view
}

// status says what happened last, and what comes next.
func (at *sitting) status() string {
	t, game, say := at.table, at.table.Game, at.say
	switch {
	case t.HasHint():
		return english.Join(say.Hint(adviceFor(game, t.Hint.Move, t.Hint.Wins)), either(english.Text(words.HintNotCounted), english.Text(words.HintInLostGame))(t.Hint.Loses))
	case len(t.TakenBack) > 0:
		return english.Join(say.TookBack(t.TakenBack), say.Next(game))
	case game.Ply() == 0:
		return english.Join(say.Role(), say.Turn(game))
	case t.ComputerToMove():
		return say.Played(game)
	}
	var said []string
	if game.Ending() != hexgame.ByResignation {
		if game.LastMover() == say.Computer && t.Begun() && !at.onlyLastMove {
			said = append(said, say.Played(game.At(game.Ply()-1)))
		}
		said = append(said, at.prefs.played(say, game))
	}
	said = append(said, say.Next(game))
	switch {
	case !game.Over() || t.Counts():
	case t.UsedHint:
		said = append(said, english.Text(words.HintWasUsed))
	default:
		said = append(said, english.Text(words.NotCounted))
	}
	return english.Join(said...)
}

func (at *sitting) record() record.Record {
	var names [3]string
	if settings := at.table.Settings; !settings.TwoPlayers {
		names[settings.Computer()] = english.ComputerPlayer(settings.Level.String())
	}
	return record.Record{Game: at.table.Game, First: names[hexgame.First], Second: names[hexgame.Second]}
}
