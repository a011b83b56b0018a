package record

import (
	"regexp"
	"strings"

	"hex/hexgame"
)

// sgfGames names the better known values of GM.
var sgfGames = map[string]string{
	"1": "Go", "2": "Othello", "3": "chess", "4": "Gomoku", "5": "Nine Men's Morris", "6": "backgammon", "7": "Xiangqi",
	"8": "Shogi", "9": "Lines of Action", "10": "Ataxx", "16": "Trax", "18": "Amazons", "21": "TwixT", "27": "Hive",
}

// littleGolemEvent finds the game in the name of a tournament, such as "go19.ch.12.1".
var littleGolemEvent = regexp.MustCompile(`^([a-z]+)\d*\.[a-z]{2}\.`)

func namesLittleGolem(text string) bool {
	return strings.Contains(strings.ToLower(withoutSpace(text)), "littlegolem")
}

// hasRawNames tells from the start of a tree whether Little Golem itself wrote it.
func hasRawNames(head string) bool {
	return !strings.Contains(head, "GM[11]") && namesLittleGolem(head)
}

func (g *sgfGame) eventNamesHex() bool { return strings.Contains(strings.ToLower(g.root["EV"]), "hex") }

func (g *sgfGame) blackBegins() bool {
	return len(g.steps) > 0 && g.steps[0].kind == stone && g.steps[0].colour == hexgame.First
}

// fromLittleGolem reports whether the first player's moves are tagged W, though PB and RE call that player Black.
func (g *sgfGame) fromLittleGolem() bool {
	named := namesLittleGolem(g.root["SO"]) || g.root["GM"] == "" && g.eventNamesHex()
	return named && !g.numbered && !g.blackBegins()
}

// otherGame reports whether this is not Hex, and what it is if that is known.
func (g *sgfGame) otherGame() (name string, other bool) {
	event := littleGolemEvent.FindStringSubmatch(strings.ToLower(g.root["EV"]))
	switch game := strings.ToLower(withoutSpace(g.root["GM"])); {
	case game != "":
		return sgfGames[game], game != "11" && game != "hex"
	case g.eventNamesHex():
		return "", false
	case event != nil:
		return strings.ToUpper(event[1][:1]) + event[1][1:], true
	case g.root["KM"] != "":
		return "Go", true // it has komi
	case namesLittleGolem(g.root["SO"]):
		return "", !g.fromLittleGolem()
	}
	return "Go", g.paired && !g.numbered // SGF's default game, and its way of naming points
}
