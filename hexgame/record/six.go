package record

import (
	"regexp"
	"strconv"
	"strings"

	"hex/hexgame"
)

var (
	// The program Six starts a file with the board's size or a diagram of it, and names who begins.
	sixHeader  = regexp.MustCompile(`(?im)^[ \t]*(?:BoardSize|InitialBoard):(?s:.*?)^[ \t]*First:[ \t]*([VH])\b`)
	sixSize    = regexp.MustCompile(`(?i)BoardSize:[ \t]*(.*)`)
	sixRow     = regexp.MustCompile(`(?im)^[ \t]*\d+((?:[ \t]+[.VH])+)[ \t]+\d+[ \t]*$`)
	sixSwap    = regexp.MustCompile(`(?i)\bSwap:[ \t]*1`)
	sixMoves   = regexp.MustCompile(`(?i)\bMoves:`)
	sixPlayers = map[string]hexgame.Side{"V": hexgame.First, "H": hexgame.Second} // vertical and horizontal

	ludiiMove = regexp.MustCompile(`\(Add \w+ to [A-Z]\d+\)|Move=\[Move:mover=`)
)

// readPrograms reads the files of programs that have a format of their own, or names the program.
func readPrograms(text string, options settings, games *collection) error {
	if (strings.Contains(text, "(Add ") || strings.Contains(text, "Move=[")) && ludiiMove.MatchString(text) {
		return fault(ErrFormat, 0, "Ludii") // its log names neither the game nor the board
	}
	if !sixHeader.MatchString(text[:min(len(text), longestSixHeader)]) {
		return nil
	}
	return games.add(func() Reading { return sixReading(text, options) })
}

// longestSixHeader has room for a diagram of the largest board.
const longestSixHeader = 4 << 10

func sixReading(text string, options settings) Reading {
	head, moves := text[:min(len(text), longestSixHeader)], ""
	first := sixPlayers[strings.ToUpper(sixHeader.FindStringSubmatch(head)[1])]
	if at := sixMoves.FindStringIndex(head); at != nil {
		head, moves = head[:at[0]], text[at[1]:]
	}
	moves, _ = withoutRemarks(moves) // the times taken
	var t transcript
	for word, kind := range listWords(moves) {
		if kind != numberWord {
			t.add(parseStep(word, hexgame.Nobody))
		}
	}
	t.swap = sixSwap.MatchString(head)
	if size := sixSize.FindStringSubmatch(head); size != nil {
		t.size = size[1]
	}
	if err := t.readDiagram(head); err != nil {
		return Reading{Err: err}
	}
	switch {
	case len(t.setup) > 0 && !options.whole:
		t.setup, t.steps = nil, []step{brokenStep(ErrSetup, "InitialBoard")}
	case len(t.setup) > 0:
		t.turn = first
	case len(t.steps) > 0:
		t.steps[0].colour = first
	}
	return t.replay(options)
}

// readDiagram takes the size and the stones from rows such as "3 . . V . . 3", if there are any.
func (t *transcript) readDiagram(head string) error {
	rows := sixRow.FindAllStringSubmatch(head, -1)
	for i, row := range rows {
		cells := strings.Fields(strings.ToUpper(row[1]))
		if t.size = strconv.Itoa(len(cells)); len(cells) != len(rows) {
			return fault(ErrRectangle, 0, t.size+"x"+strconv.Itoa(len(rows)))
		}
		for j, cell := range cells {
			if side := sixPlayers[cell]; side != hexgame.Nobody {
				t.setup = append(t.setup, Stone{hexgame.Cell{Letter: j + 1, Number: i + 1}, side})
			}
		}
	}
	if t.size == "" {
		return fault(ErrSyntax, 0, head)
	}
	return nil
}
