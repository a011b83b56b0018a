package solve

import (
	"maps"
	"slices"

	"hex/bot/internal/board"
)

// A table holds a bounded number of nodes. Its keys are whole boards, since with
// hashes one position could be taken for another.
type table struct {
	nodes map[board.Board]*node
	limit int
}

func newTable(limit int) table { return table{map[board.Board]*node{}, limit} }

func (t *table) get(b board.Board) *node { return t.nodes[b] }

// put makes room by forgetting the half that took the least work.
func (t *table) put(b board.Board, n *node) {
	if len(t.nodes) >= t.limit && t.nodes[b] == nil {
		works := make([]int, 0, len(t.nodes))
		for _, n := range t.nodes {
			works = append(works, n.work)
		}
		slices.Sort(works)
		maps.DeleteFunc(t.nodes, func(_ board.Board, n *node) bool { return n.work <= works[len(works)/2] })
	}
	t.nodes[b] = n
}
