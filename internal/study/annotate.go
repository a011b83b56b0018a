package study

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hex/hexgame"
	"hex/hexgame/record"
)

// The longest texts that can be typed, in characters.
const (
	MaxComment = 10_000
	MaxTitle   = 100
	MaxLabel   = 4
)

// cleanText leaves out the controls that no reader can see, and that would disturb the text around them.
func cleanText(text string) string {
	text = strings.ReplaceAll(strings.ToValidUTF8(text, "\ufffd"), "\r\n", "\n")
	return strings.TrimSpace(strings.Map(func(c rune) rune {
		switch {
		case c == '\n', c == '\r':
			return '\n'
		case c == '\t':
			return ' '
		case unicode.IsControl(c), '\u202a' <= c && c <= '\u202e', '\u2066' <= c && c <= '\u2069':
			return -1
		}
		return c
	}, text))
}

func cleanLine(text string) string { return strings.Join(strings.Fields(cleanText(text)), " ") }

// SetComment replaces the comment at the cursor.
func (c Cursor) SetComment(text string) (Cursor, error) {
	switch text = cleanText(text); {
	case text == cleanText(c.Node.Comment):
		return c, nil
	case utf8.RuneCountInString(text) > MaxComment:
		return c, ErrLongComment
	}
	c = c.clone()
	c.Node.Comment = text
	return c.unlessEmpty(), nil
}

// ToggleMark puts a shape on a cell in place of any mark or label there, or takes the same shape off.
func (c Cursor) ToggleMark(mark record.Mark) (Cursor, error) {
	next, err := c.cloneWithout(mark.Cell)
	if err == nil && !slices.Contains(c.Node.Marks, mark) {
		next.Node.Marks = append(next.Node.Marks, mark)
	}
	return next.unlessEmpty(), err
}

// SetLabel writes on a cell in place of any mark or label there. With no text, it takes a label
// off, or else writes the first letter that is free.
func (c Cursor) SetLabel(cell hexgame.Cell, text string) (Cursor, error) {
	if text = cleanLine(text); utf8.RuneCountInString(text) > MaxLabel {
		return c, ErrLongLabel
	}
	next, err := c.cloneWithout(cell)
	if text == "" && len(next.Node.Labels) == len(c.Node.Labels) {
		text = freeLabel(c.Node.Labels)
	}
	if err == nil && text != "" {
		next.Node.Labels = append(next.Node.Labels, record.Label{Cell: cell, Text: text})
	}
	return next.unlessEmpty(), err
}

// freeLabel goes through the alphabet, and then counts.
func freeLabel(used []record.Label) string {
	const letters = 26
	for i := 0; ; i++ {
		text := string(rune('A' + i))
		if i >= letters {
			text = strconv.Itoa(i - letters + 1)
		}
		if !slices.ContainsFunc(used, func(l record.Label) bool { return l.Text == text }) {
			return text
		}
	}
}

// Unmark takes any mark and label off a cell.
func (c Cursor) Unmark(cell hexgame.Cell) (Cursor, error) {
	next, err := c.cloneWithout(cell)
	if len(next.Node.Marks)+len(next.Node.Labels) == len(c.Node.Marks)+len(c.Node.Labels) {
		return c, err
	}
	return next.unlessEmpty(), nil
}

func (c Cursor) cloneWithout(cell hexgame.Cell) (Cursor, error) {
	if !cell.On(c.Tree.Rules.Size) {
		return c, hexgame.ErrOffBoard
	}
	c = c.clone()
	c.Node.Marks = slices.DeleteFunc(c.Node.Marks, func(m record.Mark) bool { return m.Cell == cell })
	c.Node.Labels = slices.DeleteFunc(c.Node.Labels, func(l record.Label) bool { return l.Cell == cell })
	return c, nil
}
