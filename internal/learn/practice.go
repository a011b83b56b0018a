package learn

import (
	"hex/bot"
	"hex/hexgame"
)

// A Practice is the game against the computer in which to use a lesson.
type Practice struct {
	Rules hexgame.Rules
	Side  hexgame.Side // the learner's
	rank  int
}

// Level returns the opponent.
func (p Practice) Level() bot.Level { return bot.Levels()[p.rank-1] }

// practices are the games that the lessons lead to. They climb the ladder's first few levels.
var practices = map[string]Practice{
	"connecting": {hexgame.Rules{Size: 5}, hexgame.First, 1},
	"bridge":     {hexgame.Rules{Size: 7}, hexgame.First, 2},
	"templates":  {hexgame.Rules{Size: 7}, hexgame.First, 3},
	"blocking":   {hexgame.Rules{Size: 7}, hexgame.Second, 3},
	"ladders":    {hexgame.Rules{Size: 9}, hexgame.First, 4},
	"swap":       {hexgame.Rules{Size: 9, Swap: true}, hexgame.Second, 4},
}
