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
	steps  []step
	result result
	notes  notes
}

// maxSteps is more than a full board, the swap and an ending, so the rest could only follow a fault.
const maxSteps = 400

func (t *transcript) add(s step) {
	if len(t.steps) < maxSteps {
		t.steps = append(t.steps, s)
	}
}

// replay plays the steps by the rules, as far as they allow. The wanted size may be 0.
func (t *transcript) replay(wanted int) Reading {
	r := replay{Record: t.header, notes: t.notes}
	r.First, r.Second = oneLine(r.First, maxName), oneLine(r.Second, maxName)
	size, err := r.chooseSize(t, wanted)
	if err == nil {
		swapped := len(t.steps) > 1 && (t.steps[1].kind == swapPieces || t.steps[1].kind == swapSides)
		r.Game, err = hexgame.New(hexgame.Rules{Size: size, Swap: t.swap || swapped})
	}
	if err == nil {
		err = r.play(t.steps, t.result)
	}
	if len(r.Clock.Left) < r.Game.Ply() {
		r.Clock.Left = nil
	} else {
		r.Clock.Left = r.Clock.Left[:r.Game.Ply()]
	}
	return Reading{Record: r.Record, Notes: r.notes, Err: err}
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
	pos, moves := r.Game.Position(), make([]hexgame.Move, 0, maxSteps)
	for i, s := range steps {
		if s.kind == loss || s.kind == broken {
			break
		}
		move := r.move(s)
		if s.kind == stone && pos.Winner() == hexgame.Nobody && r.side(s.colour) == pos.Turn().Other() {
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
	switch {
	case s.kind != stone:
		return hexgame.Swap()
	case r.mirrored:
		return hexgame.Place(s.cell.Mirror())
	}
	return hexgame.Place(s.cell)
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
