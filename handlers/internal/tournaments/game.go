package tournaments

import (
	"fmt"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/tournament"
	"hex/internal/words"
	"hex/views"
)

func (q *request) gameInAddress() (tournament.Game, bool) {
	round, board := number(q.r.Param("round")), number(q.r.Param("board"))
	if round < 1 || round > len(q.t.Rounds) || board < 1 || board > len(q.t.Rounds[round-1].Games) {
		return tournament.Game{}, false
	}
	return q.t.Rounds[round-1].Games[board-1], true
}

func (q *request) showGame() error {
	g, found := q.gameInAddress()
	if !found || q.asked() != tournament.Replay {
		return q.renderGame(http.StatusOK, "")
	}
	page := q.question(q.r.Text(words.ReplayQuestion), q.gamePath(g), words.ReplayText, words.ReplayGame, tournament.Replay)
	page.Facts, page.Version = q.say.GameFacts([]string{q.versus(g), q.gameState(g)}), strconv.Itoa(g.Version)
	return q.ask(page)
}

func (q *request) renderGame(code int, note string) error {
	g, found := q.gameInAddress()
	if !found {
		return echo.ErrNotFound
	}
	page := views.ResultPage{ToolPage: q.toolPage(q.versus(g), q.gamePath(g), code, note), Result: string(g.Result)}
	page.Version, page.Text = strconv.Itoa(g.Version), q.byHand(g)
	facts := []string{q.say.Round(g.Round), q.say.BoardNumber(g.Board), q.gameState(g)}
	if g.Handicap > 0 {
		facts = append(facts, q.say.Handicap(g.Handicap))
	}
	if g.HasRoom() {
		played, err := q.Rooms.Get(q.r.Context(), g.Room)
		if err != nil {
			return err
		}
		facts = append(facts, q.say.MoveCount(played.Game.Ply()-played.Game.Handicap()))
		page.Links = []views.Link{q.gameLink(g)}
	}
	page.Facts = q.say.GameFacts(facts)
	for _, result := range tournament.Results() {
		page.Results = append(page.Results, views.Option{Value: string(result), Label: q.resultChoice(g, result)})
	}
	switch {
	case g.Round < len(q.t.Rounds):
		page.Warning = q.r.Text(words.ResultKeepsPairings)
	case g.Live():
		page.Warning = q.r.Text(words.ResultStopsGame)
	}
	if g.Result == tournament.NoResult {
		page.Buttons = q.screenButtons(g)
	}
	if g.Round == len(q.t.Rounds) && !q.t.EndedEarly && (g.Room != "" || g.Result != tournament.NoResult) {
		page.Links = append(page.Links, q.askLink(words.ReplayGame, q.gamePath(g), tournament.Replay))
	}
	return q.r.Render(code, views.GameResult(page))
}

func (q *request) byHand(g tournament.Game) string {
	if g.ByHand && !g.Result.Forfeit() && g.Result != tournament.NotPlayed {
		return q.r.Text(words.ResultByHand)
	}
	return ""
}

func (q *request) resultChoice(g tournament.Game, result tournament.Result) string {
	switch winner := result.Winner(); {
	case winner == hexgame.Nobody:
		return q.r.Text(words.BothAbsent)
	case result.Forfeit():
		return q.say.EntrantAbsent(q.name(g.Entrant(winner.Other())))
	default:
		return q.say.EntrantWon(q.name(g.Entrant(winner)), false)
	}
}

// screenOf is the action that has both sides played on the device of one.
func screenOf(side hexgame.Side) tournament.Kind {
	return tournament.Kind(fmt.Sprint(tournament.OneScreen, "-", side))
}

func (q *request) screenButtons(g tournament.Game) []views.Button {
	buttons := []views.Button{q.button(words.PlayOnThisScreen, tournament.OneScreen)}
	for _, side := range web.BothSides {
		if e := q.t.Entrant(g.Entrant(side)); e.HasDevice() && e.ID != q.me.ID && e.Player != g.Screen {
			buttons = append(buttons, views.Button{Label: q.say.PlayOnDeviceOf(e.Name), Do: string(screenOf(side))})
		}
	}
	return buttons
}

func (q *request) changeGame() error {
	g, found := q.gameInAddress()
	if !found {
		return echo.ErrNotFound
	}
	a := tournament.Action{
		Kind: tournament.Kind(q.r.Field("do")), Round: g.Round, Board: g.Board, Version: number(q.r.Field("version")),
	}
	switch a.Kind {
	case save:
		a.Kind, a.Result = tournament.SetResult, tournament.Result(q.r.Field("result"))
	case screenOf(hexgame.First):
		a.Kind, a.Entrant = tournament.OneScreen, g.First
	case screenOf(hexgame.Second):
		a.Kind, a.Entrant = tournament.OneScreen, g.Second
	case tournament.OneScreen, tournament.Replay:
	default:
		return q.refuse(errAction, q.renderGame)
	}
	if err := q.do(a); err != nil {
		return q.refuse(err, q.renderGame)
	}
	if g, _ = q.gameInAddress(); a.Kind == tournament.OneScreen && a.Entrant == 0 && g.Live() {
		return q.r.Redirect(q.roomAddress(g.Room))
	}
	return q.r.SeeOther(q.roundAddress(g.Round), web.Flash{Note: q.r.Text(words.ChangesSaved)})
}
