package gtp

import (
	"fmt"
	"strconv"
	"time"

	"hex/hexgame"
)

// A clock is what time_settings or time_left last said of one side, less what it has used since.
type clock struct {
	left  time.Duration
	moves int // to be made in that time; zero means all the rest
	overtime
}

// overtime follows the main time, over and over: a period for so many moves. The zero value is none.
type overtime struct {
	period time.Duration
	stones int
}

func (e *engine) timeSettings(args []string) (err error) {
	var c clock
	if c.left, err = parseSeconds(args[0]); err != nil {
		return err
	}
	if c.period, err = parseSeconds(args[1]); err != nil {
		return err
	}
	if c.stones, err = parseMoveCount(args[2]); err != nil {
		return err
	}
	switch {
	case c.period == 0:
		c.stones = 0
	case c.stones == 0: // the protocol's way to say that there is no limit
		c = clock{}
	}
	e.fullClock = c
	e.windClocks()
	return nil
}

// windClocks gives both sides the time that a game starts with.
func (e *engine) windClocks() {
	e.clocks = map[hexgame.Side]clock{}
	if e.fullClock != (clock{}) {
		e.clocks[hexgame.First], e.clocks[hexgame.Second] = e.fullClock, e.fullClock
	}
}

func (e *engine) timeLeft(args []string) error {
	side, err := parseColour(args[0])
	if err != nil {
		return err
	}
	c := clock{overtime: e.fullClock.overtime}
	if c.left, err = parseSeconds(args[1]); err != nil {
		return err
	}
	if len(args) > 2 {
		if c.moves, err = parseMoveCount(args[2]); err != nil {
			return err
		}
	}
	e.clocks[side] = c
	return nil
}

func parseSeconds(word string) (d time.Duration, err error) {
	if _, err = strconv.ParseFloat(word, 64); err == nil { // ParseDuration alone would take "5m"
		d, err = time.ParseDuration(word + "s")
	}
	if err != nil || d < 0 {
		return 0, fmt.Errorf("%q is not a number of seconds", word)
	}
	return d, nil
}

func parseMoveCount(word string) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < 0 {
		return 0, fmt.Errorf("%q is not a number of moves", word)
	}
	return n, nil
}

// limit returns the time for one move: an even share of what is left, and no
// more than ceiling if that is set.
func (c clock) limit(pos hexgame.Position, ceiling time.Duration) time.Duration {
	const fewestMoves = 8
	moves := c.moves
	if moves == 0 {
		// Few games fill more than half the board.
		moves = max((pos.Size()*pos.Size()-pos.Stones())/4, fewestMoves)
	}
	share := c.left / time.Duration(moves)
	if c.moves == 0 && c.stones > 0 { // main time cannot be overstepped, as overtime follows
		share = max(share, c.period/time.Duration(c.stones))
	}
	// A tenth is held back for delays. Zero would mean no limit.
	share = max(share/10*9, time.Nanosecond)
	if ceiling > 0 {
		return min(share, ceiling)
	}
	return share
}

// after returns the clock once a move has taken so long.
func (c clock) after(spent time.Duration) clock {
	if c.left -= spent; c.moves == 0 && c.left <= 0 && c.stones > 0 { // the move ran into overtime
		c.left, c.moves = c.left+c.period, c.stones
	}
	if c.moves == 1 && c.stones > 0 {
		c.left, c.moves = c.period, c.stones
	} else {
		c.moves = max(c.moves-1, 0)
	}
	return c
}
