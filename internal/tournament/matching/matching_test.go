package matching_test

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"hex/internal/tournament/matching"
)

// heaviestBySubsets finds the best weight for every set of vertices.
func heaviestBySubsets(weights [][]int64) int64 {
	best := make([]int64, 1<<len(weights))
	for set := 1; set < len(best); set++ {
		i := bits.TrailingZeros(uint(set))
		rest := set &^ (1 << i)
		best[set] = best[rest]
		for j := i + 1; j < len(weights); j++ {
			if rest&(1<<j) != 0 && weights[i][j] > 0 {
				best[set] = max(best[set], weights[i][j]+best[rest&^(1<<j)])
			}
		}
	}
	return best[len(best)-1]
}

// randomGraph draws narrow ranges of weight too, since those make nested blossoms.
func randomGraph(rng *rand.Rand, n int) [][]int64 {
	density, spread := 0.15+rng.Float64(), []int64{1, 3, 10, 100, 1 << 40}[rng.IntN(5)]
	floor := []int64{1, spread, matching.MaxWeight - spread}[rng.IntN(3)]
	weights := make([][]int64, n)
	for i := range weights {
		weights[i] = make([]int64, n)
		for j := i + 1; j < n; j++ {
			if rng.Float64() < density {
				weights[i][j] = floor + rng.Int64N(spread)
			}
		}
	}
	return weights
}

func weightOfHeaviest(t *testing.T, weights [][]int64) (total int64) {
	t.Helper()
	mates := matching.Heaviest(len(weights), func(i, j int) int64 { return weights[i][j] })
	for i, j := range mates {
		if j != matching.Unmatched && (mates[j] != i || weights[min(i, j)][max(i, j)] == 0) {
			t.Fatalf("%v is no matching of %v", mates, weights)
		}
		if i < j {
			total += weights[i][j]
		}
	}
	return total
}

func TestAgreesWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 8000 {
		weights := randomGraph(rng, rng.IntN(13))
		if got, want := weightOfHeaviest(t, weights), heaviestBySubsets(weights); got != want {
			t.Fatalf("weight is %d, want %d, in %v", got, want, weights)
		}
	}
}

func TestOrderOfVerticesDoesNotChangeTheWeightOfALargeGraph(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 10 {
		weights := randomGraph(rng, 40+rng.IntN(90))
		order, shuffled := rng.Perm(len(weights)), make([][]int64, len(weights))
		for i, a := range order {
			for _, b := range order {
				shuffled[i] = append(shuffled[i], weights[min(a, b)][max(a, b)])
			}
		}
		if got, want := weightOfHeaviest(t, shuffled), weightOfHeaviest(t, weights); got != want {
			t.Fatalf("weight is %d in one order and %d in another", got, want)
		}
	}
}
