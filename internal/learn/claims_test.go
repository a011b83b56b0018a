package learn

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

// claims are what the lessons say, beyond that their lines win and their traps lose.
var claims = map[string][]claim{
	"connecting1": {onlyWins("c3"), touches("c3", "c2 b4"), touches("c4", "b4"), apart("c4", "c2"), isOver.after("c3")},
	"connecting2": {
		threatens(computer, "d2"), onlyWins("d2"), touches("d2", "c2 e1 d1"), threatens(learner, "c3 d3").after("d2"),
	},
	"connecting3": {
		threatens(learner, "b5 c5").after("c4"), isOver.after("c4 b5 c5"), isOver.after("c4 c5 b5"),
		threatens(learner, "").after("d3"), touches("c4", "b4 d4"),
	},

	"bridge1": {
		bridge("c2 b4", "b3 c3"), template("c2", "c1 d1"), template("b4", "a5 b5"),
		winsMovingSecond.from("c2 d2 b4"), isOver.after("b3 c1 d1 a5 b5"),
	},
	"bridge2": {
		template("e2", "e1 f1"), template("c6", "b7 c7"), bridge("e2 d4", "d3 e3"), bridge("d4 c6", "c5 d5"),
		onlyBridgeToBoth("e2 c6", "d4"), bridgedBy("e1 f1 d3 e3 c5 d5 b7 c7").after("d4"),
		bridge("d4 b5", "c4 c5"), bridge("d4 f3", "e3 e4"),
	},
	"bridge3": {
		bridge("b3 c4", "b4 c3"), bridge("c4 d2", "c3 d3"), onlyWins("c3"), onlyWins("d3").after("c3 b4"),
		wins("b4").after("c3 d3"), touches("c3", "b3 c4 d2"), template("d4", "c5 d5"),
	},

	"templates1": {
		template("c4", "d4 b5 c5 d5 a6 b6 c6 d6"), touches("c4", "b5"), template("b5", "a6 b6"),
		bridge("c4 d5", "d4 c5"), template("d5", "c6 d6"), isOver.after("d5 c5 d4 d6 c6"),
	},
	"templates2": {
		template("c4", "d4 b5 c5 d5 a6 b6 c6 d6"), template("c5", "b6 c6"), isOver.after("b5 a6 b6"),
		template("d4", "c4 b5 c5 d5 a6 b6 c6 d6"), // the mirror image
	},
	"templates3": {
		bridge("e3 d5", "d4 e4"), template("d5", "e5 c6 d6 e6 b7 c7 d7 e7"), areEmpty("e5 c6 d6 e6 b7 c7 d7 e7 d4 e4"),
		template("e5", "d5 c6 d6 e6 b7 c7 d7 e7"), bridge("e3 e5", ""), loses("e4 e5"),
	},

	"blocking1": {touches("d2", "c3 d3")},
	"blocking2": {onlyWins("d4 d5"), touches("d2", "c2 e2 c3 d3 e1"), loses("c2 e2 c3 d3 e1"), apart("d2", "d4 d5")},
	"blocking3": {onlyWins("e4"), touches("c5", "d4 d5"), apart("c5", "e4"), bridge("d3 e4", "d4 e3")},

	"ladders1": {
		onlyWins("b6"), onlyWins("c6").after("b6 c5"), onlyWins("d6").after("b6 c5 c6 d5"),
		isOver.after("b6 c5 c6 d5 d6 e5 e6 f5 f6"),
	},
	"ladders2": {
		winsIfLeft.after("b5"), winsIfLeft.after("b5 b6 c5"), touches("d5", "c5 e5"),
		loses("b5").from("b2 c4 b3 b4 e1 d4 a4 e3 a5 a6"), template("b2", "b1 c1"),
		bridgedBy("b1 c1").after("b5 b6 c5 c6 d5 d6 e6"),
	},
	"ladders3": {
		onlyWins("b5"), onlyWins("c5").after("b5 b6"), onlyWins("e5").after("b5 b6 c5 c6"),
		onlyWins("e4").after("b5 b6 c5 c6 e5 d5"),
		touches("d5", "c5 e5"), template("e5", "d6 e6"),
		wins("d5").after("b5 b6 c5 c6 e5 e4"),
	},

	"swap1": {onlyWins("b2 c2 d2 b3 c3 d3 b4 c4 d4 a4 a5 e1 e2"), touches("a1", "b1 a2"), apart("a1", "b2")},
	"swap2": {onlyWins("swap"), areEmpty("c2").after("swap"), lastStone("b3").after("swap")},
	"swap3": {onlyWins("b4 c3 d2"), loses("swap")},
}

