package record

import (
	"cmp"
	"regexp"
	"strings"

	"hex/hexgame"
)

// A listOrder gathers the signs that a list gives each player's moves apart. Read from left
// to right, such a list is often legal, and yet another game.
type listOrder struct {
	// heading is that of a table whose left column is the second player's. It holds for later games too.
	heading string
	// shared is the first line on which several stones follow one colour.
	shared string
	// above is the colour that stood on a line of its own since the latest stone.
	// inBlock is set from the first stone under such a line.
	above   hexgame.Side
	inBlock bool
	// named says which colours have stood before a stone.
	named [3]bool
}

const (
	firstHeading  = `(?:first|1st|one|p1|player\W*(?:1|one)|black|red|sky|b)(?:\W*(?:player|moves?))?`
	secondHeading = `(?:second|2nd|two|p2|player\W*(?:2|two)|white|blue|rose|w)(?:\W*(?:player|moves?))?`
	// otherHeadings are of columns such as the move's number or the time taken.
	otherHeadings = `(?:\W*[,;|\t]\W*\pL+)*`
)

var reversedHeadings = regexp.MustCompile(
	`(?i)^\W*(?:\pL+\W+){0,2}` + secondHeading + otherHeadings + `\W+` + firstHeading + otherHeadings + `\W*$`)

var colourHeading = regexp.MustCompile(`(?i)^\W*(\pL+)(?: moves| plays| played)?\W*$`)

func (o *listOrder) noteHeading(line string) {
	const longestHeading = 100
	if len(line) <= longestHeading && reversedHeadings.MatchString(line) {
		o.heading = line
	}
	if match := colourHeading.FindStringSubmatch(line[:min(len(line), longestHeading)]); match != nil {
		o.above = cmp.Or(listColours[strings.ToLower(match[1])], o.above)
	}
}

// noteStone takes the colour just before a stone, if any, and whether one stood earlier on its line.
func (o *listOrder) noteStone(colour hexgame.Side, headed bool, line string) {
	colour = cmp.Or(colour, o.above)
	o.inBlock, o.above = o.inBlock || o.above != hexgame.Nobody, hexgame.Nobody
	if o.named[colour] = true; (headed || o.inBlock) && colour == hexgame.Nobody {
		o.shared = cmp.Or(o.shared, line)
	}
}

// doubt returns the line that puts the order of a game's moves in doubt, if there is one.
func (o listOrder) doubt() string {
	if o.named[hexgame.First] && o.named[hexgame.Second] {
		return o.shared
	}
	return o.heading
}
