package study

import (
	"hex/bot"
	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/look"
	"hex/internal/study"
	"hex/internal/words"
)

// A reviewRequest is the study board as one request finds it. It is a table.Board.
type reviewRequest struct {
	*Page
	r *web.Request
	state

	// These are set by an action.
	editor    study.Editor
	via       table.Navigation
	suggested hexgame.Cell
	moved     bool
	leavesFor string // the address of a link whose name was typed
	// unsaved is a comment that was refused, to put back in its box.
	unsaved *string
}

// state is what the address holds, or names.
type state struct {
	cursor study.Cursor
	// saved is nil while the tree lives in the address, and history then undoes its edits.
	saved   *study.Study
	history study.History

	you      hexgame.Side // the side that the visitor had in the game, if any
	computer hexgame.Side // the side that it takes, when it plays on
	level    bot.Level
	look     look.Look
	tool     tool
	// room is the online game whose lines are being tried, if any. The engine is off then.
	room string

	numbered, turned, analysed, engineOn bool
}

func (s state) hasEngine() bool { return s.room == "" }

// game returns the main line.
func (s state) game() hexgame.Game { return s.cursor.Game().Game }

// ply returns how many of the game's moves are on the board, or -1 if the board is off that line.
func (s state) ply() int {
	if step := s.cursor.Step(); step.InGame {
		return step.Number
	}
	return -1
}

// shown returns the game on the board. It has the record's result, unless play goes on from there.
func (s state) shown() hexgame.Game {
	if s.computer != hexgame.Nobody {
		return s.cursor.Line()
	}
	return s.cursor.Shown()
}

func (s state) computerToMove() bool {
	return s.computer != hexgame.Nobody && s.cursor.Line().Turn() == s.computer
}

// mayEdit is false for the reader of another's study.
func (v *reviewRequest) mayEdit() bool {
	return v.saved == nil || v.saved.Owner == v.r.Player().ID.Key()
}

// voice calls the players by their names, unless the listener has taken over from one.
func (v *reviewRequest) voice() words.Voice {
	if v.computer == hexgame.Nobody {
		return v.namingVoice()
	}
	say := v.r.Voice(v.look)
	say.You, say.Computer, say.Turned = v.computer.Other(), v.computer, v.turned
	return say
}

func (v *reviewRequest) namingVoice() words.Voice {
	say := v.r.Voice(v.look).Among(v.cursor.Tree.First, v.cursor.Tree.Second)
	say.You, say.Turned = v.you, v.turned
	return say
}
