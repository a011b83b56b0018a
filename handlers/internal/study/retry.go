package study

import (
	"cmp"
	"net/http"

	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/review"
	"hex/internal/words"
	"hex/views"
)

const retryPath = web.ReviewPath + "/retry"

// retryAddress leads a side of the main line to its turning point.
func (v *reviewRequest) retryAddress(side hexgame.Side) string {
	q := record.Query(v.cursor.Game())
	q.Set(yourSideParameter.Name, side.String())
	q.Set(table.Difficulty.Name, v.level.String())
	if v.look != web.Look.Default() {
		q.Set(web.Look.Name, v.look.String())
	}
	return retryPath + "?" + record.EncodeQuery(q)
}

// retry takes a side to where its game went wrong, to play on from there against the computer.
func (v *reviewRequest) retry() error {
	if !v.hasEngine() || v.r.HTTP().Method == http.MethodHead {
		return v.arrive()
	}
	if analysis, known := v.Engine.Analyst.Known(v.game()); known {
		v.goToRetryPoint(analysis)
		return v.r.SeeOther(v.address(), web.Flash{Notices: v.r.Query.Notices, Focus: v.retryFocus(analysis)})
	}
	return v.showWhileAnalysing(v.r.Text(words.RetryTitle), func() views.ReviewPage {
		o := table.Outcome{Status: http.StatusOK}
		analysis, known := v.Engine.Analyst.Known(v.game())
		if known {
			v.goToRetryPoint(analysis)
			o.Focus = v.retryFocus(analysis)
			return v.page(o)
		}
		o.Answer = v.r.Text(words.RetryBusy)
		page := v.page(o)
		again := views.Link{Label: v.r.Text(words.TryAgain), Address: v.r.HTTP().URL.RequestURI(), Primary: true}
		page.Table.Prompt = views.Prompt{Links: []views.Link{again}}
		return page
	})
}

func (v *reviewRequest) goToRetryPoint(a review.Analysis) {
	v.you = cmp.Or(v.you, a.Loser())
	v.cursor, _ = v.cursor.GoTo(a.RetryPoint(v.you)) // it is a ply of this game
	v.computer, v.analysed, v.tool = v.you.Other(), true, playTool
}

// isRetrying reports whether the visitor plays on with the side that they had in the game.
func (s state) isRetrying() bool { return s.computer != hexgame.Nobody && s.computer == s.you.Other() }

func (v *reviewRequest) arrivesToRetry(a review.Analysis) bool {
	return v.isRetrying() && a.Verdicts != nil && v.r.HTTP().Method == http.MethodGet &&
		v.ply() == a.RetryPoint(v.you) && v.cursor.Line().Turn() == v.you
}

// retryFocus is on the move to try, or else near the play.
func (v *reviewRequest) retryFocus(a review.Analysis) web.Focus {
	if next, missed := v.nextMiss(a); missed && next.Better.IsStone() {
		return web.Focus{Cell: next.Better.Cell()}
	}
	return web.Focus{Cell: v.cursor.Line().LastStone()}
}

// retryRemark says why the player is here, until they leave the game's own moves.
func (v *reviewRequest) retryRemark(a review.Analysis) string {
	say, ply := v.voice(), v.ply()
	switch next, missed := v.nextMiss(a); {
	case missed:
		return say.Join(say.YouPlayedHere(fallOf(a, next)), say.TryInstead(next.Better))
	case ply != a.RetryPoint(say.You) || v.cursor.Line().Turn() != say.You || a.Game.Ply() == 0:
		return ""
	case ply == a.Game.Ply():
		return say.Join(say.Text(words.RetryAtEnd), chances(say, say.You, a.Verdicts[ply]))
	}
	return say.Join(say.RetryWithoutMiss(ply+1), chances(say, say.You, a.Verdicts[ply]))
}
