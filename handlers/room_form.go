package handlers

import (
	"cmp"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"hex/hexgame"
	"hex/internal/room"
	"hex/internal/words"
	"hex/views"
)

const customClock = "custom"

var (
	roomSideParameter = parameter[hexgame.Side]{"side", append(slices.Clip(bothSides), hexgame.Nobody), sideOrRandom, colourNames()}
	listedParameter   = switchParameter("listed")
)

func sideOrRandom(s hexgame.Side) string {
	if s == hexgame.Nobody {
		return "random"
	}
	return s.String()
}

// A roomForm is the "Create room" form as it was filled in, so that a refusal can show it again.
type roomForm struct {
	size, side, swap, clock, minutes, increment, name, listed string
}

func defaultRoomForm(p player) roomForm {
	return roomForm{minutes: "15", increment: "10", name: p.name}
}

func readRoomForm(c echo.Context) roomForm {
	value := func(name string) string { return strings.ToValidUTF8(c.FormValue(name), "?") }
	return roomForm{
		size: value("size"), side: value("side"), swap: value("swap"), clock: tidy(value("clock")),
		minutes: value("minutes"), increment: value("increment"), name: value("name"), listed: value("listed"),
	}
}

func (f roomForm) settings() (room.Settings, error) {
	size, sizeOK := parseSize(f.size)
	side, sideOK := roomSideParameter.parse(f.side)
	swap, swapOK := swapParameter.parse(f.swap)
	listed, listedOK := listedParameter.parse(f.listed)
	switch {
	case !sizeOK:
		return room.Settings{}, room.ErrSize
	case !sideOK || !swapOK || !listedOK:
		return room.Settings{}, errSetting
	}
	text := f.clock
	if text == customClock {
		text = f.minutes + "+" + cmp.Or(tidy(f.increment), "0")
	}
	clock, err := room.ParseClock(text)
	return room.Settings{Rules: hexgame.Rules{Size: size, Swap: swap}, Side: side, Clock: clock, Listed: listed}, err
}

func (f roomForm) view() views.CreateForm {
	size, ok := parseSize(f.size)
	if !ok {
		size = defaultSize
	}
	// A value that means nothing leaves its menu on the first choice.
	side, _ := roomSideParameter.parse(f.side)
	swap, _ := swapParameter.parse(f.swap)
	listed, _ := listedParameter.parse(f.listed)

	var clocks []views.Option
	for _, clock := range room.Presets() {
		clocks = append(clocks, views.Option{Value: clock.String(), Label: clockName(clock)})
	}
	clocks = append(clocks, views.Option{Value: customClock, Label: english.Text(words.CustomClock)})
	return views.CreateForm{
		Size: sizeMenu(size), Swap: swapMenu(swap),
		Side: roomSideParameter.menu(english.Text(words.SideLabel), side, roomSideParameter.values, func(s hexgame.Side) string {
			if s == hexgame.Nobody {
				return english.Text(words.RandomSide)
			}
			return words.Voice{Language: english}.SideChoice(s)
		}),
		Clock:   views.Select{Name: "clock", Label: english.Text(words.ClockLabel), Value: f.clock, Groups: []views.OptionGroup{{Options: clocks}}},
		Minutes: f.minutes, Increment: f.increment, Name: f.name, Listed: listed,
	}
}

func clockName(c room.Clock) string { return english.TimeControl(c.Minutes, c.Increment, c.Days) }

func terms(r room.Room) string { return english.Terms(r.Settings.Rules, clockName(r.Settings.Clock)) }
