package study

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/study"
	"hex/internal/words"
)

// An address remembers its edits in "undo", each as version~place~at~length~text: see study.Change.
// The text is that of lineText. While there are none, Undo takes back the latest move, so playing needs none.
const (
	undoParameter = "undo"
	undoVersion   = "1"
	maxUndos      = 30
	maxUndoBytes  = 800
)

func writeHistory(q url.Values, history study.History) {
	for _, c := range history {
		q.Add(undoParameter, fmt.Sprintf("%s~%s~%d~%d~%s", undoVersion, c.Place, c.At, c.Length, c.Old))
	}
}

func readHistory(q *web.Query) study.History {
	var history study.History
	for _, text := range q.Values[undoParameter] {
		parts := strings.SplitN(text, "~", 5)
		if len(parts) < 5 || parts[0] != undoVersion {
			return nil
		}
		at, atErr := strconv.Atoi(parts[2])
		length, lengthErr := strconv.Atoi(parts[3])
		if atErr != nil || lengthErr != nil {
			return nil
		}
		history = append(history, study.Change{Place: parts[1], At: at, Length: length, Old: []byte(parts[4])})
	}
	return history.Within(maxUndos, maxUndoBytes)
}

// lineText is for a tree that fits an address.
func lineText(c study.Cursor) []byte {
	line, _ := c.AsLine()
	return []byte(record.EncodeQuery(lineQuery(line)))
}

// historyAfter returns the address's history once an edit has made next.
func (s state) historyAfter(next study.Cursor) study.History {
	if s.computer != hexgame.Nobody {
		return nil // Undo takes moves back then
	}
	if latest, ok := latestMove(next); ok && len(s.history) == 0 {
		// A swap may have brought its rule, which can stay.
		undone, _ := latest.Delete()
		if slices.Equal(lineText(undone.WithSwapRule()), lineText(s.cursor.WithSwapRule())) {
			return nil
		}
	}
	return s.history.After(lineText(s.cursor), lineText(next), s.cursor.Place()).Within(maxUndos, maxUndoBytes)
}

// latestMove returns the move that Undo takes back when the address remembers no edit.
func latestMove(c study.Cursor) (study.Cursor, bool) {
	if line, _ := c.AsLine(); len(line.Tried) > 0 {
		return line.Cursor(), true
	}
	return c, c == c.End() && c != c.Start() && !c.IsRecord()
}

// undone returns an address's state before the latest edit that it remembers.
func (s state) undone(lang *words.Language) (state, error) {
	text, place, rest, err := s.history.Undo(lineText(s.cursor))
	if err != nil {
		return s, err
	}
	q := web.ParseQuery(string(text), lang)
	cursor, err := readLine(q, lang).Cursor().Find(place)
	if err != nil || len(q.Notices) > 0 {
		return s, study.ErrNothingToUndo // the address was changed by hand
	}
	s.cursor, s.history = cursor, rest
	return s, nil
}

// earlierTrees returns those that the address remembers, the oldest first.
func (s state) earlierTrees(lang *words.Language) []study.Cursor {
	var trees []study.Cursor
	for s, err := s.undone(lang); err == nil; s, err = s.undone(lang) {
		trees = slices.Insert(trees, 0, s.cursor)
	}
	return trees
}

func (v *reviewRequest) canUndo() bool {
	switch {
	case v.computer != hexgame.Nobody:
		return v.cursor != v.cursor.Start()
	case v.saved != nil:
		return v.saved.CanUndo()
	}
	_, hasMove := latestMove(v.cursor)
	return hasMove || len(v.history) > 0
}

func (v *reviewRequest) undo(o *table.Outcome) (err error) {
	if v.saved != nil {
		o.Note = v.r.Text(words.EditUndone)
		return v.adopt(v.Studies.Undo(v.r.Context(), v.editor, *v.saved))
	}
	if len(v.history) > 0 {
		o.Note = v.r.Text(words.EditUndone)
		v.state, err = v.undone(v.r.Language)
		return err
	}
	latest, ok := latestMove(v.cursor)
	if !ok {
		v.cursor, err = v.cursor.Back() // in a game that was played, which is not to be shortened by a slip
		return err
	}
	o.Note = v.voice().TookBack([]hexgame.Move{latest.Node.Move})
	v.cursor, err = latest.Delete()
	return err
}
