package handlers

import (
	"fmt"
	"iter"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"hex/bot"
	"hex/hexgame"
	looks "hex/internal/look"
	"hex/internal/solo"
)

const (
	minSize     = 3
	defaultSize = 11
)

// A query reads an address as people type it: in any letter case, with stray
// spaces, empty values and unknown parameters.
type query struct {
	values map[string]string
	// notices name the values that meant nothing.
	notices []string
}

func readQuery(raw string) *query {
	q := &query{values: map[string]string{}}
	for name, value := range pairs(raw) {
		if value = tidy(value); value != "" {
			q.values[tidy(name)] = value // the last wins, as people add to the end of an address
		}
	}
	return q
}

func pairs(raw string) iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for pair := range strings.FieldsFuncSeq(raw, func(r rune) bool { return r == '&' || r == ';' || r == '?' }) {
			if name, value, _ := strings.Cut(pair, "="); !yield(unescape(name), unescape(value)) {
				return
			}
		}
	}
}

func unescape(text string) string {
	if plain, err := url.QueryUnescape(text); err == nil {
		return plain
	}
	return text
}

func tidy(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

// A parameter is a setting with a few values.
type parameter[T comparable] struct {
	name    string
	values  []T // the default first
	format  func(T) string
	aliases map[string]T
}

func (p parameter[T]) parse(text string) (T, bool) {
	if text = tidy(text); text == "" {
		return p.values[0], true
	}
	if i := slices.IndexFunc(p.values, func(v T) bool { return p.format(v) == text }); i >= 0 {
		return p.values[i], true
	}
	value, ok := p.aliases[text]
	return value, ok
}

func (p parameter[T]) read(q *query) T {
	if value, ok := p.parse(q.values[p.name]); ok {
		return value
	}
	var allowed []string
	for _, v := range p.values {
		allowed = append(allowed, p.format(v))
	}
	q.notices = append(q.notices, english.BadParameter(p.name, allowed, allowed[0]))
	return p.values[0]
}

func (p parameter[T]) pair(value T) string { return p.name + "=" + p.format(value) }

func either(no, yes string) func(bool) string {
	return func(b bool) string {
		if b {
			return yes
		}
		return no
	}
}

func switchParameter(name string) parameter[bool] {
	return parameter[bool]{name, []bool{false, true}, either("off", "on"),
		map[string]bool{"true": true, "1": true, "yes": true, "false": false, "0": false, "no": false}}
}

var (
	opponentParameter   = parameter[bool]{"opponent", []bool{false, true}, either("computer", "human"), nil}
	difficultyParameter = parameter[bot.Level]{"difficulty", levelsDefaultFirst(), bot.Level.String, nil}
	sideParameter       = parameter[hexgame.Side]{"side", bothSides, hexgame.Side.String, colourNames()}
	swapParameter       = switchParameter("swap")
	lookParameter       = parameter[looks.Look]{"look", looks.All(), looks.Look.String, nil}

	bothSides = []hexgame.Side{hexgame.First, hexgame.Second}
)

func levelsDefaultFirst() []bot.Level {
	return append([]bot.Level{bot.Medium}, slices.DeleteFunc(bot.Levels(), func(l bot.Level) bool { return l == bot.Medium })...)
}

func colourNames() map[string]hexgame.Side {
	names := map[string]hexgame.Side{}
	for _, look := range looks.All() {
		for _, side := range bothSides {
			names[tidy(look.ColourKey(side))] = side
		}
	}
	return names
}

var sizeSpelling = strings.NewReplacer(" ", "", "×", "x")

// parseSize reads "9", "9x9" or "9×9", and nothing as the default.
func parseSize(text string) (int, bool) {
	if text = sizeSpelling.Replace(tidy(text)); text == "" {
		return defaultSize, true
	}
	across, down, twice := strings.Cut(text, "x")
	size, err := strconv.Atoi(across)
	return size, err == nil && (!twice || down == across) && minSize <= size && size <= hexgame.MaxSize
}

func (q *query) size() int {
	size, ok := parseSize(q.values["size"])
	if !ok {
		allowed := []string{english.NumberRange(minSize, hexgame.MaxSize)}
		q.notices = append(q.notices, english.BadParameter("size", allowed, strconv.Itoa(defaultSize)))
		return defaultSize
	}
	return size
}

// number reads a parameter that only our own links set, and gives 0 for anything else.
func (q *query) number(name string) int {
	n, _ := strconv.ParseUint(q.values[name], 10, 31)
	return int(n)
}

func (q *query) settings() solo.Settings {
	return solo.Settings{
		TwoPlayers: opponentParameter.read(q),
		Level:      difficultyParameter.read(q),
		Side:       sideParameter.read(q),
		Rules:      hexgame.Rules{Size: q.size(), Swap: swapParameter.read(q)},
	}
}

// gameAddress spells out every setting, so that a bookmark never depends on a default.
func gameAddress(s solo.Settings, look looks.Look) string {
	return fmt.Sprintf("/?%s&%s&%s&size=%d&%s&%s",
		opponentParameter.pair(s.TwoPlayers), difficultyParameter.pair(s.Level), sideParameter.pair(s.Side),
		s.Rules.Size, swapParameter.pair(s.Rules.Swap), lookParameter.pair(look))
}
