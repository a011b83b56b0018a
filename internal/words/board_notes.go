package words

// VariationStone is added to the label of a stone that is not the game's own.
const VariationStone Message = "cell.variationStone"

// NotedCell adds a note, if there is one, to a cell's label.
func (l *Language) NotedCell(label, note string) string {
	if note == "" {
		return label
	}
	return l.fill("cell.noted", "label", label, "note", note)
}
