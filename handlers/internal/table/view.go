package table

import (
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/describe"
	"hex/internal/words"
	"hex/views"
)

// Seats shows both players, turn being the one to move, if any.
func Seats(say words.Voice, game hexgame.Game, turn hexgame.Side) []views.Seat {
	seats := make([]views.Seat, 0, 2)
	for _, side := range web.BothSides {
		seat := views.Seat{Side: side, Name: say.SeatName(side), Goal: say.SeatGoal(side)}
		switch {
		case side == game.Winner():
			seat.Badge = say.Text(words.Winner)
		case side == turn && side == say.Computer:
			seat.Badge, seat.Thinking = say.Text(words.Thinking), true
		case side == turn:
			seat.Badge = say.Text(words.ToMove)
		}
		if side == hexgame.First && say.ExtraStones > 0 {
			seat.Detail = say.Handicap(say.ExtraStones)
		}
		seat.Active = seat.Badge != ""
		seats = append(seats, seat)
	}
	return seats
}

// Button returns a button that asks for the verb.
func Button(say words.Voice, label words.Message, verb command.Verb) views.Button {
	return views.Button{Label: say.Text(label), Do: string(verb)}
}

// ButtonIf is Button, disabled unless the verb applies.
func ButtonIf(applies bool, say words.Voice, label words.Message, verb command.Verb) views.Button {
	b := Button(say, label, verb)
	b.Disabled = !applies
	return b
}

// PrimaryButton is Button, for the likeliest answer.
func PrimaryButton(say words.Voice, label words.Message, verb command.Verb) views.Button {
	b := Button(say, label, verb)
	b.Primary = true
	return b
}

// ComputerButton asks for the computer's move. The script presses it by itself.
func ComputerButton(say words.Voice) views.Button {
	b := PrimaryButton(say, words.ComputerMove, command.Computer)
	b.Automatic = true
	return b
}

// SwapPrompt offers the swap.
func SwapPrompt(say words.Voice, game hexgame.Game) views.Prompt {
	return views.Prompt{
		Text:    say.SwapOffer(game),
		Buttons: []views.Button{PrimaryButton(say, words.Swap, command.Swap)},
	}
}

// Played reports a game's latest move and, for those who prefer it, what an opponent's move did.
func Played(r *web.Request, say words.Voice, game hexgame.Game) string {
	if !r.Preferences.Explain() || game.LastMover() == say.You {
		return say.Played(game)
	}
	return say.Join(say.Played(game), say.Effect(describe.LastMove(game)))
}

// ShownInForm returns what the page that the script posted from shows, or the zero Shown.
func ShownInForm(r *web.Request) views.Shown {
	if !r.FromScript {
		return views.Shown{}
	}
	return views.ParseShown(r.Field("shown"))
}
