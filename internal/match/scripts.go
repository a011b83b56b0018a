package match

import (
	"context"
	"math/rand/v2"
	"slices"

	"hex/bot"
	"hex/hexgame"
)

// A Script is a player with no judgement: it runs along its shortest path, blocks the
// opponent's, and saves its bridges.
type Script struct {
	Name string
	// blocksAt is how many stones nearer to winning the opponent must be for it to block instead of running.
	blocksAt int
	// nearLastStone makes it answer beside the opponent's stone, instead of near the centre.
	nearLastStone bool
}

// Scripts returns one script of each temper.
func Scripts() []Script {
	return []Script{
		{Name: "runner", blocksAt: hexgame.MaxSize},
		{Name: "racer", blocksAt: 1, nearLastStone: true},
		{Name: "blocker", blocksAt: -1},
	}
}

// Move is a [Mover].
func (s Script) Move(_ context.Context, game hexgame.Game, seed uint64) (bot.Choice, error) {
	cells, rng := s.choices(game), rand.New(rand.NewPCG(seed, uint64(game.Ply())))
	return bot.Choice{Move: hexgame.Place(cells[rng.IntN(len(cells))])}, nil
}

// choices returns the cells that the script likes equally.
func (s Script) choices(game hexgame.Game) []hexgame.Cell {
	pos := game.Position()
	ownNeed, ownWay := pos.Remaining(pos.Turn())
	theirNeed, theirWay := pos.Remaining(pos.Turn().Other())
	saves := bridgeSaves(pos, game.LastStone())
	switch {
	case ownNeed == 1:
		return ownWay
	case theirNeed == 1:
		return theirWay
	case len(saves) > 0:
		return saves
	}
	way, otherWay := ownWay, theirWay
	if ownNeed-theirNeed >= s.blocksAt {
		way, otherWay = theirWay, ownWay
	}
	both := slices.DeleteFunc(slices.Clone(way), func(c hexgame.Cell) bool { return !slices.Contains(otherWay, c) })
	if len(both) > 0 {
		way = both
	}
	if s.nearLastStone {
		return nearest(way, game.LastStone())
	}
	return nearest(way, hexgame.Cell{Letter: pos.Size()/2 + 1, Number: (pos.Size() + 1) / 2})
}

func nearest(cells []hexgame.Cell, to hexgame.Cell) []hexgame.Cell {
	least := slices.MinFunc(cells, func(a, b hexgame.Cell) int { return a.Distance(to) - b.Distance(to) }).Distance(to)
	return slices.DeleteFunc(cells, func(c hexgame.Cell) bool { return c.Distance(to) > least })
}

// around lists the steps to a cell's neighbours, going once round it.
var around = [6][2]int{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}

// bridgeSaves returns the other cell of each of the mover's bridges, to a stone or an edge, that stone went into.
func bridgeSaves(pos hexgame.Position, stone hexgame.Cell) (saves []hexgame.Cell) {
	side, size := pos.Turn(), pos.Size()
	neighbour := func(i int) hexgame.Cell {
		step := around[i%len(around)]
		return hexgame.Cell{Letter: stone.Letter + step[0], Number: stone.Number + step[1]}
	}
	held := func(c hexgame.Cell) bool {
		return side.Depth(c) < 1 || side.Depth(c) > size || c.On(size) && pos.At(c) == side
	}
	for i := range around {
		gap := neighbour(i + 1)
		if gap.On(size) && pos.At(gap) == hexgame.Nobody && held(neighbour(i)) && held(neighbour(i+2)) {
			saves = append(saves, gap)
		}
	}
	return saves
}
