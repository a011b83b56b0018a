package rooms

import (
	"errors"
	"strconv"
	"strings"

	"hex/handlers/internal/device"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/room"
	"hex/internal/words"
	"hex/views"
)

var (
	sideParameter   = web.SideParameter("side", sideOrRandom, hexgame.First, hexgame.Second, hexgame.Nobody)
	listedParameter = web.Switch("listed")
)

func sideOrRandom(s hexgame.Side) string {
	if s == hexgame.Nobody {
		return "random"
	}
	return s.String()
}

func (p *Page) create(r *web.Request) error {
	visitor, err := formSender(r)
	forms := lastForms(r, visitor)
	forms.create = readCreateForm(r)
	if err != nil {
		return p.refuse(r, visitor, forms, err)
	}
	settings, err := forms.create.settings()
	if err != nil {
		return p.refuse(r, visitor, forms, err)
	}
	created, err := p.Rooms.Create(r.Context(), visitor.ID, forms.create.name, r.LimitedNetwork(), settings)
	if err != nil {
		return p.refuse(r, visitor, forms, err)
	}
	return enter(r, visitor, forms, created)
}

// A createForm is the "Create room" form as it was filled in, so that a refusal can show it again.
type createForm struct {
	size, side, swap, clock, minutes, increment, name, listed string
	handicap, opponentMinutes                                 string
}

func readCreateForm(r *web.Request) createForm {
	value := func(name string) string { return strings.ToValidUTF8(r.Field(name), "?") }
	return createForm{
		size: value("size"), side: value("side"), swap: value("swap"), clock: web.Tidy(value("clock")),
		minutes: value("minutes"), increment: value("increment"), name: value("name"), listed: value("listed"),
		handicap: value("handicap"), opponentMinutes: web.Tidy(value("opponent_minutes")),
	}
}

func (f createForm) settings() (room.Settings, error) {
	size, ok := web.ParseSize(f.size)
	if !ok {
		return room.Settings{}, room.ErrSize
	}
	side, sideErr := sideParameter.Parse(f.side)
	swap, swapErr := web.Swap.Parse(f.swap)
	listed, listedErr := listedParameter.Parse(f.listed)
	handicap, handicapErr := web.Handicap.Parse(f.handicap)
	if err := errors.Join(sideErr, swapErr, listedErr, handicapErr); err != nil {
		return room.Settings{}, err
	}
	opponentMinutes, err := strconv.Atoi(f.opponentMinutes)
	if f.opponentMinutes != "" && (err != nil || opponentMinutes == 0) {
		return room.Settings{}, room.ErrOpponentMinutes
	}
	clock, err := device.ParseClockFields(f.clock, f.minutes, f.increment)
	return room.Settings{
		Rules: hexgame.Rules{Size: size, Swap: swap}, Handicap: handicap, Side: side,
		Clock: clock, OpponentMinutes: opponentMinutes, Listed: listed,
	}, err
}

func (f createForm) view(r *web.Request) views.CreateForm {
	// A value that means nothing leaves its menu on the default.
	size, _ := web.ParseSize(f.size)
	side, _ := sideParameter.Parse(f.side)
	swap, _ := web.Swap.Parse(f.swap)
	listed, _ := listedParameter.Parse(f.listed)
	handicap, _ := web.Handicap.Parse(f.handicap)

	sideName := func(s hexgame.Side) string {
		if s == hexgame.Nobody {
			return r.Text(words.RandomSide)
		}
		return r.Voice(r.Recent().Look).SideChoice(s)
	}
	return views.CreateForm{
		Size: r.SizeMenu(size), Swap: r.SwapMenu(swap), Clock: device.ClockMenu(r, f.clock),
		Side:    sideParameter.Menu(r.Text(words.SideLabel), side, sideName),
		Minutes: f.minutes, Increment: f.increment, Name: f.name, Listed: listed,
		Handicap: r.HandicapMenu(handicap, hexgame.MaxSize), OpponentMinutes: f.opponentMinutes,
		HasOdds: handicap > 0 || f.opponentMinutes != "",
	}
}

func terms(language *words.Language, r room.Room) string {
	return language.Terms(r.Settings.Rules, r.Settings.Handicap, device.ClocksName(language, r.Settings))
}
