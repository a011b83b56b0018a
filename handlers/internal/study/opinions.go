package study

import (
	"cmp"
	"net/http"
	"net/url"

	"hex/handlers/internal/table"
	"hex/internal/review"
	"hex/views"
)

// The script fetches a panel that needs a search by itself, so that a step never waits for one.
// It adds onlyParameter to the page's address, with the panel's name.
const (
	onlyParameter = "only"
	enginePanel   = "engine"
	analysisPanel = "analysis"
	// revisionParameter is that of the saved study which the rest of the page shows.
	revisionParameter = "revision"
)

// panelQuery has the history too, as a panel's forms must post where the page's do.
func (v *reviewRequest) panelQuery() url.Values {
	q := v.ownQuery()
	writeHistory(q, v.history)
	if v.saved != nil {
		q.Set(revisionParameter, v.form().Revision)
	}
	return q
}

func (v *reviewRequest) panelAddress(panel string) string {
	q := v.panelQuery()
	q.Set(onlyParameter, panel)
	return v.addressWith(q)
}

// arrive answers a GET.
func (v *reviewRequest) arrive() error {
	switch only := v.r.Query.Get(onlyParameter); {
	case !v.hasEngine() || v.r.HTTP().Method == http.MethodHead:
	case v.r.FromScript && only != "" && v.r.Query.Get(revisionParameter) != v.form().Revision:
		v.waitForEngine() // the study has changed, so a panel alone could be of another position
	case v.r.FromScript && only == enginePanel:
		return v.showEngineAlone()
	case v.r.FromScript && only == analysisPanel:
		return v.showAnalysisAlone()
	case v.awaitsAnalysis():
		o := table.Arrival(v.r)
		return v.showWhileAnalysing(v.heading(), func() views.ReviewPage {
			v.waitForEngine()
			return v.page(o)
		})
	default:
		v.waitForEngine()
	}
	return v.Show(table.Arrival(v.r))
}

// addOpinions adds the engine's parts to a page. It makes no search, and is not called when the engine is off limits.
func (v *reviewRequest) addOpinions(page *views.ReviewPage, o *table.Outcome) (missed func(ply int) bool) {
	var analysis review.Analysis
	if v.analysed {
		analysis, _ = v.Engine.Analyst.Known(v.game())
	}
	page.Engine, page.Analysis = v.engineView(o), new(v.analysisView(analysis, o))
	t := &page.Table
	t.Status.Text = t.Say.Join(t.Status.Text, v.remark(analysis))
	if v.arrivesToRetry(analysis) {
		against := t.Say.RetryAgainst(v.level.String())
		t.Status.Text = t.Say.Join(against, v.remark(analysis), t.Say.Next(v.cursor.Line()))
	}
	t.Board.Candidates, t.Board.Suggested = views.Candidates(page.Engine), v.suggested
	// The better cell is marked before the miss, where pressing it plays for the right side.
	if next, missed := v.nextMiss(analysis); missed {
		t.Board.Suggested = cmp.Or(v.suggested, next.Better.Cell())
		if _, noted := t.Board.Notes[next.Played.Cell()]; !noted && next.Played.IsStone() {
			t.Board.Notes[next.Played.Cell()] = views.CellNote{Shape: views.Cross, Spoken: t.Say.MissedHere()}
		}
	}
	return func(ply int) bool {
		_, missed := analysis.MissAt(ply)
		return missed
	}
}
