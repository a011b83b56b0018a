package record

import (
	"io"
	"strings"

	"hex/hexgame"
)

// MaxNodes limits one tree that is read, along with [MaxBytes]. Its variations may be nested to any depth,
// and its properties may have four times MaxNodes values in all.
const MaxNodes = 50_000

// A TreeReading is one game found in the input, with all that its record says.
type TreeReading struct {
	// Tree is legal in every line. It is nil if Err came before the board was known.
	Tree *Tree
	// Current is the node that a link shows, and otherwise the end of the main line.
	Current *Node
	// Notes are what was assumed, changed or left out.
	Notes []Note
	// Err is an [*Error] if the main line could not be read to its end. The tree then stops before the fault.
	Err error
}

// Trees are the games of one input. Each is built when it is asked for, so a large file takes little memory.
type Trees struct {
	options Options
	sgf     []sgfScanner // each at the start of a game
	lines   []Reading    // from any other format
}

// ReadTrees reads the formats of [Read] and leaves nothing out: it also takes variations, annotations,
// set-up stones, passes, and colours that do not alternate. It finds at least one game, or else fails.
func ReadTrees(r io.Reader, options Options) (*Trees, error) {
	exact, err := readText(r)
	if err != nil {
		return nil, err
	}
	text := tidy(exact)
	trees := &Trees{options: options}
	if trees.sgf, _, err = findSGF(text); err != nil {
		return nil, err
	}
	// Tidying would change comments, so a sound file is read as it is.
	if exact = strings.TrimLeft(exact, spaces+"\ufeff"); exact != text && strings.HasPrefix(exact, "(") {
		if games, sound, _ := findSGF(exact); sound && len(games) == len(trees.sgf) {
			trees.sgf = games
		}
	}
	if len(trees.sgf) == 0 {
		if trees.lines, err = readLines(text, settings{Options: options, whole: true}); err != nil {
			return nil, err
		}
	}
	return trees, nil
}

// ReadTree is [ReadTrees] for an input of one game. It fails with [ErrSeveral] if there are more.
// The reading's Err is returned as the error too.
func ReadTree(r io.Reader, options Options) (TreeReading, error) {
	trees, err := ReadTrees(r, options)
	if err == nil && trees.Len() > 1 {
		err = fault(ErrSeveral, 0, "")
	}
	if err != nil {
		return TreeReading{Err: err}, err
	}
	reading := trees.At(0)
	return reading, reading.Err
}

// Len returns the number of games.
func (t *Trees) Len() int { return len(t.sgf) + len(t.lines) }

// At builds game i, counting from 0.
func (t *Trees) At(i int) TreeReading {
	if len(t.sgf) > 0 {
		return readSGFTree(t.sgf[i], t.options)
	}
	return t.lines[i].tree()
}

// A cursor is where a link opens its game: some moves before the end, and then perhaps off it.
type cursor struct {
	back  int
	tried []hexgame.Move
}

func (r Reading) tree() TreeReading {
	reading := TreeReading{Notes: r.Notes, Err: r.Err}
	if r.Game.Rules().Size == 0 {
		return reading
	}
	reading.Tree = NewTree(r.Record)
	n := reading.Tree.Root.End().Path()[r.Game.Ply()-r.cursor.back]
	if len(r.cursor.tried) > 0 && len(n.Children) == 0 && n.Parent != nil {
		n = n.Parent.Add(&Node{Move: n.Move, Side: n.Side}) // or the tried moves would become part of the game
	}
	turn := r.Game.At(r.Game.Ply() - r.cursor.back).Position().Turn()
	for _, move := range r.cursor.tried {
		n, turn = n.Add(&Node{Move: move, Side: turn}), turn.Other()
	}
	reading.Current = n
	return reading
}
