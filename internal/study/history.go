package study

import "slices"

// A Change turns a text back into the one before an edit. The text is a tree, written as SGF or as a query.
type Change struct {
	// Old replaces Length bytes, starting at At.
	At     int    `json:"at"`
	Length int    `json:"length"`
	Old    []byte `json:"old"`
	// Place is where the cursor was.
	Place string `json:"place"`
}

// A History holds the changes that undo a text's edits, the latest last. It is a value.
type History []Change

// After returns the history with one more edit.
func (h History) After(before, after []byte, place string) History {
	shorter := min(len(before), len(after))
	head, tail := 0, 0
	for head < shorter && before[head] == after[head] {
		head++
	}
	for head+tail < shorter && before[len(before)-1-tail] == after[len(after)-1-tail] {
		tail++
	}
	old := slices.Clone(before[head : len(before)-tail])
	return append(slices.Clip(h), Change{At: head, Length: len(after) - head - tail, Old: old, Place: place})
}

// Within forgets the oldest edits beyond a number of them or of their bytes, but never the latest.
func (h History) Within(edits, bytes int) History {
	for i, change := range slices.Backward(h) {
		bytes -= len(change.Old) + len(change.Place)
		if i < len(h)-1 && (bytes < 0 || len(h)-i > edits) {
			return h[i+1:]
		}
	}
	return h
}

// Undo returns the text before the latest edit, the cursor's place in it, and the history up to then.
func (h History) Undo(text []byte) (before []byte, place string, rest History, err error) {
	if len(h) == 0 {
		return nil, "", nil, ErrNothingToUndo
	}
	change := h[len(h)-1]
	if change.At < 0 || change.Length < 0 || change.Length > len(text)-change.At {
		return nil, "", nil, ErrNothingToUndo // the change is of another text
	}
	return slices.Concat(text[:change.At], change.Old, text[change.At+change.Length:]), change.Place, h[:len(h)-1], nil
}
