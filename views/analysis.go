package views

import (
	"fmt"
	"iter"
	"strings"

	"hex/hexgame"
	"hex/internal/words"
)

// An Analysis is the engine's view of a whole game. Until one has been made it has no Rows, and shows the Offer.
type Analysis struct {
	Language *words.Language
	Form     Form
	Offer    Prompt
	// Pending is where the script fetches the analysis, if it is to.
	Pending string

	Summary, GraphLabel, ChanceHeading string
	// TurningPoint leads to the move that the summary names, if any, and Retry plays on from there.
	TurningPoint *Step
	Retry        *Link
	// Rows has one entry for each position, the empty board first. Their chances are those of Side.
	Rows []AnalysisRow
	Side hexgame.Side
	// Current is the row of the position on the board.
	Current int
	// Focus gives the summary the focus, so that it is spoken.
	Focus bool
}

// An AnalysisRow is a position and the move that led to it.
type AnalysisRow struct {
	Move string
	// Chance is from 0 to 1.
	Chance     float64
	ChanceText string
	// Better is set if the move was a miss.
	Better string
}

// An AnalysingPage is sent piece by piece: a progress bar while Progress runs,
// and then the review. So progress shows with no script and no reloading.
type AnalysingPage struct {
	Frame
	// Progress does the work, and yields how many of Total positions are done.
	Progress iter.Seq[int]
	Total    int
	// Result is called once Progress has ended.
	Result func() ReviewPage
}

// The graph is drawn in percent of its frame, so that it stretches and its marks stay round.
func (a *Analysis) x(row int) float64 { return 100 * float64(row) / float64(max(1, len(a.Rows)-1)) }
func (a *Analysis) y(row int) float64 { return 100 * (1 - a.Rows[row].Chance) }

func percent(f float64) string { return number(f) + "%" }

func (a *Analysis) curve() string {
	var points []string
	for row := range a.Rows {
		points = append(points, point{a.x(row), a.y(row)}.String())
	}
	return "M" + strings.Join(points, " ")
}

func (a *Analysis) area() string { return fmt.Sprint(a.curve(), "V100H0z") }
