package rooms

import (
	"strconv"
	"strings"

	"hex/handlers/internal/device"
	"hex/handlers/internal/web"
	"hex/internal/room"
	"hex/internal/words"
	"hex/views"
)

// Every further choice would make the wait for each of them longer.
var wishParameter = web.Parameter[room.Wish]{
	Name: "board",
	Values: []room.Wish{
		{Size: 11, Clock: room.Clock{Minutes: 10, Increment: 5}, Any: true},
		{Size: 7, Clock: room.Clock{Minutes: 3, Increment: 2}},
		{Size: 9, Clock: room.Clock{Minutes: 5, Increment: 3}},
		{Size: 11, Clock: room.Clock{Minutes: 10, Increment: 5}},
	},
	Format: func(w room.Wish) string {
		if w.Any {
			return "any"
		}
		return strconv.Itoa(w.Size)
	},
}

// A playNowForm is the "Play now" form as it was filled in.
type playNowForm struct {
	board, name string
}

func (p *Page) playNow(r *web.Request) error {
	visitor, err := formSender(r)
	forms := lastForms(r, visitor)
	forms.playNow.board = r.Field(wishParameter.Name)
	if r.HasField("nickname") {
		forms.playNow.name = strings.ToValidUTF8(r.Field("nickname"), "?")
	}
	if err != nil {
		return p.refuse(r, visitor, forms, err)
	}
	wish, err := wishParameter.Parse(forms.playNow.board)
	if err != nil {
		return p.refuse(r, visitor, forms, err)
	}
	seated, err := p.Rooms.PlayNow(r.Context(), visitor.ID, forms.playNow.name, r.LimitedNetwork(), wish)
	if err != nil {
		return p.refuse(r, visitor, forms, err)
	}
	forms.playNow.board = wishParameter.Format(wish)
	return enter(r, visitor, forms, seated)
}

func (f playNowForm) view(r *web.Request) views.PlayNowForm {
	chosen, _ := wishParameter.Parse(f.board) // the default, if it means nothing
	form := views.PlayNowForm{Action: playNowPath, Name: f.name}
	for _, wish := range wishParameter.Values {
		game := views.GameChoice{
			Value: wishParameter.Format(wish), Chosen: wish == chosen,
			Label: r.Language.Size(wish.Size), Detail: device.ClockName(r.Language, wish.Clock),
		}
		if wish.Any {
			game.Label, game.Detail = r.Text(words.AnyGame), r.Text(words.AnyGameDetail)
		}
		form.Games = append(form.Games, game)
	}
	return form
}
