package study

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"hex/hexgame/record"
)

// The limits of one study. docs/study.md states them.
const (
	MaxNodes = 10_000
	MaxDepth = 1_000     // nodes in one line, after the root
	MaxBytes = 512 << 10 // of SGF

	maxUndos     = 100
	maxUndoBytes = 256 << 10
)

// contentVersion is the first byte of what is stored. The history follows as one line of JSON, and then the SGF.
const contentVersion = '1'

// content is what a row's Content holds, and what takes the whole tree to work out. It never changes.
type content struct {
	sgf     []byte
	history History
	tree    *record.Tree
	losses  Losses
}

// Losses say what each format cannot hold of a tree.
type Losses map[record.Format][]record.Loss

// LossesOf covers the formats that a tree is exported in.
func LossesOf(tree *record.Tree) Losses {
	losses := Losses{}
	for _, format := range []record.Format{record.FormatMoves, record.FormatHexWorld} {
		losses[format] = tree.Losses(format)
	}
	return losses
}

// toSGF refuses a tree that is beyond the limits.
func toSGF(tree *record.Tree) ([]byte, error) {
	depths := map[*record.Node]int{}
	for n := range tree.Root.All() {
		if depths[n] = 0; n.Parent != nil {
			depths[n] = depths[n.Parent] + 1
		}
		if len(depths) > MaxNodes || depths[n] > MaxDepth {
			return nil, ErrTooLarge
		}
	}
	var sgf bytes.Buffer
	if err := record.WriteTree(&sgf, tree); err != nil {
		return nil, fmt.Errorf("write a study: %w", err)
	}
	if sgf.Len() > MaxBytes {
		return nil, ErrTooLarge
	}
	return sgf.Bytes(), nil
}

// newContent reads the SGF even if it was just written, so that nothing is stored that cannot be opened.
func newContent(sgf []byte, history History) (*content, error) {
	read, err := record.ReadTree(bytes.NewReader(sgf), record.Options{})
	if err != nil {
		return nil, fmt.Errorf("read a study: %w", err)
	}
	return &content{sgf, history.Within(maxUndos, maxUndoBytes), read.Tree, LossesOf(read.Tree)}, nil
}

func (c *content) encode() []byte {
	history, _ := json.Marshal(c.history) // numbers, bytes and strings cannot fail
	return slices.Concat([]byte{contentVersion}, history, []byte{'\n'}, c.sgf)
}

func decodeContent(stored []byte) (*content, error) {
	rest, known := bytes.CutPrefix(stored, []byte{contentVersion})
	if !known {
		return nil, fmt.Errorf("read a study: unknown version %.1q", stored)
	}
	line, sgf, _ := bytes.Cut(rest, []byte{'\n'})
	var history History
	if err := json.Unmarshal(line, &history); err != nil {
		return nil, fmt.Errorf("read a study's history: %w", err)
	}
	return newContent(sgf, history)
}
