package record

import (
	"cmp"
	"iter"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hex/hexgame"
)

// Query returns the parameters of a review link that holds r's game and names.
func Query(r Record) url.Values {
	g := r.Game
	q := url.Values{"size": {strconv.Itoa(g.Rules().Size)}}
	set := func(name, value string) {
		if value != "" {
			q.Set(name, value)
		}
	}
	swapRule := g.Rules().Swap
	if g.HasSetup() {
		start := g.Start()
		set("stones1", join(start.Owned(hexgame.First), ","))
		set("stones2", join(start.Owned(hexgame.Second), ","))
		set("turn", start.Turn().String())
		swapRule = start.CanSwap() // the stones alone do not say whether the offer stands
	}
	set("moves", join(g.Moves(), ","))
	if swapRule && !slices.Contains(g.Moves(), hexgame.Swap()) {
		set("swap", "on")
	}
	set("first", oneLine(r.First, maxName))
	set("second", oneLine(r.Second, maxName))
	if g.Over() && g.Ending() != hexgame.ByChain {
		set("winner", g.Winner().String())
		set("ending", g.Ending().String())
	}
	return q
}

var queryOrder = []string{"size", "stones1", "stones2", "turn", "moves", "swap", "first", "second", "winner", "ending"}

// EncodeQuery is like q.Encode, but for people to read: commas stay commas, and
// the game's parameters come before any others.
func EncodeQuery(q url.Values) string {
	ofGame := func(name string) bool { return slices.Contains(queryOrder, name) }
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(q)), ofGame)
	var pairs []string
	for _, name := range slices.Concat(queryOrder, others) {
		for _, value := range q[name] {
			pairs = append(pairs, url.QueryEscape(name)+"="+url.QueryEscape(value))
		}
	}
	return strings.ReplaceAll(strings.Join(pairs, "&"), "%2C", ",")
}

// ParseQuery splits a query as people type it, and never fails. Pairs end at "&", ";" or "?", and a bad
// escape stays as typed. Names are trimmed and put in lower case. Values are only unescaped, and keep their order.
func ParseQuery(raw string) url.Values {
	// Not url.ParseQuery, which would drop all the moves for one bad escape.
	q := url.Values{}
	endsPair := func(c rune) bool { return c == '&' || c == ';' || c == '?' }
	for pair := range strings.FieldsFuncSeq(raw, endsPair) {
		name, value, _ := strings.Cut(strings.ReplaceAll(pair, "+", " "), "=")
		name = strings.ToLower(strings.TrimSpace(unescapePercent(name)))
		q.Add(name, unescapePercent(value))
	}
	return q
}

// ReadQuery reads the parameters of a review link as people type them, and
// ignores those that it does not know. The record always holds a game, even
// with an [Error]: the moves before a bad one, and 11×11 in place of a bad size.
func ReadQuery(q url.Values) (Record, error) { return readQuery(q, true) }

// FromQuery is like [ReadQuery], but refuses a starting position with [ErrSetup], and a pass with [ErrPass].
func FromQuery(q url.Values) (Record, error) { return readQuery(q, false) }

func readQuery(q url.Values, whole bool) (Record, error) {
	values := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(q)) {
		for _, value := range q[name] {
			if value = strings.TrimSpace(value); value != "" {
				values[strings.ToLower(strings.TrimSpace(name))] = value // the last wins
			}
		}
	}
	size, sizeErr := parseSize(cmp.Or(values["size"], strconv.Itoa(defaultSize)))
	t := transcript{
		size:   strconv.Itoa(cmp.Or(size, defaultSize)),
		swap:   slices.Contains([]string{"on", "true", "1", "yes"}, strings.ToLower(values["swap"])),
		header: Record{First: values["first"], Second: values["second"]},
	}
	if setup := querySetup(values); setup != "" && !whole {
		t.add(brokenStep(ErrSetup, setup))
	} else if whole {
		t.readPosition(values)
	}
	for name := range listedNames(values["moves"]) {
		t.add(parseStep(name, hexgame.Nobody))
	}
	r := t.replay(settings{whole: whole})
	if r.Err == nil {
		r.Game, r.Err = queryResult(r.Game, strings.ToLower(values["winner"]), strings.ToLower(values["ending"]))
	}
	return r.Record, cmp.Or(sizeErr, r.Err)
}

// listedNames yields the cells or moves in a parameter.
func listedNames(list string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for word := range strings.FieldsFuncSeq(list, func(c rune) bool { return c == ',' || unicode.IsSpace(c) }) {
			for name := range splitRun(word) {
				if !yield(name) {
					return
				}
			}
		}
	}
}

var queryTurns = map[string]hexgame.Side{
	"": hexgame.First, "first": hexgame.First, "1": hexgame.First, "second": hexgame.Second, "2": hexgame.Second,
}

// readPosition takes a query's starting position. One that is faulty stops the game before its first move.
func (t *transcript) readPosition(values map[string]string) {
	owners := map[hexgame.Cell]hexgame.Side{}
	for i, side := range sides {
		for name := range listedNames(values["stones"+strconv.Itoa(i+1)]) {
			switch s := parseStep(name, side); {
			case s.kind != stone:
				t.add(brokenStep(ErrSetupCell, name))
			case owners[s.cell] == side.Other():
				t.add(brokenStep(ErrSetupTwice, name))
			case owners[s.cell] == hexgame.Nobody:
				owners[s.cell], t.setup = side, append(t.setup, Stone{s.cell, side})
			}
		}
	}
	if t.turn = queryTurns[strings.ToLower(values["turn"])]; t.turn == hexgame.Nobody {
		t.add(brokenStep(ErrTurn, values["turn"]))
	}
}

// querySetup returns the first parameter that gives a starting position, or "" if there is none.
func querySetup(values map[string]string) string {
	for _, name := range []string{"stones1", "stones2"} {
		if values[name] != "" {
			return name + "=" + values[name]
		}
	}
	if strings.EqualFold(values["turn"], "second") {
		return "turn=second"
	}
	return ""
}

var queryEndings = map[string]hexgame.Ending{
	"": hexgame.ByResignation, "resign": hexgame.ByResignation, "time": hexgame.ByTime, "forfeit": hexgame.ByForfeit,
}

func queryResult(g hexgame.Game, winner, ending string) (hexgame.Game, error) {
	unstated := winner == "" && (ending == "" || ending == "none" || g.Over())
	if unstated || g.Over() && winner == g.Winner().String() {
		return g, nil
	}
	loser := map[string]hexgame.Side{"first": hexgame.Second, "second": hexgame.First}[winner]
	ended, err := g.Lose(loser, queryEndings[ending])
	if err != nil {
		return g, fault(ErrResult, 0, winner+" "+ending)
	}
	return ended, nil
}
