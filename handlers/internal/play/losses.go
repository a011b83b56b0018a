package play

// lossesInARow counts the latest games lost at this level, size and handicap, including one that has just ended.
func (g *gameRequest) lossesInARow() int {
	return g.wins.WithWinOrLoss(g.table).LossesInARow(g.table.Settings)
}
