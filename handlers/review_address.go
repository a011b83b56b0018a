package handlers

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"hex/bot"
	"hex/hexgame"
	"hex/hexgame/record"
	looks "hex/internal/look"
	"hex/internal/review"
	"hex/internal/words"
	"hex/views"
)

var (
	numbersParameter  = switchParameter("numbers")
	analyseParameter  = switchParameter("analyse")
	computerParameter = parameter[hexgame.Side]{"computer", append([]hexgame.Side{hexgame.Nobody}, bothSides...), hexgame.Side.String, colourNames()}
)

// A reviewing is all that an address says of a game under review. Nothing of it is stored.
type reviewing struct {
	record   record.Record
	cursor   review.Cursor
	level    bot.Level // of the computer, when it plays on
	look     looks.Look
	numbered bool
	analysed bool
	prefs    preferences
	notices  []string
}

func (s *server) readReview(c echo.Context) *reviewing {
	q := readQuery(c.QueryString())
	r := &reviewing{
		prefs: s.preferences(c), look: lookParameter.read(q), level: difficultyParameter.read(q),
		numbered: numbersParameter.read(q), analysed: analyseParameter.read(q),
	}
	var err error
	if r.record, err = record.FromQuery(rawValues(c.QueryString())); err != nil {
		q.notices = append(q.notices, english.RecordFault(err))
	}
	r.cursor = q.cursor(r.record.Game)
	r.notices = q.notices
	return r
}

// rawValues splits a query as readQuery does, but keeps the letter case, for the sake of names.
func rawValues(raw string) url.Values {
	values := url.Values{}
	for name, value := range pairs(raw) {
		values.Add(name, value)
	}
	return values
}

func (q *query) cursor(game hexgame.Game) review.Cursor {
	cursor := review.Cursor{Game: game, Ply: game.Ply()}
	if text := q.values["ply"]; text != "" {
		ply, err := strconv.Atoi(text)
		if err == nil {
			cursor, err = cursor.GoTo(ply)
		}
		if err != nil {
			q.notices = append(q.notices, english.BadParameter("ply", []string{english.NumberRange(0, game.Ply())}, strconv.Itoa(game.Ply())))
		}
	}
	cursor.Computer = computerParameter.read(q)
	line := cursor.Line()
	for i, name := range strings.Fields(strings.ReplaceAll(q.values["try"], ",", " ")) {
		move, err := hexgame.ParseMove(name)
		if err == nil {
			line, err = line.Play(move)
		}
		if err != nil || move.IsPass() {
			q.notices = append(q.notices, english.BadTriedMove(i+1))
			break
		}
		cursor.Tried = append(cursor.Tried, move)
	}
	return cursor
}

// onBoard returns the game, or the line that is being tried in its place, which its players never played.
func (r *reviewing) onBoard() record.Record {
	if r.cursor.Away() {
		return record.Record{Game: r.cursor.Line()}
	}
	return r.record
}

// query leaves out whatever is as by default, to keep a shared link short.
func (r *reviewing) query() url.Values {
	q := record.Query(r.record)
	set := func(needed bool, name, value string) {
		if needed {
			q.Set(name, value)
		}
	}
	var tried []string
	for _, move := range r.cursor.Tried {
		tried = append(tried, move.String())
	}
	set(r.cursor.Ply != r.record.Game.Ply(), "ply", strconv.Itoa(r.cursor.Ply))
	set(len(tried) > 0, "try", strings.Join(tried, ","))
	set(r.cursor.Computer != hexgame.Nobody, computerParameter.name, r.cursor.Computer.String())
	set(r.level != difficultyParameter.values[0], difficultyParameter.name, r.level.String())
	set(r.look != lookParameter.values[0], lookParameter.name, r.look.String())
	set(r.numbered, numbersParameter.name, "on")
	set(r.analysed, analyseParameter.name, "on")
	return q
}

func (r *reviewing) address() string { return "/review?" + record.EncodeQuery(r.query()) }

// reviewLink leads to the end of a game.
func reviewLink(rec record.Record, look looks.Look) views.Link {
	r := reviewing{record: rec, cursor: review.Cursor{Ply: rec.Game.Ply()}, look: look, level: difficultyParameter.values[0]}
	return views.Link{Label: english.Text(words.Review), Address: r.address()}
}
