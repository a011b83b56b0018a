package study

import (
	"cmp"
	"net/http"

	"hex/handlers/internal/table"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/review"
	"hex/views"
)

// arrive answers a GET.
func (v *reviewRequest) arrive() error {
	o := table.Arrival(v.r)
	if v.analysed && v.game().Ply() > 0 && v.r.HTTP().Method != http.MethodHead {
		if _, known := v.Engine.Analyst.Known(v.game()); !known {
			return v.showWhileAnalysing(o)
		}
	}
	return v.Show(o)
}

// addOpinions adds the engine's parts to a page. It is not called when the engine is off limits.
func (v *reviewRequest) addOpinions(page *views.ReviewPage, o *table.Outcome) (missed func(ply int) bool) {
	var analysis review.Analysis
	if v.analysed {
		analysis, _ = v.Engine.Analyst.Known(v.game())
	}
	focus := o.TakeFocus(string(command.Analyse))
	page.Analysis, page.Offer = v.analysisView(analysis, focus), v.analysisOffer(focus)
	remark, better := v.remark(analysis)
	t := &page.Table
	t.Status.Text, t.Board.Suggested = t.Say.Join(t.Status.Text, remark), cmp.Or(v.suggested, better)
	return func(ply int) bool {
		_, missed := analysis.MissAt(ply)
		return missed
	}
}

func (v *reviewRequest) toggleEngine(*table.Outcome) { v.engineOn = !v.engineOn }

// suggest answers what the engine would play now.
func (v *reviewRequest) suggest(o *table.Outcome) error {
	line, say := v.cursor.Line(), v.voice()
	if line.Over() {
		return hexgame.ErrGameOver
	}
	verdict, err := v.Engine.Advise(v.r, line)
	if err != nil {
		return err
	}
	advice := table.Advice(line, verdict.Best, verdict.Winner == line.Turn())
	o.Answer, v.suggested = say.Best(advice), verdict.Best.Cell()
	if !advice.Wins {
		o.Answer = say.Join(o.Answer, say.Chances(verdict.Chance, verdict.Winner))
	}
	return nil
}
