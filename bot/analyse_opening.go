package bot

import (
	"cmp"
	"slices"

	"hex/bot/internal/board"
	"hex/hexgame"
)

// The first stone and the answer to it are judged by the stored openings, so that every page agrees on them.

// firstStones returns the best first stones, without their lines. Under the
// swap rule a stone is worth what is left when the opponent has chosen a side.
func firstStones(empty hexgame.Position) []Candidate {
	openings := FairestOpenings(empty.Size())
	next, _ := empty.Play(hexgame.Place(openings[0].Cell))
	if !next.CanSwap() {
		slices.SortStableFunc(openings, func(a, b Opening) int {
			return cmp.Or(cmp.Compare(b.Chance, a.Chance), cmp.Compare(b.value, a.value))
		})
	}
	stones := make([]Candidate, len(openings))
	for i, o := range openings {
		stones[i] = Candidate{Move: hexgame.Place(o.Cell), Chance: o.Chance, Winner: o.Winner}
		if next.CanSwap() && o.Chance > 0.5 {
			stones[i].Chance, stones[i].Winner = 1-o.Chance, o.Winner.Other()
		}
	}
	return stones
}

// opening analyses the empty board.
func (a analyser) opening(empty hexgame.Position) Analysis {
	stones := firstStones(empty)
	stones = stones[:min(a.count, len(stones))]
	a.limit.Evaluations /= len(stones)
	a.count, a.positions = 1, 0
	for i := range stones {
		next, _ := empty.Play(stones[i].Move)
		line := a.analyse(next).Candidates[0].Line
		stones[i].Line = append([]hexgame.Move{stones[i].Move}, line[:min(len(line), lineLength-1)]...)
	}
	return Analysis{Chance: stones[0].Chance, Winner: stones[0].Winner, Candidates: stones}
}

// answerTo returns how the side to move stands against an opening if it does not swap.
// The move is set only where it is proved to win.
func answerTo(o Opening, pos hexgame.Position) Candidate {
	answer := Candidate{Chance: 1 - o.Chance}
	switch o.Winner {
	case hexgame.First:
		answer.Winner = pos.Turn().Other()
	case hexgame.Second:
		answer.Winner, answer.Move = pos.Turn(), hexgame.Place(o.reply)
		if pos.Turn() == hexgame.First {
			answer.Move = hexgame.Place(o.reply.Mirror())
		}
	}
	return answer
}

// agreeWith corrects a search of the answers to an opening by what is stored.
func (a analyser) agreeWith(o Opening, pos hexgame.Position, found Analysis) Analysis {
	answer, moves := answerTo(o, pos), found.Candidates
	switch answer.Winner {
	case pos.Turn():
		if moves[0].Winner != pos.Turn() {
			b := board.FromPosition(pos)
			answer.Line = a.line(b, board.CellOf(answer.Move.Cell(), b.Size), board.Win)
			moves = slices.DeleteFunc(moves, func(c Candidate) bool { return c.Move == answer.Move })
			moves = slices.Insert(moves, 0, answer)
		}
	case pos.Turn().Other():
		for i := range moves {
			moves[i].Chance, moves[i].Winner = 0, answer.Winner
		}
	default: // the moves keep their ratios to the best
		for i := range moves {
			moves[i].Chance = answer.Chance * (moves[i].Chance / max(found.Chance, 1e-9))
		}
	}
	return Analysis{Chance: moves[0].Chance, Winner: answer.Winner, Candidates: moves}
}
