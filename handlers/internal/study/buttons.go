package study

import (
	"hex/handlers/internal/table"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/words"
	"hex/views"
)

func (v *reviewRequest) actions() []views.Button {
	say, line, node := v.voice(), v.cursor.Line(), v.cursor.Node
	buttons := []views.Button{table.PrimaryButton(say, words.CopyStudy, command.Copy)}
	add := func(applies bool, b views.Button) {
		if applies {
			buttons = append(buttons, b)
		}
	}
	if v.mayEdit() {
		canMove := !line.Over() && !v.computerToMove()
		giveTurn := views.Button{Label: say.GiveTurn(line.Position().Turn().Other()), Do: string(command.GiveTurn)}
		buttons = []views.Button{table.ButtonIf(v.canUndo(), say, words.Undo, command.Undo)}
		add(v.hasTools() && node.Parent != nil, table.Button(say, words.DeleteMove, command.Delete))
		add(canMove && (line.CanSwap() || v.mayAdoptSwapRule()), table.Button(say, words.Swap, command.Swap))
		add(v.hasTools() && (v.tool.setsUp() || node.Move == hexgame.Move{}), giveTurn)
		add(v.hasTools(), table.ButtonIf(canMove, say, words.Pass, command.Pass))
	}
	add(v.hasEngine(), table.Button(say, words.BestMove, command.Best))
	return buttons
}

// hasTools is false in a game against the computer, where they would only be in the way.
func (v *reviewRequest) hasTools() bool { return v.mayEdit() && v.computer == hexgame.Nobody }

func (v *reviewRequest) addToolbar(page *views.ReviewPage, o *table.Outcome) {
	say := v.voice()
	button := func(label words.Message, verb command.Verb) views.Step {
		return newStep(o, say.Text(label), string(verb))
	}
	page.Steps = []views.Step{
		button(words.StepStart, command.Start), button(words.StepBack, command.Back),
		button(words.StepForward, command.Forward), button(words.StepEnd, command.End),
	}
	page.Switches = []views.Switch{
		{Step: button(words.NumberStones, command.Numbers), Icon: string(command.Numbers), On: v.numbered},
		{Step: button(words.TurnBoard, command.TurnBoard), Icon: string(command.TurnBoard), On: v.turned},
	}
	if v.hasTools() {
		for _, t := range toolParameter.Values {
			step := newStep(o, t.name(say), withArgument(chooseTool, string(t)))
			page.Tools = append(page.Tools, views.Switch{Step: step, Icon: string(t), On: t == v.tool})
		}
	}
}

func newStep(o *table.Outcome, label, value string) views.Step {
	return views.Step{Label: label, Go: value, Focus: o.TakeFocus(value)}
}

// focusable is for a button outside the table.
func focusable(o *table.Outcome, b views.Button) views.Button {
	b.Focus = o.TakeFocus(b.Do)
	return b
}
