package handlers

import (
	"strconv"

	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/describe"
	"hex/internal/review"
	"hex/internal/words"
	"hex/views"
)

func adviceFor(game hexgame.Game, move hexgame.Move, wins bool) words.Advice {
	return words.Advice{Move: move, Purpose: describe.PurposeOf(game, move), Wins: wins}
}

// better says what should have been played.
func better(a review.Analysis, miss review.Miss, say words.Voice) string {
	wins := a.Verdicts[miss.Ply-1].Winner == a.Game.Mover(miss.Ply)
	return say.Better(adviceFor(a.Game.At(miss.Ply-1), miss.Better, wins))
}

// remarkAt gives the engine's view of a move, and the cell that was better, if any.
func remarkAt(a review.Analysis, ply int, say words.Voice) (string, hexgame.Cell) {
	verdict := a.Verdicts[ply]
	chances := say.Chances(verdict.Chance, verdict.Winner)
	if a.Game.At(ply).Over() {
		chances = ""
	}
	miss, missed := a.MissAt(ply)
	if !missed {
		return chances, hexgame.Cell{}
	}
	cell := miss.Better.Cell()
	if miss.Played.IsSwap() && a.Game.At(ply).Position().At(cell) != hexgame.Nobody {
		cell = hexgame.Cell{} // the swap has put the stone there
	}
	return english.Join(chances, better(a, miss, say)), cell
}

func (r *reviewing) analysisView(a review.Analysis, o outcome) *views.Analysis {
	if a.Verdicts == nil {
		return nil
	}
	// The analysis is of the game, so it names the players even while the listener plays on.
	named := *r
	named.cursor.Computer = hexgame.Nobody
	say, moves := named.voice(), a.Game.Moves()

	view := &views.Analysis{Current: r.cursor.Ply, Focus: o.control == command.StepAnalyse}
	for ply, verdict := range a.Verdicts {
		row := views.AnalysisRow{Move: english.Text(words.StepStart), Chance: verdict.Chance, ChanceText: say.ChanceCell(verdict.Chance, verdict.Winner)}
		if ply > 0 {
			row.Move = say.MoveBy(ply, moves[ply-1], a.Game.Mover(ply))
		}
		if miss, missed := a.MissAt(ply); missed {
			row.Better = better(a, miss, say)
		}
		view.Rows = append(view.Rows, row)
	}
	view.ChanceHeading, view.GraphLabel = say.ChanceHeading(), say.GraphLabel()

	turn, found := a.TurningPoint()
	switch {
	case found && turn.Lost:
		view.Summary = english.Join(say.LostTheGame(turn.Ply, turn.Played), better(a, turn, say))
	case found:
		provedLoss := a.Verdicts[turn.Ply].Winner == a.Loser().Other()
		view.Summary = english.Join(say.TurningPoint(turn.Ply, turn.Played, a.Loser(), turn.Before, turn.After, provedLoss), better(a, turn, say))
	case a.LostWhileAhead():
		view.Summary = say.LostWhileAhead(a.Loser())
	default:
		view.Summary = say.NoTurningPoint(a.Loser())
	}
	if found {
		view.TurningPoint = &views.Step{Label: english.Text(words.ShowTurningPoint), Go: strconv.Itoa(turn.Ply)}
	}
	return view
}

func (r *reviewing) analysisOffer(o outcome) views.Prompt {
	analyse := func(label string) []views.Button {
		return []views.Button{{Label: label, Do: command.StepAnalyse, Primary: true, Focus: o.control == command.StepAnalyse}}
	}
	switch {
	case r.record.Game.Ply() == 0:
		return views.Prompt{Text: english.Text(words.NothingToAnalyse)}
	case r.analysed:
		return views.Prompt{Text: english.Text(words.AnalysisPaused), Buttons: analyse(english.Text(words.AnalyseMore))}
	}
	return views.Prompt{Text: english.Text(words.AnalyseHint), Buttons: analyse(english.Text(words.Analyse))}
}
