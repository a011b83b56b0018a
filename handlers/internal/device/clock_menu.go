package device

import (
	"cmp"

	"hex/handlers/internal/web"
	"hex/internal/room"
	"hex/internal/words"
	"hex/views"
)

// CustomClock is the choice in a ClockMenu that takes its times from the fields "minutes" and "increment".
const CustomClock = "custom"

// ClockMenu offers the common clocks, and CustomClock.
func ClockMenu(r *web.Request, chosen string) views.Select {
	var clocks []views.Option
	for _, clock := range room.Presets() {
		clocks = append(clocks, views.Option{Value: clock.String(), Label: ClockName(r.Language, clock)})
	}
	clocks = append(clocks, views.Option{Value: CustomClock, Label: r.Text(words.CustomClock)})
	return views.Select{
		Name: "clock", Label: r.Text(words.ClockLabel), Value: chosen, Groups: []views.OptionGroup{{Options: clocks}},
	}
}

// ParseClockFields reads the choice in a ClockMenu and the two fields beside it.
func ParseClockFields(clock, minutes, increment string) (room.Clock, error) {
	if web.Tidy(clock) == CustomClock {
		clock = minutes + "+" + cmp.Or(web.Tidy(increment), "0")
	}
	return room.ParseClock(clock)
}
