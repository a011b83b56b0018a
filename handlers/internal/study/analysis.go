package study

import (
	"context"
	"strconv"

	"hex/handlers/internal/table"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/review"
	"hex/internal/words"
	"hex/views"
)

// showWhileAnalysing sends a progress bar as the analysis goes on, and then the review.
func (v *reviewRequest) showWhileAnalysing(o table.Outcome) error {
	game := v.game()
	progress := func(yield func(int) bool) {
		listening := true
		// It fails only if it is busy or out of time, and the page then offers to go on.
		_, _ = table.Search(v.r, func(ctx context.Context) (review.Analysis, error) {
			return v.Engine.Analyst.Analyse(ctx, game, func(done int) { listening = listening && yield(done) })
		})
	}
	return v.r.RenderSlowly(views.Analysing(views.AnalysingPage{
		Frame: v.r.Frame(v.heading(), v.address()), Total: game.Ply() + 1, Progress: progress,
		Result: func() views.ReviewPage { return v.page(o) },
	}))
}

// better says what should have been played.
func better(a review.Analysis, miss review.Miss, say words.Voice) string {
	wins := a.Verdicts[miss.Ply-1].Winner == a.Game.Mover(miss.Ply)
	return say.Better(table.Advice(a.Game.At(miss.Ply-1), miss.Better, wins))
}

// remark gives the engine's view of the move on the board, and the cell that was better, if any.
func (v *reviewRequest) remark(a review.Analysis) (string, hexgame.Cell) {
	say, ply := v.voice(), v.ply()
	switch {
	case a.Verdicts == nil && v.analysed && v.game().Ply() > 0:
		return say.Text(words.AnalysisUnfinished), hexgame.Cell{}
	case a.Verdicts == nil || ply < 0:
		return "", hexgame.Cell{}
	}
	var chances string
	if verdict := a.Verdicts[ply]; !a.Game.At(ply).Over() {
		chances = say.Chances(verdict.Chance, verdict.Winner)
	}
	miss, missed := a.MissAt(ply)
	if !missed {
		return chances, hexgame.Cell{}
	}
	cell := miss.Better.Cell()
	if miss.Played.IsSwap() && a.Game.At(ply).Position().At(cell) != hexgame.Nobody {
		cell = hexgame.Cell{} // the swap has put the stone there
	}
	return say.Join(chances, better(a, miss, say)), cell
}

func (v *reviewRequest) analysisView(a review.Analysis, focus bool) *views.Analysis {
	if a.Verdicts == nil {
		return nil
	}
	// The analysis is of the game, so it names the players even while the listener plays on.
	say, moves := v.namingVoice(), a.Game.Moves()
	view := &views.Analysis{
		Current: v.ply(), Focus: focus,
		ChanceHeading: say.ChanceHeading(), GraphLabel: say.GraphLabel(), Summary: summary(a, say),
	}
	for ply, verdict := range a.Verdicts {
		row := views.AnalysisRow{
			Move: say.Text(words.StepStart), Chance: verdict.Chance,
			ChanceText: say.ChanceCell(verdict.Chance, verdict.Winner),
		}
		if ply > 0 {
			row.Move = say.MoveBy(ply, moves[ply-1], a.Game.Mover(ply))
		}
		if miss, missed := a.MissAt(ply); missed {
			row.Better = better(a, miss, say)
		}
		view.Rows = append(view.Rows, row)
	}
	if turn, found := a.TurningPoint(); found {
		view.TurningPoint = &views.Step{Label: say.Text(words.ShowTurningPoint), Go: strconv.Itoa(turn.Ply)}
	}
	return view
}

func summary(a review.Analysis, say words.Voice) string {
	switch turn, found := a.TurningPoint(); {
	case found && turn.Lost:
		return say.Join(say.LostTheGame(turn.Ply, turn.Played), better(a, turn, say))
	case found:
		provedLoss := a.Verdicts[turn.Ply].Winner == a.Loser().Other()
		fall := say.TurningPoint(turn.Ply, turn.Played, a.Loser(), turn.Before, turn.After, provedLoss)
		return say.Join(fall, better(a, turn, say))
	case a.Finish() == review.Ahead:
		return say.LostWhileAhead(a.Loser())
	}
	return say.NoTurningPoint(a.Loser())
}

func (v *reviewRequest) analysisOffer(focus bool) views.Prompt {
	if v.game().Ply() == 0 {
		return views.Prompt{Text: v.r.Text(words.NothingToAnalyse)}
	}
	text, label := words.AnalyseHint, words.Analyse
	if v.analysed {
		text, label = words.AnalysisPaused, words.AnalyseMore
	}
	button := table.PrimaryButton(v.voice(), label, command.Analyse)
	button.Focus = focus
	return views.Prompt{Text: v.r.Text(text), Buttons: []views.Button{button}}
}
