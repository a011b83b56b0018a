package record

import (
	"cmp"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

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
	set("moves", joinMoves(g, ","))
	if g.Rules().Swap && !slices.Contains(g.Moves(), hexgame.Swap()) {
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

func joinMoves(g hexgame.Game, separator string) string {
	var names []string
	for _, m := range g.Moves() {
		names = append(names, m.String())
	}
	return strings.Join(names, separator)
}

var queryOrder = []string{"size", "moves", "swap", "first", "second", "winner", "ending"}

// EncodeQuery is like q.Encode, but for people to read: commas stay commas, and
// the game's parameters come before any others.
func EncodeQuery(q url.Values) string {
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(q)), func(name string) bool { return slices.Contains(queryOrder, name) })
	var pairs []string
	for _, name := range slices.Concat(queryOrder, others) {
		for _, value := range q[name] {
			pairs = append(pairs, url.QueryEscape(name)+"="+url.QueryEscape(value))
		}
	}
	return strings.ReplaceAll(strings.Join(pairs, "&"), "%2C", ",")
}

// FromQuery reads the parameters of a review link as people type them, and
// ignores those that it does not know. The record always holds a game, even
// with an [Error]: the moves before a bad one, and 11×11 in place of a bad size.
func FromQuery(q url.Values) (Record, error) {
	values := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(q)) {
		for _, value := range q[name] {
			if value = strings.TrimSpace(value); value != "" {
				values[strings.ToLower(strings.TrimSpace(name))] = value // the last wins
			}
		}
	}
	size, sizeErr := parseSize(cmp.Or(values["size"], strconv.Itoa(defaultSize)))
	names := strings.Fields(strings.ReplaceAll(values["moves"], ",", " "))
	swap := slices.Contains([]string{"on", "true", "1", "yes"}, strings.ToLower(values["swap"])) ||
		len(names) > 1 && strings.EqualFold(names[1], "swap")

	game, err := playNames(hexgame.Rules{Size: cmp.Or(size, defaultSize), Swap: swap}, names)
	if err == nil {
		game, err = queryResult(game, strings.ToLower(values["winner"]), strings.ToLower(values["ending"]))
	}
	return Record{Game: game, First: oneLine(values["first"], maxName), Second: oneLine(values["second"], maxName)}, cmp.Or(sizeErr, err)
}

func playNames(rules hexgame.Rules, names []string) (hexgame.Game, error) {
	game, err := hexgame.New(rules)
	if err != nil {
		return game, err
	}
	for i, name := range names {
		move, err := hexgame.ParseMove(name)
		if err == nil {
			game, err = game.Play(move)
		}
		switch {
		case err != nil && strings.EqualFold(name, "pass"):
			return game, fault(ErrPass, i+1, name)
		case err != nil:
			return game, fault(errors.Unwrap(err), i+1, name)
		}
	}
	return game, nil
}

func queryResult(g hexgame.Game, winner, ending string) (hexgame.Game, error) {
	if winner == "" && (ending == "" || ending == "none" || g.Over()) || g.Over() && winner == g.Winner().String() {
		return g, nil
	}
	loser := map[string]hexgame.Side{"first": hexgame.Second, "second": hexgame.First}[winner]
	how := map[string]hexgame.Ending{"": hexgame.ByResignation, "resign": hexgame.ByResignation, "time": hexgame.ByTime, "forfeit": hexgame.ByForfeit}[ending]
	ended, err := g.Lose(loser, how)
	if err != nil {
		return g, fault(ErrResult, 0, winner+" "+ending)
	}
	return ended, nil
}
