package train

import (
	"math"
	"math/rand/v2"
	"testing"

	"hex/bot/internal/board"
	"hex/bot/internal/kernel"
	"hex/bot/internal/nn"
	"hex/bot/internal/search"
)

func turnsWith(values ...float32) (turns []turn) {
	for i, value := range values {
		policy := []nn.Share{{Cell: board.Cell(i), Share: 1}}
		turns = append(turns, turn{Example: nn.Example{Board: board.Board{Size: 10}, Policy: policy, Value: value}})
	}
	return turns
}

func checkValues(t *testing.T, examples []nn.Example, want ...float32) {
	t.Helper()
	for i := range want {
		if got := examples[i].Value; math.Abs(float64(got-want[i])) > 1e-6 {
			t.Errorf("example %d: %v, want %v", i, got, want[i])
		}
	}
}

func TestTargetsComeFromLaterInTheGameAsEachSideSeesIt(t *testing.T) {
	end := new(nn.Ending)
	examples := examplesOf(turnsWith(0.5, 0), -1, end) // the player of the last turn won
	checkValues(t, examples, 0.2*0.5-0.8*0.8, 0.8)
	if first, last := examples[0], examples[1]; first.Reply[0].Cell != 1 || last.Reply != nil || first.Ending != end {
		t.Errorf("the replies or the ending are wrong: %+v", examples)
	}
}

func TestWhatFollowsASlipIsNoTargetForEarlierPositions(t *testing.T) {
	turns := turnsWith(-0.5, 0.9, 0)
	turns[1].slipped = true
	examples := examplesOf(turns, -1, new(nn.Ending))
	checkValues(t, examples, -0.2*0.5-0.8*0.9, 0.9, 0.8)
	if examples[0].Ending != nil || examples[1].Reply != nil || examples[2].Ending == nil {
		t.Errorf("the replies or the endings are wrong: %+v", examples)
	}
}

func TestGamesStartFromEveryFirstStoneAndEveryHandicap(t *testing.T) {
	const size = 11
	rng := rand.New(rand.NewPCG(1, 1))
	s := search.New(nn.NewModel(nn.Shape{Blocks: 1, Channels: 16}).Quantise(), kernel.Best(), rng)
	var firstStones board.Set
	handicaps := map[int]bool{}
	for range 8000 {
		switch start := drawStart(s, size, rng); {
		case start.plies > 0:
			firstStones.AddAll(&start.board.Stones[board.First])
		case start.handicap:
			handicaps[start.board.Stones[board.First].Len()-1] = start.board.Turn == board.Second
		}
	}
	if firstStones.Len() != size*size {
		t.Errorf("only %d first stones were played", firstStones.Len())
	}
	for stones := 1; stones <= maxHandicap; stones++ {
		if !handicaps[stones] {
			t.Errorf("no game had a handicap of %d with Second to move", stones)
		}
	}
}
