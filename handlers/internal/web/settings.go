package web

import (
	"slices"
	"strconv"
	"strings"

	"hex/hexgame"
	"hex/internal/look"
	"hex/internal/words"
	"hex/views"
)

// The sizes that the site offers.
const (
	MinSize     = 3
	DefaultSize = 11
)

// The settings that several pages take.
var (
	Swap = Switch("swap")
	Look = Parameter[look.Look]{Name: "look", Values: look.All(), Format: look.Look.String}
)

// LessonParameter names the lesson that led to a game.
const LessonParameter = "lesson"

// BothSides is for loops.
var BothSides = []hexgame.Side{hexgame.First, hexgame.Second}

// SideParameter returns a parameter that also takes every look's colour names.
func SideParameter(name string, format func(hexgame.Side) string, values ...hexgame.Side) Parameter[hexgame.Side] {
	colours := map[string]hexgame.Side{}
	for _, l := range look.All() {
		for _, side := range BothSides {
			colours[l.ColourKey(side)] = side
		}
	}
	return Parameter[hexgame.Side]{Name: name, Values: values, Format: format, Aliases: colours}
}

var sizeSpelling = strings.NewReplacer(" ", "", "×", "x")

// ParseSize reads "9", "9x9" or "9×9". Empty text means the default, which comes with false too.
func ParseSize(text string) (size int, ok bool) {
	text = sizeSpelling.Replace(Tidy(text))
	across, down, twice := strings.Cut(text, "x")
	size, err := strconv.Atoi(across)
	if err != nil || twice && down != across || size < MinSize || size > hexgame.MaxSize {
		return DefaultSize, text == ""
	}
	return size, true
}

// Size returns the address's board size.
func (q *Query) Size() int {
	size, ok := ParseSize(q.Get("size"))
	if !ok {
		q.NoticeRange("size", MinSize, hexgame.MaxSize, DefaultSize)
	}
	return size
}

// SizeMenu leads with the common sizes.
func (r *Request) SizeMenu(chosen int) views.Select {
	common := views.OptionGroup{Label: r.Text(words.CommonSizes)}
	other := views.OptionGroup{Label: r.Text(words.OtherSizes)}
	for size := MinSize; size <= hexgame.MaxSize; size++ {
		group := &other
		if slices.Contains([]int{7, 9, 11}, size) {
			group = &common
		}
		group.Options = append(group.Options, views.Option{Value: strconv.Itoa(size), Label: r.Language.Size(size)})
	}
	return views.Select{
		Name: "size", Label: r.Text(words.SizeLabel), Value: strconv.Itoa(chosen),
		Groups: []views.OptionGroup{common, other},
	}
}

// SwapMenu offers the swap rule.
func (r *Request) SwapMenu(on bool) views.Select {
	return Swap.Menu(r.Text(words.SwapLabel), on, Either(r.Text(words.Off), r.Text(words.On)))
}

// LookMenu offers the looks.
func (r *Request) LookMenu(chosen look.Look) views.Select {
	return Look.Menu(r.Text(words.LookLabel), chosen, r.Language.LookName)
}