func TestWhatTheLessonsClaim(t *testing.T) {
	eachStep(t, func(t *testing.T, step *Step) {
		all := claims[fmt.Sprint(step.Lesson.Name, step.Number)]
		if len(all) == 0 {
			t.Error("the step has no claims")
		}
		for i, c := range all {
			game := step.Start
			if c.setup != "" {
				game = hextest.GameWith(t, game.Rules(), c.setup)
			}
			if !c.holds(t, after(t, game, hextest.Moves(t, c.moves)...), step.Learner()) {
				t.Errorf("claim %d, on %q, is false", i+1, c.cells)
			}
		}
	})
}

func TestAFullBoardHasAChainAndAnExtraStoneNeverHurts(t *testing.T) {
	rng := seeded()
	for range 100 {
		if !hextest.RandomGame(t, rng, 5, 25).Over() {
			t.Fatal("a full board has no winner")
		}
		pos := hextest.RandomGame(t, rng, 4, 3).Position()
		side, empty := prove(t, pos, false).Winner, pos.Owned(hexgame.Nobody)
		if more := must(pos.With(side, empty[rng.IntN(len(empty))])); prove(t, more, false).Winner != side {
			t.Fatalf("%v loses by a stone more", side)
		}
	}
}

// A claim is about the start of a step, unless it has a setup of its own or further moves.
type claim struct {
	cells, setup, moves string
	holds               func(t *testing.T, game hexgame.Game, you hexgame.Side) bool
}

func (c claim) after(moves string) claim { c.moves = moves; return c }
func (c claim) from(setup string) claim  { c.setup = setup; return c }

func gameClaim(cells string, holds func(*testing.T, hexgame.Game, hexgame.Side) bool) claim {
	return claim{cells: cells, holds: holds}
}

// cellsClaim is for the claims that hold on any board of that size.
func cellsClaim(cells string, holds func(size int) bool) claim {
	return gameClaim(cells, func(_ *testing.T, game hexgame.Game, _ hexgame.Side) bool {
		return holds(game.Rules().Size)
	})
}

var (
	isOver = gameClaim("", func(_ *testing.T, game hexgame.Game, you hexgame.Side) bool {
		return game.Winner() == you
	})
	winsMovingSecond = gameClaim("", func(t *testing.T, game hexgame.Game, you hexgame.Side) bool {
		return game.Turn() != you && winner(t, game) == you
	})
	// winsIfLeft says that a push must be answered: one more stone would leave only bridges.
	winsIfLeft = gameClaim("", func(_ *testing.T, game hexgame.Game, you hexgame.Side) bool {
		return slices.ContainsFunc(game.Position().Owned(hexgame.Nobody), func(c hexgame.Cell) bool {
			_, ok := Bridged(must(game.Position().With(you, c)), you)
			return ok
		})
	})
)

func onlyWins(moves string) claim {
	return gameClaim(moves, func(t *testing.T, game hexgame.Game, _ hexgame.Side) bool {
		return sameSet(prove(t, game.Position(), true).WinningMoves, hextest.Moves(t, moves))
	})
}

func wins(moves string) claim  { return leadTo(moves, learner) }
func loses(moves string) claim { return leadTo(moves, computer) }

func learner(you hexgame.Side) hexgame.Side  { return you }
func computer(you hexgame.Side) hexgame.Side { return you.Other() }

func leadTo(moves string, who func(hexgame.Side) hexgame.Side) claim {
	return gameClaim(moves, func(t *testing.T, game hexgame.Game, you hexgame.Side) bool {
		return !slices.ContainsFunc(hextest.Moves(t, moves), func(m hexgame.Move) bool {
			return winner(t, after(t, game, m)) != who(you)
		})
	})
}

