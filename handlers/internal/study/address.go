package study

import (
	"net/url"
	"strconv"
	"strings"

	"hex/bot"
	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/look"
	"hex/internal/review"
	"hex/internal/words"
)

var (
	numbersParameter  = web.Switch("numbers")
	analyseParameter  = web.Switch("analyse")
	computerParameter = web.SideParameter("computer", hexgame.Side.String,
		hexgame.Nobody, hexgame.First, hexgame.Second)
)

// A reviewRequest is all that an address says of a game under review. It is a table.Board.
type reviewRequest struct {
	*Page
	r *web.Request
	state

	// These are set by an action.
	via       table.Navigation
	suggested hexgame.Cell
	moved     bool
}

// state is what the address holds.
type state struct {
	record   record.Record
	cursor   review.Cursor
	level    bot.Level // of the computer, when it plays on
	look     look.Look
	numbered bool
	analysed bool
}

func (p *Page) read(r *web.Request) *reviewRequest {
	q := r.Query
	s := state{
		look: web.Look.Read(q), level: table.Difficulty.Read(q),
		numbered: numbersParameter.Read(q), analysed: analyseParameter.Read(q),
	}
	var err error
	if s.record, err = record.FromQuery(q.Values); err != nil {
		q.Notice(r.Language.RecordFault(err))
	}
	s.cursor = readCursor(r, s.record.Game)
	return &reviewRequest{Page: p, r: r, state: s, via: table.ReplaceAddress}
}

func readCursor(r *web.Request, game hexgame.Game) review.Cursor {
	cursor := review.Cursor{Game: game, Ply: game.Ply()}
	if text := r.Query.Get("ply"); text != "" {
		ply, err := strconv.Atoi(text)
		if err == nil {
			cursor, err = cursor.GoTo(ply)
		}
		if err != nil {
			r.Query.NoticeRange("ply", 0, game.Ply(), game.Ply())
		}
	}
	cursor.Computer = computerParameter.Read(r.Query)
	line := cursor.Line()
	for i, name := range strings.Fields(strings.ReplaceAll(r.Query.Get("try"), ",", " ")) {
		move, err := hexgame.ParseMove(name)
		if err == nil {
			line, err = line.Play(move)
		}
		if err != nil || move.IsPass() { // a kept line must make a record that can be read
			r.Query.Notice(r.Language.BadTriedMove(i + 1))
			break
		}
		cursor.Tried = append(cursor.Tried, move)
	}
	return cursor
}

// query leaves out whatever is as by default, to keep a shared link short.
func (s state) query() url.Values {
	q := record.Query(s.record)
	set := func(needed bool, name, value string) {
		if needed {
			q.Set(name, value)
		}
	}
	var tried []string
	for _, move := range s.cursor.Tried {
		tried = append(tried, move.String())
	}
	set(s.cursor.Ply != s.record.Game.Ply(), "ply", strconv.Itoa(s.cursor.Ply))
	set(len(tried) > 0, "try", strings.Join(tried, ","))
	set(s.cursor.Computer != hexgame.Nobody, computerParameter.Name, s.cursor.Computer.String())
	set(s.level != table.Difficulty.Default(), table.Difficulty.Name, s.level.String())
	set(s.look != web.Look.Default(), web.Look.Name, s.look.String())
	set(s.numbered, numbersParameter.Name, "on")
	set(s.analysed, analyseParameter.Name, "on")
	return q
}

func (s state) address() string { return web.ReviewPath + "?" + record.EncodeQuery(s.query()) }

// onBoard returns the game, or the line that is being tried in its place, which its players never played.
func (s state) onBoard() record.Record {
	if s.cursor.Away() {
		return record.Record{Game: s.cursor.Line()}
	}
	return s.record
}

// voice calls the players by their names, unless the listener has taken over from one.
func (v *reviewRequest) voice() words.Voice {
	if computer := v.cursor.Computer; computer != hexgame.Nobody {
		say := v.r.Voice(v.look)
		say.You, say.Computer = computer.Other(), computer
		return say
	}
	return v.namingVoice()
}

func (v *reviewRequest) namingVoice() words.Voice {
	return v.r.Voice(v.look).Among(v.record.First, v.record.Second)
}
