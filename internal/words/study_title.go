package words

import (
	"strings"

	"hex/hexgame"
)

// titleMoves is how many moves name a study.
const titleMoves = 5

// DefaultTitle names a study that was given no title, by its first moves or else its stones.
// It is empty for an empty board.
func (l *Language) DefaultTitle(game hexgame.Game) string {
	var names []string
	for _, move := range game.Moves()[:min(game.Ply(), titleMoves)] {
		names = append(names, l.ListedMove(move))
	}
	switch moves, stones := strings.Join(names, " "), game.Position().Stones(); {
	case game.Ply() > titleMoves:
		return l.plural("study.titleOfLongLine", game.Ply(), "moves", moves)
	case game.Ply() > 0:
		return l.fill("study.titleOfLine", "moves", moves)
	case stones > 0:
		return l.plural("study.titleOfPosition", stones)
	}
	return ""
}
