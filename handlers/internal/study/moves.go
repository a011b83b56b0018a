package study

import (
	"strconv"

	"hex/handlers/internal/table"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/study"
	"hex/internal/words"
	"hex/views"
)

// addMoveLists lists the main line, the variation on the board, and the choices at the nearest fork.
// It lists no other variation, so that a large tree costs no more than a small one.
func (v *reviewRequest) addMoveLists(page *views.ReviewPage, o *table.Outcome, missed func(ply int) bool) {
	fork := v.cursor.Return().Node
	for _, step := range v.cursor.Start().Steps()[1:] {
		move := v.listed(step, o, step.InGame && step.Mover != hexgame.Nobody && missed(step.Number))
		move.Fork = step.Node == fork && !move.Current
		page.Moves = append(page.Moves, move)
	}
	for _, step := range v.cursor.Steps() {
		if !step.Main {
			page.Variation = append(page.Variation, v.listed(step, o, false))
		}
	}
	page.VariationHeading, page.VariationButtons = v.r.Text(words.Variation), v.variationButtons(o)
	if v.computer != hexgame.Nobody {
		page.VariationHeading = v.r.Text(words.NewMoves)
		return
	}
	heading, from := words.NextMoves, v.cursor
	if len(v.variationsAhead()) == 0 {
		if v.cursor.Step().Others == 0 {
			return
		}
		heading = words.OtherMoves
		from, _ = v.cursor.Back() // the root has no others
	}
	for _, step := range from.Branches() {
		if step.Node != v.cursor.Node {
			page.Branches = append(page.Branches, v.listed(step, o, false))
		}
	}
	page.BranchesHeading = v.r.Text(heading)
}

func (v *reviewRequest) variationButtons(o *table.Outcome) []views.Button {
	var buttons []views.Button
	add := func(applies bool, label words.Message, verb command.Verb) {
		if applies {
			buttons = append(buttons, focusable(o, table.Button(v.voice(), label, verb)))
		}
	}
	inVariation := v.cursor.InVariation()
	add(inVariation || v.computer != hexgame.Nobody, words.BackToGame, command.Return)
	add(inVariation && v.hasTools(), words.Promote, command.Promote)
	add(inVariation && v.saved == nil, words.KeepLine, command.Keep)
	return buttons
}

func (v *reviewRequest) listed(step study.Step, o *table.Outcome, missed bool) views.ReviewMove {
	say, node := v.r.Voice(v.look), step.Node
	move := views.ReviewMove{
		Mover: step.Mover, Current: node == v.cursor.Node, Missed: missed,
		Branches: step.Others > 0, Annotated: hasNotes(node),
	}
	var label string
	switch {
	case step.Mover != hexgame.Nobody:
		move.Move, move.Number = node.Move, strconv.Itoa(step.Number)
		label = say.MoveButton(step.Number, node.Move, missed)
	case len(node.Setup) > 0 || node.Turn != hexgame.Nobody:
		move.Name, label = say.Text(words.ListedSetUp), say.Text(words.ListedSetUp)
	default:
		move.Name, label = say.Text(words.ListedNote), say.Text(words.ListedNote)
	}
	if move.Branches {
		label = say.WithVariations(label)
	}
	if move.Annotated {
		label = say.WithNotes(label)
	}
	value := withArgument(goToNode, step.Place)
	if isPly(step) {
		value = move.Number
	}
	move.Step = newStep(o, label, value)
	return move
}
