package record

import (
	"cmp"
	"strconv"

	"hex/hexgame"
)

// A transcript is a game as its record tells it. Every format is read into
// one, so that swaps, turns and results are judged in one place.
type transcript struct {
	header Record // without its Game
	size   string // empty if the record names none
	swap   bool   // whether the rule was on, even if nobody swapped
	setup  []Stone
	turn   hexgame.Side // at the start; Nobody stands for First
	steps  []step
	back   int // how many of the last moves a link does not show yet
	result result
	notes  notes
}

// maxSteps is more than a full board with a pass after every stone. The rest could only follow a fault.
const maxSteps = 800

func (t *transcript) add(s step) {
	if len(t.steps) < maxSteps {
		t.steps = append(t.steps, s)
	} else if t.steps[maxSteps-1].kind != broken { // passes can go on for ever
		t.steps[maxSteps-1] = brokenStep(ErrTreeSize, "")
	}
}

// replay plays the steps by the rules, as far as they allow.
func (t *transcript) replay(options settings) Reading {
	r := replay{Record: t.header, notes: t.notes}
	r.First, r.Second = oneLine(r.First, maxName), oneLine(r.Second, maxName)
	for i, s := range t.steps {
		if s.kind == pass && !options.whole {
			t.steps[i] = brokenStep(ErrPass, s.text)
		}
	}
	size, err := r.chooseSize(t, options.Size)
	if err == nil {
		r.Game, err = t.start(size)
	}
	if err == nil {
		err = r.play(t.steps, t.result)
	}
	if len(r.Clock.Left) < r.Game.Ply() {
		r.Clock.Left = nil
	} else {
		r.Clock.Left = r.Clock.Left[:r.Game.Ply()]
	}
	reading := Reading{Record: r.Record, Notes: r.notes, Err: err}
	if err == nil && options.whole {
		reading.cursor.back = t.back
	}
	return reading
}

// start returns the game before the first step. With an error, that is the empty board.
func (t *transcript) start(size int) (hexgame.Game, error) {
	swapAt := 1
	if len(t.setup) > 0 {
		swapAt = 0
	}
	swapped := len(t.steps) > swapAt && t.steps[swapAt].isSwap()
	empty, err := hexgame.New(hexgame.Rules{Size: size, Swap: t.swap || swapped})
	if err != nil || len(t.setup) == 0 && t.turn != hexgame.Second {
		return empty, err
	}
	start := board{pos: empty.Position()}
	if err := start.enter(&Node{Setup: t.setup, Turn: t.turn}, func(hexgame.Move) {}); err != nil {
		return empty, err
	}
	return hexgame.NewFrom(start.pos)
}

type replay struct {
	Record
	notes notes
	// mirrored is set while the record's Black is our Second, and its letters our numbers.
	mirrored bool
}

func (r *replay) chooseSize(t *transcript, wanted int) (int, error) {
	switch {
	case t.size != "":
		size, err := parseSize(t.size)
		if err == nil && wanted != 0 && wanted != size {
			r.notes.add(SizeIgnored)
		}
		return size, err
	case wanted != 0:
		return parseSize(strconv.Itoa(wanted))
	}
	r.notes.add(SizeGuessed)
	return guessSize(t.steps), nil
}

func (r *replay) play(steps []step, stated result) error {
	if len(steps) > 0 && steps[0].kind == stone && steps[0].colour == hexgame.Second {
		r.mirrored = true
		r.First, r.Second = r.Second, r.First
		stated.winner = stated.winner.Other()
		r.notes.add(WhiteFirst)
	}
	played, err := r.playMoves(steps)
	for err == nil && played < len(steps) {
		if err = r.afterMoves(steps[played]); err == nil {
			played++
		}
	}
	if err != nil {
		return fault(err, r.Game.Ply()+1, steps[played].text)
	}
	r.conclude(stated)
	return nil
}

// playMoves plays the stones and the swap at the start of steps, and counts those that were legal.
// It makes the Game once, at the end, because Game.Play would copy the list of moves for each.
func (r *replay) playMoves(steps []step) (played int, err error) {
	pos, moves := r.Game.Position(), make([]hexgame.Move, 0, len(steps))
	for i, s := range steps {
		if s.kind == loss || s.kind == broken {
			break
		}
		move := r.move(s)
		if !s.isSwap() && pos.Winner() == hexgame.Nobody && r.side(s.colour) == pos.Turn().Other() {
			err = ErrOutOfTurn
			break
		}
		if pos, err = pos.Play(move); err != nil {
			break
		}
		moves = append(moves, move)
		if move.IsSwap() {
			r.noteSwap(s, steps[i+1:])
		}
	}
	r.Game, _ = hexgame.NewFrom(r.Game.Start(), moves...) // they have just been checked
	return len(moves), err
}

// afterMoves takes a step that follows the last move.
func (r *replay) afterMoves(s step) error {
	switch s.kind {
	case loss:
		return r.lose(s)
	case broken:
		return s.reason
	}
	return hexgame.ErrGameOver // a move can only come here after a loss
}

// side returns whose a colour is at this point of the record.
func (r *replay) side(colour hexgame.Side) hexgame.Side {
	if r.mirrored {
		return colour.Other()
	}
	return colour
}

func (r *replay) move(s step) hexgame.Move {
	if r.mirrored {
		s.cell = s.cell.Mirror()
	}
	return s.move()
}

// noteSwap tells the kind of a swap by the colour of the next stone where there is one,
// because some programs write "swap-pieces" and mean sides.
func (r *replay) noteSwap(s step, later []step) {
	sides := s.kind == swapSides
	if len(later) > 0 && later[0].kind == stone && later[0].colour != hexgame.Nobody {
		sides = r.side(later[0].colour) == hexgame.Second
	}
	switch {
	case sides:
		r.mirrored = !r.mirrored
		r.notes.add(SidesSwapped)
	case s.kind == swapSides:
		r.notes.add(SwapUnclear)
	}
}

func (r *replay) lose(s step) (err error) {
	switch loser := r.side(s.colour); {
	case !r.Game.Over():
		r.Game, err = r.Game.Lose(cmp.Or(loser, r.Game.Turn()), s.ending)
	case r.Game.Ending() != hexgame.ByChain: // engines resign even after the chain, but only once
		err = hexgame.ErrGameOver
	case loser == r.Game.Winner():
		r.notes.add(ResultOverruled)
	}
	return err
}
