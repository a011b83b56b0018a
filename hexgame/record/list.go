package record

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"hex/hexgame"
)

const sizeWords = `(?i)\b(?:(?:board ?)?size\W{0,3})?(\d{1,3} ?[x×] ?\d{1,3})\b|\b(?:board ?)?size\W{0,3}(\d{1,3})\b`

var (
	statedSize = regexp.MustCompile(sizeWords)
	onlySize   = regexp.MustCompile(`^(?:` + sizeWords + `)$`)
	lastResult = regexp.MustCompile(`(?i)(?:^|[\s,;])` +
		`(1-0|0-1|[bw]\+[a-z]*|(?:black|white) (?:wins|won)(?: (?:by|on) [a-z]+)?)[\s.!]*$`)
	gameTitle   = regexp.MustCompile(`(?i)^\W*game\b`)
	commentLine = regexp.MustCompile(`^(?://|#(?:\D|$))`)
	// Elsewhere a lone "I" may be a cell that has lost its number.
	whoPlayed = regexp.MustCompile(`(?i)\b(?:i|we|they) +play`)
	chessTags = regexp.MustCompile(`\[(?:Event|White|Black) "`)
)

func readLists(text string, options settings, games *collection) error {
	if chessTags.MatchString(text) && !strings.Contains(strings.ToLower(text), "hex") {
		return games.add(func() Reading { return Reading{Err: fault(ErrOtherGame, 0, "chess")} })
	}
	text = whoPlayed.ReplaceAllString(width.Fold.String(withoutAddresses(text)), "play")
	l := listReader{games: games, options: options}
	// If nothing stands outside the parentheses, they hold the list itself.
	if plain, hadCells := withoutRemarks(text); !hadCells || tallyOf(plain).cells > 0 {
		text, l.skipped = plain, hadCells
	}
	for line := range listLines(text) {
		if l.line(line); l.err != nil {
			return l.err
		}
	}
	l.finish()
	return l.err
}

// A listReader reads lists of moves line by line. Words before and after a list are passed over.
// A word within one is a fault: if it was a move, every later move would go to the wrong side.
type listReader struct {
	games   *collection
	options settings
	err     error // set when there are too many games
	// skipped is set once something that might have been a move is passed over.
	skipped bool

	current transcript
	// nextSize is any stated since the current game's moves.
	nextSize string
	// A move begins another game after a heading, or after a line that ended this one.
	titled, ended bool
	// stray is the first word since the latest move that has no part in a list.
	stray string
	// doubtful is the line of words above a list, if it may be the first move.
	doubtful string
	// exchanged is set if the colour that usually plays second began.
	exchanged bool
	order     listOrder
}

func (l *listReader) line(line string) {
	if line = strings.TrimSpace(line); line == "" {
		return
	}
	line, stated := cutResult(l.takeSize(line))
	if commentLine.MatchString(line) {
		l.order.noteHeading(line) // "#" may head the moves' numbers
		l.skipped = l.skipped || tallyOf(line).cells > 0
		l.titled = l.titled || gameTitle.MatchString(line)
		return
	}
	line = l.spellSwap(line)
	if label, rest, found := strings.Cut(line, ":"); found {
		if t := tallyOf(label); t.plain > 0 && !t.holdsMoves() {
			l.prose(label, t)
			line = rest
		}
	}
	if t := tallyOf(line); t.holdsMoves() && (t.cells > 0 || t.garbled || len(l.current.steps) > 0) {
		l.moves(line)
	} else if l.goesOnWithRemark(line) {
		l.moves(line)
	} else {
		l.doubt(line, t)
		l.order.noteHeading(line)
		l.prose(line, t)
	}
	l.endLine(stated)
}

func (l *listReader) takeSize(line string) string {
	if !strings.ContainsAny(line, "xX×zZ") || !strings.ContainsAny(line, "0123456789") {
		return line
	}
	match := statedSize.FindStringSubmatch(line)
	if match == nil {
		return line
	}
	l.nextSize = cmp.Or(match[1], match[2])
	l.titled = l.titled || l.current.size != "" && len(l.current.steps) > 0
	return strings.Replace(line, match[0], " ", 1)
}

func cutResult(line string) (before, stated string) {
	if !strings.ContainsAny(line, "+-wW") {
		return line, ""
	}
	match := lastResult.FindStringSubmatch(line[max(0, len(line)-32):])
	if match == nil {
		return line, ""
	}
	return strings.TrimSuffix(line, match[0]), match[1]
}

