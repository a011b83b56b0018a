package gtp

import (
	"fmt"
	"strconv"
	"time"

	"hex/hexgame"
)

// A clock is what time_left last said of one side, less what it has used since.
type clock struct {
	left  time.Duration
	moves int // to be made in that time; zero means all the rest
}

func (e *engine) timeLeft(args []string) error {
	side, err := parseColour(args[0])
	if err != nil {
		return err
	}
	var c clock
	if _, err = strconv.ParseFloat(args[1], 64); err == nil { // ParseDuration alone would take "5m"
		c.left, err = time.ParseDuration(args[1] + "s")
	}
	if err != nil || c.left < 0 {
		return fmt.Errorf("%q is not a number of seconds", args[1])
	}
	if len(args) > 2 {
		if c.moves, err = strconv.Atoi(args[2]); err != nil || c.moves < 0 {
			return fmt.Errorf("%q is not a number of moves", args[2])
		}
	}
	e.clocks[side] = c
	return nil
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
	// A tenth is held back for delays. Zero would mean no limit.
	share := max(c.left/10*9/time.Duration(moves), time.Nanosecond)
	if ceiling > 0 {
		return min(share, ceiling)
	}
	return share
}

// after returns the clock once a move has taken so long.
func (c clock) after(spent time.Duration) clock {
	return clock{left: c.left - spent, moves: max(c.moves-1, 0)}
}
