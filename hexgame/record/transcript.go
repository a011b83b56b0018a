package record

import (
	"cmp"
	"errors"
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
	if r.Clock.Left = r.Clock.Left[:min(len(r.Clock.Left), r.Game.Ply())]; len(r.Clock.Left) < r.Game.Ply() {
		r.Clock.Left = nil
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
		r.mirrored, r.First, r.Second, stated.winner = true, r.Second, r.First, stated.winner.Other()
		r.notes.add(WhiteFirst)
	}
	for i, s := range steps {
		var err error
		switch s.kind {
		case stone:
			err = r.place(s)
		case swapPieces, swapSides:
			err = r.swap(s, steps[i+1:])
		case loss:
			err = r.lose(s)
		default:
			err = s.reason
		}
		if err != nil {
			return fault(cmp.Or(errors.Unwrap(err), err), r.Game.Ply()+1, s.text)
		}
	}
	r.conclude(stated)
	return nil
}

// side returns whose a colour is at this point of the record.
func (r *replay) side(colour hexgame.Side) hexgame.Side {
	if r.mirrored {
		return colour.Other()
	}
	return colour
}

func (r *replay) place(s step) (err error) {
	if !r.Game.Over() && r.side(s.colour) == r.Game.Turn().Other() {
		return ErrOutOfTurn
	}
	if r.mirrored {
		s.cell = s.cell.Mirror()
	}
	r.Game, err = r.Game.Play(hexgame.Place(s.cell))
	return err
}

// swap tells its kind by the colour of the next stone where there is one,
// because some programs write "swap-pieces" and mean sides.
func (r *replay) swap(s step, later []step) (err error) {
	if r.Game, err = r.Game.Play(hexgame.Swap()); err != nil {
		return err
	}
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
	return nil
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
