package handlers

import (
	"hex/hexgame"
	"hex/internal/words"
	"hex/views"
)

// seatViews shows both players, turn being the one to move, if any.
func seatViews(say words.Voice, game hexgame.Game, turn hexgame.Side) []views.Seat {
	var seats []views.Seat
	for _, side := range bothSides {
		seat := views.Seat{Side: side, Name: say.SeatName(side), Goal: say.SeatGoal(side)}
		switch {
		case side == game.Winner():
			seat.Badge = english.Text(words.Winner)
		case side == turn && side == say.Computer:
			seat.Badge, seat.Thinking = english.Text(words.Thinking), true
		case side == turn:
			seat.Badge = english.Text(words.ToMove)
		}
		seat.Active = seat.Badge != ""
		seats = append(seats, seat)
	}
	return seats
}

var computerButton = views.Button{Label: english.Text(words.ComputerMove), Do: doComputer, Primary: true, Automatic: true}

func swapPrompt(say words.Voice, game hexgame.Game) views.Prompt {
	return views.Prompt{Text: say.SwapOffer(game), Buttons: []views.Button{{Label: english.Text(words.Swap), Do: doSwap, Primary: true}}}
}
