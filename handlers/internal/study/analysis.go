package study

import (
	"context"
	"net/http"
	"strconv"

	"hex/handlers/internal/table"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/review"
	"hex/internal/words"
	"hex/views"
)

// awaitsAnalysis reports whether the address asks for an analysis that this server does not have.
func (v *reviewRequest) awaitsAnalysis() bool {
	if !v.analysed || v.game().Ply() == 0 {
		return false
	}
	_, known := v.Engine.Analyst.Known(v.game())
	return !known
}

// analyse fails only if the pool is busy or time runs out, and the page then offers to go on.
func (v *reviewRequest) analyse(progress func(done int)) {
	_, _ = table.Search(v.r, func(ctx context.Context) (review.Analysis, error) {
		return v.Engine.Analyst.Analyse(ctx, v.game(), progress)
	})
}

// showWhileAnalysing sends a progress bar as the analysis goes on, and then the result.
func (v *reviewRequest) showWhileAnalysing(title string, result func() views.ReviewPage) error {
	progress := func(yield func(int) bool) {
		listening := true
		v.analyse(func(done int) { listening = listening && yield(done) })
	}
	frame := v.r.Frame(title, v.addressWith(v.ownQuery()))
	frame.Preview = v.preview()
	return v.r.RenderSlowly(views.Analysing(views.AnalysingPage{
		Frame: frame, Total: v.game().Ply() + 1, Progress: progress, Result: result,
	}))
}

func (v *reviewRequest) showAnalysisAlone() error {
	v.analyse(func(int) {})
	return v.r.Render(http.StatusOK, views.AnalysisFragments(v.page(table.Outcome{})))
}

// analysisVoice calls the listener "you" only for the side that they had in the game, even while they play on.
func (v *reviewRequest) analysisVoice() words.Voice {
	if v.isRetrying() {
		return v.voice()
	}
	return v.namingVoice()
}

func (v *reviewRequest) analysisView(a review.Analysis, o *table.Outcome) views.Analysis {
	say := v.analysisVoice()
	view := views.Analysis{Language: say.Language, Form: v.form(), Focus: o.TakeFocus(string(command.Analyse))}
	if a.Verdicts == nil {
		v.offerAnalysis(&view)
		return view
	}
	// The graph is of the first player's chances, unless the listener had the second's side.
	view.Side = hexgame.First
	if say.You == hexgame.Second {
		view.Side = hexgame.Second
	}
	view.Current = v.cursor.Return().Step().Number
	view.ChanceHeading, view.GraphLabel = say.ChanceHeading(view.Side), say.GraphLabel(view.Side)
	view.Rows = analysisRows(a, say, view.Side)
	var named review.Miss
	if view.Summary, named = summary(a, say); named.Ply > 0 {
		view.TurningPoint = &views.Step{Label: say.Text(words.ShowTurningPoint), Go: strconv.Itoa(named.Ply - 1)}
	}
	if a.Game.Over() && v.computer == hexgame.Nobody && v.you != a.Game.Winner() {
		view.Retry = &views.Link{Label: say.RetryAs(a.Loser()), Address: v.retryAddress(a.Loser()), Icon: "again"}
	}
	return view
}

func analysisRows(a review.Analysis, say words.Voice, side hexgame.Side) (rows []views.AnalysisRow) {
	moves := a.Game.Moves()
	for ply, verdict := range a.Verdicts {
		row := views.AnalysisRow{
			Move: say.Text(words.StepStart), Chance: verdict.ChanceOf(side),
			ChanceText: say.ChanceCell(verdict.ChanceOf(side), verdict.Winner),
		}
		if ply > 0 {
			row.Move = say.MoveBy(ply, moves[ply-1], a.Game.Mover(ply))
		}
		if miss, missed := a.MissAt(ply); missed {
			row.Better = better(a, miss, say)
		}
		rows = append(rows, row)
	}
	return rows
}

func (v *reviewRequest) offerAnalysis(view *views.Analysis) {
	text, label := words.AnalyseHint, words.Analyse
	switch {
	case v.game().Ply() == 0:
		view.Offer = views.Prompt{Text: v.r.Text(words.NothingToAnalyse)}
		return
	case !v.analysed:
	case v.r.FromScript && v.r.HTTP().Method == http.MethodPost:
		// The game has changed, or the server has restarted.
		view.Offer, view.Pending = views.Prompt{Text: v.r.Text(words.Analysing)}, v.panelAddress(analysisPanel)
		return
	case v.Engine.Analyst.Begun(v.game()):
		text, label = words.AnalysisPaused, words.AnalyseMore
	}
	button := table.PrimaryButton(v.voice(), label, command.Analyse)
	button.Focus = view.Focus
	view.Offer = views.Prompt{Text: v.r.Text(text), Buttons: []views.Button{button}}
}
