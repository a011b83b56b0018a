package solve

import (
	"slices"
	"unsafe"

	"hex/bot/internal/board"
)

// A table holds nodes up to a number of bytes, since an open node on 19×19 is
// twenty times the size of a proved one. Its keys are whole boards, since with
// hashes one position could be taken for another.
type table struct {
	entries      map[board.Board]entry
	bytes, limit int
}

type entry struct {
	node  *node
	bytes int // as the node was when it was put
}

func newTable(limit int) table { return table{entries: map[board.Board]entry{}, limit: limit} }

func (t *table) get(b board.Board) *node { return t.entries[b].node }

func (t *table) put(b board.Board, n *node) {
	e := entry{n, n.bytes()}
	t.drop(b)
	for len(t.entries) > 0 && t.bytes+e.bytes > t.limit {
		t.forgetHalf()
	}
	t.entries[b] = e
	t.bytes += e.bytes
}

func (t *table) drop(b board.Board) {
	t.bytes -= t.entries[b].bytes
	delete(t.entries, b)
}

// forgetHalf drops the nodes that took the least work.
func (t *table) forgetHalf() {
	works := make([]int, 0, len(t.entries))
	for _, e := range t.entries {
		works = append(works, e.node.work)
	}
	slices.Sort(works)
	for b, e := range t.entries {
		if e.node.work <= works[len(works)/2] {
			t.drop(b)
		}
	}
}

// bytes is what n takes in a table, whose map may be half empty.
func (n *node) bytes() int {
	const fixed = unsafe.Sizeof(node{}) + 2*(unsafe.Sizeof(board.Board{})+unsafe.Sizeof(entry{}))
	return int(fixed) + cap(n.moves)*int(unsafe.Sizeof(move{})) + cap(n.refutations)*int(unsafe.Sizeof(board.Set{}))
}
