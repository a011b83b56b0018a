package record

import (
	"cmp"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"hex/hexgame"
)

// MoveList returns r's moves on one line, as in "c2 swap f6". It leaves out the size and the result.
func MoveList(r Record) string { return joinMoves(r.Game, " ") }

// FullMoveList adds a line with the size before the moves, and one with any
// result but a chain after them, so that the list reads back as the same game.
func FullMoveList(r Record) string {
	list := fmt.Sprintf("%dx%[1]d\n%s\n", r.Game.Rules().Size, MoveList(r))
	if r.Game.Over() && r.Game.Ending() != hexgame.ByChain {
		list += sgfResult(r.Game) + "\n"
	}
	return list
}

const sizeWords = `(?i)\b(?:(?:board ?)?size\W{0,3})?(\d{1,3} ?[x×] ?\d{1,3})\b|\b(?:board ?)?size\W{0,3}(\d{1,3})\b`

var (
	statedSize  = regexp.MustCompile(sizeWords)
	onlySize    = regexp.MustCompile(`^(?:` + sizeWords + `)$`)
	lastResult  = regexp.MustCompile(`(?i)(?:^|[\s,;])(1-0|0-1|[bw]\+[a-z]*|(?:black|white) (?:wins|won)(?: (?:by|on) [a-z]+)?)[\s.!]*$`)
	gameTitle   = regexp.MustCompile(`(?i)^\W*game\b`)
	commentLine = regexp.MustCompile(`^(?://|#(?:\D|$))`)
	// Elsewhere a lone "I" may be a cell that has lost its number.
	whoPlayed = regexp.MustCompile(`(?i)\b(?:i|we|they) +play`)
	chessTags = regexp.MustCompile(`\[(?:Event|White|Black) "`)
)

func readLists(text string, options Options) iter.Seq2[Reading, error] {
	return func(yield func(Reading, error) bool) {
		if chessTags.MatchString(text) && !strings.Contains(strings.ToLower(text), "hex") {
			yield(Reading{Err: fault(ErrOtherGame, 0, "chess")}, nil)
			return
		}
		text = whoPlayed.ReplaceAllString(width.Fold.String(withoutAddresses(text)), "play")
		var l listReader
		// If nothing stands outside the parentheses, they hold the list itself.
		if plain, hadCells := withoutRemarks(text); !hadCells || tallyOf(plain).cells > 0 {
			text, l.skipped = plain, hadCells
		}
		for line := range listLines(text) {
			if l.line(line); len(l.games) > MaxGames {
				break
			}
		}
		for _, t := range l.finish() {
			if l.skipped {
				t.notes.add(TextSkipped)
			}
			if !yield(t.replay(options.Size), nil) {
				return
			}
		}
	}
}

// A listReader reads lists of moves line by line. Words before and after a list
// are passed over, but never words within one: every later move would change hands.
type listReader struct {
	games []transcript
	// skipped is set once something that might have been a move is passed over.
	skipped bool

	current transcript
	// nextSize is any stated since the current game's moves.
	nextSize string
	// A move begins another game after a heading, or after a line that ended this one.
	titled, ended bool
	// stray is the first word since the latest move that has no part in a list.
	stray string
	// exchanged is set if the colour that usually plays second began.
	exchanged bool
}

func (l *listReader) line(line string) {
	if line = strings.TrimSpace(line); line == "" {
		return
	}
	line, stated := cutResult(l.takeSize(line))
	if commentLine.MatchString(line) {
		l.skipped = l.skipped || tallyOf(line).cells > 0
		l.titled = l.titled || gameTitle.MatchString(line)
		return
	}
	if label, rest, found := strings.Cut(line, ":"); found {
		if t := tallyOf(label); t.plain > 0 && !t.holdsMoves() {
			l.prose(label, t)
			line = rest
		}
	}
	if t := tallyOf(line); t.holdsMoves() && (t.cells > 0 || t.garbled || len(l.current.steps) > 0) {
		l.moves(line)
	} else {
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
	for word, kind := range listWords(line) {
		switch kind {
		case numberWord:
			before.number = word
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
			l.move(word, before)
			before = prefix{}
		}
	}
	// One last word is more likely a slip than a remark.
	if len(before.words) == 1 || len(before.words) > 1 && slip.MatchString(before.words[0]) {
		l.current.add(brokenStep(hexgame.ErrNotation, before.words[0]))
	} else if len(before.words) > 0 {
		l.stray, l.skipped = before.words[0], true
	}
}

func (l *listReader) move(word string, before prefix) {
	s := parseStep(word, before.colour)
	number, _ := strconv.Atoi(before.number)
	if played := len(l.current.steps); s.kind == stone && (played > 0 && (l.titled || l.ended) || played > 1 && number == 1) {
		l.games, l.current = append(l.games, l.current), transcript{}
	}
	t := &l.current
	ply := len(t.steps) + 1
	switch {
	case ply == 1 && len(before.words) > 1 && !slip.MatchString(before.words[0]):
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
	l.stray, l.titled, l.ended = "", false, false
}

func (l *listReader) finish() []transcript {
	t := l.current
	if !slices.ContainsFunc(t.steps, func(s step) bool { return isCell(s.text) }) {
		return l.games
	}
	t.size = cmp.Or(t.size, l.nextSize)
	return append(l.games, t)
}
