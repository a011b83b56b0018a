package words

import (
	"errors"
	"slices"
	"strconv"

	"hex/hexgame"
	"hex/hexgame/record"
)

var recordFaults = map[error]Message{
	record.ErrNoGame:   "recordFault.noGame",
	record.ErrLink:     "recordFault.link",
	record.ErrTooLarge: "recordFault.tooLarge",
	record.ErrTooDeep:  "recordFault.tooDeep",
	record.ErrTooMany:  "recordFault.tooMany",
	record.ErrSeveral:  "recordFault.several",
	record.ErrFormat:   "recordFault.format",

	record.ErrOtherGame:  "recordFault.otherGame",
	hexgame.ErrSize:      "recordFault.size",
	record.ErrRectangle:  "recordFault.rectangle",
	record.ErrResult:     "recordFault.result",
	record.ErrSyntax:     "recordFault.syntax",
	record.ErrCutShort:   "recordFault.cutShort",
	record.ErrSetup:      "recordFault.setup",
	record.ErrSetupCell:  "recordFault.setupCell",
	record.ErrSetupTwice: "recordFault.setupTwice",
	record.ErrTurn:       "recordFault.turn",
	record.ErrTreeSize:   "recordFault.treeSize",
	record.ErrDoubtful:   "recordFault.doubtful",
	record.ErrOrder:      "recordFault.order",
	record.ErrPass:       "recordFault.pass",
	record.ErrOutOfTurn:  "recordFault.outOfTurn",
	record.ErrNumbering:  "recordFault.numbering",
	hexgame.ErrNotation:  "recordFault.notation",
	hexgame.ErrOffBoard:  "recordFault.offBoard",
	hexgame.ErrOccupied:  "recordFault.occupied",
	hexgame.ErrNoSwap:    "recordFault.noSwap",
	hexgame.ErrGameOver:  "recordFault.gameOver",
}

// RecordFault says why a record or a review link could not be read to its end. It is empty for nil.
func (l *Language) RecordFault(err error) string {
	e, ok := errors.AsType[*record.Error](err)
	switch {
	case err == nil:
		return ""
	case !ok || recordFaults[e.Err] == "":
		return l.Text("recordFault.unknown")
	case e.Err == record.ErrOtherGame && e.Text == "":
		return l.Text("recordFault.unnamedGame")
	}
	return l.fill(recordFaults[e.Err],
		"number", strconv.Itoa(max(1, e.Move)),
		"text", isolated(e.Text),
		"sizes", l.NumberRange(hexgame.MinSize, hexgame.MaxSize),
		"megabytes", strconv.Itoa(record.MaxBytes>>20),
		"depth", strconv.Itoa(record.MaxDepth),
		"nodes", strconv.Itoa(record.MaxNodes),
		"games", strconv.Itoa(record.MaxGames))
}

var recordNotes = map[record.Note]Message{
	record.SizeGuessed:       "recordNote.sizeGuessed",
	record.SizeIgnored:       "recordNote.sizeIgnored",
	record.VariationsDropped: "recordNote.variationsDropped",
	record.TextSkipped:       "recordNote.textSkipped",
	record.SidesSwapped:      "recordNote.sidesSwapped",
	record.SwapUnclear:       "recordNote.swapUnclear",
	record.WhiteFirst:        "recordNote.whiteFirst",
	record.ResultByStart:     "recordNote.resultByStart",
	record.ResultOverruled:   "recordNote.resultOverruled",
	record.ResultUnread:      "recordNote.resultUnread",
	record.EndingGuessed:     "recordNote.endingGuessed",
	record.VariationCut:      "recordNote.variationCut",
	record.MarksDropped:      "recordNote.marksDropped",
	record.OutOfTurn:         "recordNote.outOfTurn",
	record.DigitJoined:       "recordNote.digitJoined",
	record.RestDamaged:       "recordNote.restDamaged",
}

// RecordNotes says what was assumed, changed or left out in reading a game of the given size.
func (l *Language) RecordNotes(notes []record.Note, size int) []string {
	return each(notes, func(n record.Note) string { return l.fill(recordNotes[n], "size", l.Size(size)) })
}

var (
	// recordOmissions are items of a list, and recordChanges whole sentences.
	recordOmissions = map[record.Loss]Message{
		record.LossVariations:   "recordLoss.variations",
		record.LossEarlierMoves: "recordLoss.earlierMoves",
		record.LossComments:     "recordLoss.comments",
		record.LossMarks:        "recordLoss.marks",
		record.LossClocks:       "recordLoss.clocks",
		record.LossDetails:      "recordLoss.details",
		record.LossNames:        "recordLoss.names",
		record.LossSwapRule:     "recordLoss.swapRule",
	}
	recordChanges = map[record.Loss]Message{
		record.LossSetup:   "recordLoss.setup",
		record.LossTimeout: "recordLoss.timeout",
	}
)

// RecordLosses says what a format leaves out or changes. It is empty if there are no losses.
func (l *Language) RecordLosses(losses []record.Loss) string {
	var omitted, sentences []string
	for _, loss := range losses {
		if change, isChange := recordChanges[loss]; isChange {
			sentences = append(sentences, l.Text(change))
		} else {
			omitted = append(omitted, l.Text(recordOmissions[loss]))
		}
	}
	if len(omitted) > 0 {
		sentences = slices.Insert(sentences, 0, l.fill("recordLoss.leftOut", "parts", l.allOf(omitted)))
	}
	return l.Join(sentences...)
}

// RecordPlayers names one of several games in a file, counting from 1.
func (l *Language) RecordPlayers(number int, r record.Record) string {
	n, first, second := strconv.Itoa(number), isolated(r.First), isolated(r.Second)
	switch {
	case first == "" && second == "":
		return l.fill("record.noPlayers", "number", n)
	case first == "":
		return l.fill("record.secondPlayerOnly", "number", n, "second", second)
	case second == "":
		return l.fill("record.firstPlayerOnly", "number", n, "first", first)
	}
	return l.fill("record.players", "number", n, "first", first, "second", second)
}

// RecordTitle names a game by whichever of its players, event and date are known. It may be empty.
func (l *Language) RecordTitle(r record.Record, event string) string {
	title := r.First + r.Second
	if r.First != "" && r.Second != "" {
		title = l.fill("record.pairing", "first", r.First, "second", r.Second)
	}
	for _, fact := range []string{event, r.Date} {
		if title == "" || fact == "" {
			title += fact
		} else {
			title = l.fill("record.facts", "first", title, "second", fact)
		}
	}
	return title
}

// RecordFacts gives a game's date, size, length and winner, so that games of the same players differ.
func (l *Language) RecordFacts(r record.Record) string {
	facts := l.SoFar(l.Size(r.Game.Rules().Size), r.Game.Ply())
	if r.Game.Over() {
		facts = l.fill("record.facts", "first", facts, "second", l.recordWinner(r))
	}
	if r.Date != "" {
		facts = l.fill("record.facts", "first", isolated(r.Date), "second", facts)
	}
	return facts
}

func (l *Language) recordWinner(r record.Record) string {
	winner := r.Game.Winner()
	names := [3]string{hexgame.First: r.First, hexgame.Second: r.Second}
	switch {
	case names[winner] != "":
		return l.fill("record.wonBy", "name", isolated(names[winner]))
	case winner == hexgame.First:
		return l.Text("record.wonByFirst")
	}
	return l.Text("record.wonBySecond")
}