// endLine notes whether the line has ended the game, by a move or by a stated result.
func (l *listReader) endLine(stated string) {
	t := &l.current
	if stated != "" {
		if t.result, _ = parseResult(stated); l.exchanged && isLetter(stated[0]) {
			t.result.winner = t.result.winner.Other()
		}
	}
	if len(t.steps) > 0 && (stated != "" || t.steps[len(t.steps)-1].kind == loss) {
		l.ended = true
	}
}

func (l *listReader) prose(line string, t tally) {
	if t.plain+t.cells == 0 {
		return
	}
	l.stray = cmp.Or(l.stray, line)
	l.titled = l.titled || gameTitle.MatchString(line)
	l.skipped = l.skipped || t.cells > 0 || t.named > 0 && len(l.current.steps) > 0
}

// A prefix is what stands between two moves on a line.
type prefix struct {
	number string
	colour hexgame.Side
	words  []string // the first two that are plain
}

func (l *listReader) moves(line string) {
	var before prefix
	headed := false // whether a colour stood before an earlier move of the line
	for word, kind := range listWords(line) {
		switch kind {
		case numberWord:
			if before.number == "" || strings.Trim(word, "0") != "" { // a spreadsheet may write move 1 as "1.0"
				before.number = word
			}
		case colourWord:
			before.colour = listColours[strings.ToLower(word)]
		case plainWord:
			if before.number = ""; len(before.words) < 2 {
				before.words = append(before.words, word)
			}
		case cellWord, namedWord:
			if kind == namedWord && len(before.words) > 1 { // a sentence that mentions it
				l.skipped = true
				continue
			}
			if l.move(word, before); l.err != nil {
				return
			}
			if kind == cellWord {
				l.order.noteStone(before.colour, headed, line)
			}
			before, headed = prefix{}, headed || before.colour != hexgame.Nobody
		}
	}
	// A single word at the end is more likely a mistyped move than a remark.
	if len(before.words) == 1 || len(before.words) > 1 && mistypedCell.MatchString(before.words[0]) {
		l.current.add(brokenStep(hexgame.ErrNotation, before.words[0]))
	} else if len(before.words) > 0 {
		l.stray, l.skipped = before.words[0], true
	}
}

func (l *listReader) move(word string, before prefix) {
	s := parseStep(word, before.colour)
	number, _ := strconv.Atoi(before.number)
	played := len(l.current.steps)
	startsAgain := played > 0 && (l.titled || l.ended) || played > 1 && number == 1
	if s.kind == stone && startsAgain {
		l.endGame()
	}
	t := &l.current
	ply := len(t.steps) + 1
	above, _ := leadingMove(l.doubtful)
	switch {
	case ply == 1 && above != "" && !strings.EqualFold(above, word):
		t.add(brokenStep(ErrDoubtful, l.doubtful))
	case ply == 1 && len(before.words) > 1 && !mistypedCell.MatchString(before.words[0]):
		l.skipped = true
	case ply > 1 && l.stray != "":
		t.add(brokenStep(hexgame.ErrNotation, l.stray))
	case len(before.words) > 0:
		t.add(brokenStep(hexgame.ErrNotation, before.words[0]))
	case before.number != "" && number != ply && number != (ply+1)/2: // lists count moves, or pairs of them
		t.add(brokenStep(ErrNumbering, before.number+". "+word))
	}
	if ply == 1 {
		t.size, l.nextSize, l.exchanged = l.nextSize, "", s.colour == hexgame.Second
	}
	if l.exchanged {
		s.colour = s.colour.Other()
	}
	t.add(s)
	l.stray, l.doubtful, l.titled, l.ended = "", "", false, false
}

func (l *listReader) endGame() {
	if line := l.order.doubt(); line != "" && l.options.whole {
		l.current.steps = slices.Insert(l.current.steps, 0, brokenStep(ErrOrder, line))
	}
	l.order = listOrder{heading: l.order.heading}
	l.err = l.games.add(func() Reading { return l.current.replay(l.options) })
	l.current = transcript{steps: l.current.steps[:0]}
}

func (l *listReader) finish() {
	if slices.ContainsFunc(l.current.steps, func(s step) bool { return isCell(s.text) }) {
		l.current.size = cmp.Or(l.current.size, l.nextSize)
		l.endGame()
	}
	if l.skipped { // the words may have belonged to any of the games
		for i := range l.games.readings {
			r := &l.games.readings[i]
			r.Notes = slices.Insert(r.Notes, 0, TextSkipped)
		}
	}
}