// threatens names every cell at which a side would win at once.
func threatens(who func(hexgame.Side) hexgame.Side, cells string) claim {
	return gameClaim(cells, func(_ *testing.T, game hexgame.Game, you hexgame.Side) bool {
		needs, ways := game.Position().Remaining(who(you))
		if needs != 1 {
			ways = nil
		}
		return sameSet(ways, cellsIn(cells))
	})
}

func bridgedBy(cells string) claim {
	return gameClaim(cells, func(_ *testing.T, game hexgame.Game, you hexgame.Side) bool {
		gaps, _ := Bridged(game.Position(), you)
		return sameSet(gaps, cellsIn(cells))
	})
}

func areEmpty(cells string) claim {
	return gameClaim(cells, func(_ *testing.T, game hexgame.Game, _ hexgame.Side) bool {
		return !slices.ContainsFunc(cellsIn(cells), func(c hexgame.Cell) bool {
			return game.Position().At(c) != hexgame.Nobody
		})
	})
}

func lastStone(cell string) claim {
	return gameClaim(cell, func(_ *testing.T, game hexgame.Game, you hexgame.Side) bool {
		return game.LastStone().String() == cell && game.Position().At(game.LastStone()) == you
	})
}

func touching(cell string, others string) (n int) {
	for _, c := range cellsIn(others) {
		if c.Distance(cellsIn(cell)[0]) == 1 {
			n++
		}
	}
	return n
}

func touches(cell, others string) claim {
	return cellsClaim(cell+" "+others, func(int) bool { return touching(cell, others) == len(strings.Fields(others)) })
}

func apart(cell, others string) claim {
	return cellsClaim(cell+" "+others, func(int) bool { return touching(cell, others) == 0 })
}

// between returns the two cells of a bridge, or nothing if a and b make none.
func between(a, b hexgame.Cell, size int) []hexgame.Cell {
	neighbours := slices.Collect(a.Neighbours(size))
	via := slices.DeleteFunc(neighbours, func(c hexgame.Cell) bool { return c.Distance(b) != 1 })
	if len(via) != 2 || a.Distance(b) != 2 {
		return nil
	}
	return via
}

func bridge(ends, via string) claim {
	return cellsClaim(ends+" "+via, func(size int) bool {
		return sameSet(between(cellsIn(ends)[0], cellsIn(ends)[1], size), cellsIn(via))
	})
}

func onlyBridgeToBoth(ends, cell string) claim {
	return cellsClaim(cell, func(size int) bool {
		for c := range hexgame.Cells(size) {
			both := between(c, cellsIn(ends)[0], size) != nil && between(c, cellsIn(ends)[1], size) != nil
			if both != (c.String() == cell) {
				return false
			}
		}
		return true
	})
}

// template says that a stone of First's reaches its nearer edge through the given
// cells though Second moves first and has all the rest, and that it needs every one.
func template(stone, cells string) claim {
	return gameClaim(stone+" "+cells, func(t *testing.T, game hexgame.Game, _ hexgame.Side) bool {
		top, room, size := cellsIn(stone)[0], cellsIn(cells), game.Rules().Size
		behind := func(c hexgame.Cell) bool { return (c.Number-top.Number)*(2*top.Number-size-1) < 0 }
		reaches := func(room []hexgame.Cell) bool {
			pos := must(must(hexgame.NewPosition(hexgame.Rules{Size: size})).WithTurn(hexgame.Second))
			for c := range hexgame.Cells(size) {
				// A straight tail joins the stone to the other edge.
				tail := behind(c) && c.Letter == top.Letter
				if c == top || tail {
					pos = must(pos.With(hexgame.First, c))
				} else if !slices.Contains(room, c) && pos.Winner() == hexgame.Nobody {
					pos = must(pos.With(hexgame.Second, c))
				}
			}
			return prove(t, pos, false).Winner == hexgame.First
		}
		for i := range room {
			if reaches(slices.Delete(slices.Clone(room), i, i+1)) {
				return false
			}
		}
		return reaches(room)
	})
}
