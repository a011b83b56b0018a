package study

import (
	"strings"

	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/study"
	"hex/internal/words"
)

// The actions that only a form asks for, each with its argument in Command.Text.
const (
	changeLook  command.Verb = "look"
	playLine    command.Verb = "line"
	chooseTool  command.Verb = "tool"
	goToNode    command.Verb = "node"
	deleteStudy command.Verb = "delete-study"
)

const commentField, titleField = "comment", "title"

// withArgument returns the value of a button whose verb needs one.
func withArgument(verb command.Verb, argument string) string { return string(verb) + ":" + argument }

func (v *reviewRequest) act() error {
	a := v.readAction()
	v.editor = study.Editor{Player: v.r.Player().ID.Key(), Revision: a.Revision}
	return table.Act(v.r, v, a, Refusals)
}

func (v *reviewRequest) readAction() table.Action {
	r := v.r
	a := table.ReadAction(r, v.voice(), command.InReview)
	for _, verb := range []command.Verb{changeLook, playLine} {
		if r.HasField(string(verb)) {
			field := table.Pressed(r, verb)
			field.Text, field.Revision = r.Field(string(verb)), a.Revision
			return field
		}
	}
	switch verb, argument, found := strings.Cut(string(a.Verb), ":"); {
	case a.Typed && a.Verb == "":
		return v.namedControl(a)
	case a.Typed:
	case found:
		a.Verb, a.Text = command.Verb(verb), argument
	case a.Verb == command.SetComment:
		a.Text = r.Field(commentField)
	case a.Verb == command.Rename:
		a.Text = r.Field(titleField)
	case a.Verb == command.Place:
		a.Command = v.tool.use(a.Cell, v.cursor.Line().Position().At(a.Cell))
		// A small board asks before a move against the computer, but a tried move is as easily undone.
		asks := v.computer != hexgame.Nobody || r.Preferences.Confirm() == "on"
		a.Unconfirmed = a.Unconfirmed && asks && a.Verb == command.Place
	}
	return a
}

func (v *reviewRequest) Scene() command.Scene {
	say := v.voice()
	scene := command.Scene{Say: say, Game: v.shown(), Help: v.r.Text(words.ReviewHelp)}
	for _, side := range web.BothSides {
		if left, known := v.cursor.TimeLeft(side); known {
			scene.Time = say.Join(scene.Time, say.TimeLeft(side, left))
		}
	}
	return scene
}

func (v *reviewRequest) Check(a table.Action) (err error) {
	switch a.Verb {
	case command.Best, command.Hint, command.Analyse, command.Engine, command.PlayOn, command.Computer, lookDeeper:
		if !v.hasEngine() {
			return errNoEngine
		}
	case command.Resign:
		return errNotInReview
	case command.Place:
		if a.Unconfirmed {
			_, err = v.afterMove(v.cursor, a.Move())
		}
	}
	return err
}

func (v *reviewRequest) Apply(a table.Action, o *table.Outcome) error {
	switch a.Verb {
	case command.Best, command.Hint:
		return v.suggest(o)
	case lookDeeper:
		return v.deepen(o)
	case followLink, explain:
		return v.useControl(a, o)
	case command.ReadComment:
		o.Answer = v.annotations()
	case command.Analyse:
		// A whole page even for the script, as that is where progress shows.
		v.analysed, v.via = true, table.Reload
		o.Focus = web.Focus{Button: string(command.Analyse)}
	case command.Engine:
		v.toggleEngine(o)
	case command.PlayOn:
		return v.playOn(a, o)
	case command.Numbers, command.TurnBoard, changeLook, chooseTool:
		return v.changeView(a, o)
	case command.Keep:
		return v.keep("", o)
	case command.Copy:
		return v.copy("", o)
	case command.Rename:
		return v.rename(a.Text, o)
	case deleteStudy:
		return v.deleteStudy(o)
	case command.Back, command.Undo:
		return v.goBack(a, o)
	case command.Start, command.Forward, command.End, command.Return, command.GoTo, goToNode,
		command.NextVariation, command.PreviousVariation:
		return v.step(a)
	default:
		return v.edit(a, o)
	}
	return nil
}

// Save has nothing to store: a study is saved as it is changed.
func (v *reviewRequest) Save() (table.Destination, error) {
	if v.leavesFor != "" {
		return table.Destination{Address: v.leavesFor, Via: table.Leave}, nil
	}
	return table.Destination{Address: v.address(), Via: v.via}, nil
}

func (v *reviewRequest) changeView(a table.Action, o *table.Outcome) error {
	toggle := func(on *bool, ifOn, ifOff words.Message) {
		if *on, o.Note = !*on, v.r.Text(ifOff); *on {
			o.Note = v.r.Text(ifOn)
		}
	}
	switch a.Verb {
	case command.Numbers:
		toggle(&v.numbered, words.NumbersShown, words.NumbersHidden)
	case command.TurnBoard:
		toggle(&v.turned, words.BoardTurned, words.BoardTurnedBack)
	case chooseTool:
		chosen, err := toolParameter.Parse(a.Text)
		if err != nil {
			return err
		}
		v.tool, o.Note = chosen, v.r.Language.ToolChosen(chosen.name(v.voice()))
	case changeLook:
		chosen, err := web.Look.Parse(a.Text)
		if err != nil {
			return err
		}
		recent := v.r.Recent()
		v.look, recent.Look = chosen, chosen
		return v.r.SaveRecent(recent)
	}
	return nil
}

func (v *reviewRequest) goBack(a table.Action, o *table.Outcome) error {
	switch {
	case v.computer != hexgame.Nobody:
		return v.takeBack(o)
	case a.Verb == command.Undo:
		return v.undo(o)
	}
	return v.step(a)
}

// step moves through the tree, which ends any game against the computer.
func (v *reviewRequest) step(a table.Action) error {
	next, err := stepFrom(v.cursor, a)
	if err == nil {
		v.cursor, v.computer = next, hexgame.Nobody
	}
	return err
}

func stepFrom(c study.Cursor, a table.Action) (study.Cursor, error) {
	switch a.Verb {
	case command.Start:
		return c.Start(), nil
	case command.Back:
		return c.Back()
	case command.Forward:
		return c.Forward()
	case command.End:
		return c.End(), nil
	case command.Return:
		return c.Return(), nil
	case command.NextVariation:
		return c.OtherVariation(1)
	case command.PreviousVariation:
		return c.OtherVariation(-1)
	case goToNode:
		return c.Find(a.Text)
	}
	return c.GoTo(a.Ply)
}
