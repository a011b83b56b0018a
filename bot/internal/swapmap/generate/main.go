// Generate renews bot/openings.txt for the net in bot/weights.bin. Run it with "go generate ./bot".
// Proofs hold for any net, so it keeps those that the file has.
package main

import (
	"errors"
	"io/fs"
	"log"
	"math/rand/v2"
	"os"

	"hex/bot/internal/board"
	"hex/bot/internal/kernel"
	"hex/bot/internal/nn"
	"hex/bot/internal/search"
	"hex/bot/internal/solve"
	"hex/bot/internal/swapmap"
)

const (
	weightsFile, tableFile = "weights.bin", "openings.txt"
	// evaluations are for each stone on 11×11. Larger boards get fewer, in the same time.
	evaluations = 1000
	// largestSolved is the last board whose openings the solver proves in minutes.
	largestSolved = 7
	solverBytes   = 400 << 20
)

func main() {
	if err := renew(); err != nil {
		log.Fatal(err)
	}
}

func renew() error {
	weights, err := os.ReadFile(weightsFile)
	if err != nil {
		return err
	}
	model, err := nn.ParseModel(weights)
	if err != nil {
		return err
	}
	table, err := readTable()
	if err != nil {
		return err
	}
	table.Net = swapmap.Checksum(weights)
	net := model.Quantise()
	for size := board.MinSize; size <= board.MaxSize; size++ {
		if table.Stones[size] == nil {
			table.Stones[size] = make([]swapmap.Stone, size*size)
		}
		judge(net, size, table.Stones[size])
		log.Printf("size %d is done", size)
	}
	return os.WriteFile(tableFile, []byte(table.String()), 0o644)
}

// readTable returns an empty table if there is no file.
func readTable() (*swapmap.Table, error) {
	text, err := os.ReadFile(tableFile)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return &swapmap.Table{}, nil
	case err != nil:
		return nil, err
	}
	return swapmap.Parse(string(text))
}

// judge searches half of the cells, as the others are their twins by a half turn.
func judge(net *nn.Net, size int, stones []swapmap.Stone) {
	empty := board.Board{Size: size}
	limit := search.Limit{Evaluations: evaluations * 11 * 11 / max(size*size, 11*11)}
	solver := solve.New(nn.NewEvaluator(net, kernel.Best()), solverBytes)
	for c := board.Cell(0); c <= empty.HalfTurn(c); c++ {
		s, stone, after := search.New(net, kernel.Best(), rand.New(rand.NewPCG(0, 0))), &stones[c], empty.Play(c)
		stone.Value = -s.Value(after, limit)
		if size <= largestSolved && stone.Outcome == board.Unknown {
			proof := solver.Solve(after, func() bool { return false })
			if stone.Outcome, stone.Reply = -proof.Outcome, proof.Move; proof.Move == solve.AnyMove {
				stone.Reply = s.Best(after, limit)
			}
		}
		if twin := empty.HalfTurn(c); twin != c {
			stones[twin] = swapmap.Stone{Value: stone.Value, Outcome: stone.Outcome, Reply: empty.HalfTurn(stone.Reply)}
		}
	}
}
