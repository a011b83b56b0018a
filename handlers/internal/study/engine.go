package study

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"hex/bot"
	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/review"
	"hex/internal/words"
	"hex/views"
)

const (
	// depthParameter asks for a look, however long it takes. The next step drops it.
	depthParameter = "depth"
	// pageWait is the longest that a whole page waits for a view that nobody has asked for by depth.
	pageWait = 300 * time.Millisecond
)

func (v *reviewRequest) toggleEngine(o *table.Outcome) {
	if v.engineOn = !v.engineOn; v.engineOn {
		o.Note = v.r.Text(words.EngineOn)
	} else {
		o.Note = v.r.Text(words.EngineOff)
	}
}

func (v *reviewRequest) wantsView() bool {
	return v.engineOn && !v.cursor.Line().Over() && !v.computerToMove()
}

func (v *reviewRequest) askedDepth() int {
	return min(v.r.Query.Number(depthParameter), review.MaxDepth)
}

// lookAt searches the position on the board, unless it has been seen to that depth.
func (v *reviewRequest) lookAt(depth int, wait time.Duration) (review.View, error) {
	return table.Search(v.r, func(ctx context.Context) (review.View, error) {
		if wait > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, wait)
			defer cancel()
		}
		return v.Engine.Analyst.Look(ctx, v.cursor.Line().Position(), depth)
	})
}

// waitForEngine is for a whole page, which may have no script to fetch the view.
// If the search fails, the page offers it again.
func (v *reviewRequest) waitForEngine() {
	switch depth := v.askedDepth(); {
	case !v.wantsView():
	case depth > 0:
		_, _ = v.lookAt(depth, 0)
	default:
		_, _ = v.lookAt(1, pageWait)
	}
}

func (v *reviewRequest) showEngineAlone() error {
	if v.wantsView() {
		if _, err := v.lookAt(max(v.askedDepth(), 1), 0); err != nil && !errors.Is(err, bot.ErrBusy) {
			return err
		}
	}
	return v.r.Render(http.StatusOK, views.EngineFragments(v.engineView(&table.Outcome{})))
}

// engineView shows what is known already.
func (v *reviewRequest) engineView(o *table.Outcome) views.EngineView {
	say, line := v.voice(), v.cursor.Line()
	view := views.EngineView{
		Say: say, Form: v.form(), Game: line, On: v.engineOn,
		Switch:  newStep(o, say.Text(words.EngineSwitch), string(command.Engine)),
		SwapMap: web.SwapMapAddress(line.Rules().Size, v.look), PlaysLines: v.computer == hexgame.Nobody,
	}
	if !v.engineOn {
		return view
	}
	seen, known := v.Engine.Analyst.Seen(line.Position())
	// A search that was asked for outright has been tried by now.
	asked := v.r.HTTP().Method == http.MethodGet && (v.r.FromScript || v.askedDepth() > 0)
	switch {
	case line.Over():
		view.Caption = say.Text(words.EngineGameOver)
	case v.computerToMove():
		view.Caption = say.Text(words.EngineWaits)
	case known:
		v.addCandidates(&view, seen)
		if asked && seen.Depth < v.askedDepth() {
			view.Caption = say.Join(view.Caption, say.Text(words.EngineBusy))
			view.Summary = say.Text(words.EngineBusy)
		}
	case asked:
		view.Caption, view.Summary = say.Text(words.EngineBusy), say.Text(words.EngineBusy)
		view.More = v.lookLink(words.TryAgain, 1)
	default:
		view.Pending, view.More = v.panelAddress(enginePanel), v.lookLink(words.AskEngine, 1)
	}
	return view
}

func (v *reviewRequest) lookLink(label words.Message, depth int) *views.Link {
	q := v.panelQuery()
	q.Set(depthParameter, strconv.Itoa(depth))
	return &views.Link{Label: v.r.Text(label), Address: v.addressWith(q)}
}

func (v *reviewRequest) addCandidates(view *views.EngineView, seen review.View) {
	say, mover := view.Say, view.Game.Turn()
	view.Caption = say.CandidatesCaption(mover, seen.Depth, review.MaxDepth)
	view.Summary = v.bestMove(seen)
	if seen.CanDeepen() {
		view.More = v.lookLink(words.LookDeeper, seen.Depth+1)
	}
	for _, c := range seen.Candidates {
		var replies []string
		for _, move := range c.Line[1:] {
			replies = append(replies, say.ListedMove(move))
		}
		view.Candidates = append(view.Candidates, views.Candidate{
			Prospect: prospectOf(c, mover), Line: joinMoves(c.Line), Replies: strings.Join(replies, " "),
		})
	}
}

func prospectOf(c bot.Candidate, mover hexgame.Side) words.Prospect {
	return words.Prospect{Move: c.Move, Mover: mover, Chance: c.Chance, Winner: c.Winner}
}

// bestMove speaks only of the side to move.
func (v *reviewRequest) bestMove(seen review.View) string {
	say, line, best := v.voice(), v.cursor.Line(), seen.Candidates[0]
	advice := table.Advice(line, best.Move, best.Winner == line.Turn())
	if advice.Wins {
		return say.Best(advice)
	}
	return say.Join(say.Best(advice), say.Chances(line.Turn(), seen.Chance, seen.Winner))
}

// deepen turns the view on, and takes it one depth further.
func (v *reviewRequest) deepen(o *table.Outcome) error {
	line := v.cursor.Line()
	if line.Over() {
		return hexgame.ErrGameOver
	}
	known, _ := v.Engine.Analyst.Seen(line.Position())
	seen, err := v.lookAt(min(known.Depth+1, review.MaxDepth), 0)
	if err != nil {
		return err
	}
	say := v.voice()
	v.engineOn = true
	o.Note = say.Join(say.CandidatesCaption(line.Turn(), seen.Depth, review.MaxDepth), v.bestMove(seen))
	return nil
}

// suggest answers what the engine would play now. With the view on, it reads out that view.
func (v *reviewRequest) suggest(o *table.Outcome) error {
	depth, line := 2, v.cursor.Line()
	if v.engineOn {
		depth = 1
	}
	if line.Over() {
		return hexgame.ErrGameOver
	}
	seen, err := v.lookAt(depth, 0)
	if err != nil {
		return err
	}
	o.Answer, v.suggested = v.bestMove(seen), seen.Candidates[0].Move.Cell()
	if v.engineOn {
		var others []words.Prospect
		for _, c := range seen.Candidates[1:] {
			others = append(others, prospectOf(c, line.Turn()))
		}
		o.Answer = v.voice().Join(o.Answer, v.voice().OtherCandidates(others))
	}
	return nil
}
