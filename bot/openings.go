package bot

import (
	"cmp"
	_ "embed"
	"fmt"
	"math"
	"slices"
	"sync"

	"hex/bot/internal/board"
	"hex/bot/internal/swapmap"
	"hex/hexgame"
)

//go:generate go run ./internal/swapmap/generate

//go:embed openings.txt
var storedOpenings string

var openingTable = sync.OnceValue(func() *swapmap.Table {
	table, err := swapmap.Parse(storedOpenings)
	if err != nil {
		panic("bot: the embedded openings: " + err.Error())
	}
	return table
})

// An Opening is a first stone, and how the game stands after it if nobody swaps.
// [Assess] and [Analyse] give the same figures.
type Opening struct {
	Cell hexgame.Cell
	// Chance is that of First to win, from 0 to 1.
	Chance float64
	// Winner has a proved win. It is Nobody if the chance is only an opinion.
	Winner hexgame.Side

	size  int
	value float32      // the search's, which tells proved openings apart
	reply hexgame.Cell // wins for Second, if it is the Winner
}

// Openings returns every first stone of a board, in the order of [hexgame.Cells]. It makes no search.
func Openings(size int) ([]Opening, error) {
	if size < hexgame.MinSize || size > hexgame.MaxSize {
		return nil, fmt.Errorf("size %d: %w", size, hexgame.ErrSize)
	}
	return openingsOn(size), nil
}

func openingsOn(size int) (all []Opening) {
	for c := range hexgame.Cells(size) {
		all = append(all, openingAt(c, size))
	}
	return all
}

func openingAt(c hexgame.Cell, size int) Opening {
	stone := openingTable().Stones[size][board.CellOf(c, size)]
	o := Opening{Cell: c, size: size, value: stone.Value, reply: stone.Reply.Named(size)}
	value := stone.Value
	if o.Winner = winnerBy(stone.Outcome, hexgame.First); o.Winner != hexgame.Nobody {
		value = float32(stone.Outcome)
	}
	o.Chance = chanceOf(value)
	return o
}

// FairestOpenings returns the first stones of a board, those that leave the game most even first.
// Of two that are twins by a half turn, it has only one. It returns nil if there is no such size.
func FairestOpenings(size int) []Opening {
	all, _ := Openings(size)
	distinct := all[:(len(all)+1)/2]
	slices.SortStableFunc(distinct, func(a, b Opening) int {
		return cmp.Compare(math.Abs(float64(a.value)), math.Abs(float64(b.value)))
	})
	return distinct
}

// A Standing says how good an opening is for the side that keeps the stone.
type Standing int

// The standings. Weak and Strong are proved, or further from even than the estimate may be wrong.
const (
	Weak Standing = iota + 1
	SlightlyWeak
	Fair
	SlightlyStrong
	Strong
)

// doubtMargin is how wrong an opening's chance may be. A test holds it to the
// net's error on the stones of 11×11 that a published KataHex estimate finds fairest.
const doubtMargin = 0.2

// fairMargin is 5 points up to 11×11, and shrinks with the area, as the range of a map's chances does.
func fairMargin(size int) float64 {
	return math.Round(5*11*11/float64(max(size*size, 11*11))) / 100
}

// Standing puts the chance into words.
func (o Opening) Standing() Standing {
	switch lead := math.Round(100*o.Chance-50) / 100; { // as it is shown
	case lead < -doubtMargin:
		return Weak
	case lead < -fairMargin(o.size):
		return SlightlyWeak
	case lead <= fairMargin(o.size):
		return Fair
	case lead <= doubtMargin:
		return SlightlyStrong
	}
	return Strong
}

// String returns the standing in lower-case English.
func (s Standing) String() string {
	if s < Weak || s > Strong {
		return fmt.Sprintf("standing(%d)", int(s))
	}
	return [...]string{"weak", "slightly weak", "fair", "slightly strong", "strong"}[s-Weak]
}

// OpeningOf returns the opening that pos amounts to, if it has one stone and the other side is to move.
// A stone of Second's, as after the swap, counts as First's on the mirrored cell.
func OpeningOf(pos hexgame.Position) (Opening, bool) {
	if pos.Stones() != 1 {
		return Opening{}, false
	}
	stones := pos.Owned(pos.Turn().Other())
	switch {
	case len(stones) == 0:
		return Opening{}, false
	case pos.Turn() == hexgame.First:
		return openingAt(stones[0].Mirror(), pos.Size()), true
	}
	return openingAt(stones[0], pos.Size()), true
}
