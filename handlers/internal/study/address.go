package study

import (
	"net/url"
	"strconv"
	"strings"

	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/study"
	"hex/internal/words"
)

var (
	numbersParameter  = web.Switch("numbers")
	turnedParameter   = web.Switch("turned")
	analyseParameter  = web.Switch("analyse")
	engineParameter   = web.Switch("engine")
	computerParameter = web.SideParameter("computer", hexgame.Side.String,
		hexgame.Nobody, hexgame.First, hexgame.Second)
	yourSideParameter = web.SideParameter(web.YourSideParameter, hexgame.Side.String,
		hexgame.Nobody, hexgame.First, hexgame.Second)
)

// read takes the tree from the address.
func (p *Page) read(r *web.Request) *reviewRequest {
	v := p.newRequest(r, readLine(r.Query, r.Language).Cursor())
	v.history = readHistory(r.Query)
	return v
}

func (p *Page) readSaved(r *web.Request, saved study.Study) *reviewRequest {
	cursor := saved.Cursor()
	cursor, _ = cursor.GoTo(readPly(r.Query, cursor.Game().Game))
	v := p.newRequest(r, cursor)
	if v.saved = &saved; !v.mayEdit() {
		v.computer = hexgame.Nobody // the link is from the owner's game, whose moves only they can add
	}
	return v
}

func (p *Page) newRequest(r *web.Request, cursor study.Cursor) *reviewRequest {
	q := r.Query
	if place := q.Get("node"); place != "" {
		var err error
		if cursor, err = cursor.Find(place); err != nil {
			q.Notice(r.Text(words.NoSuchPlace))
		}
	}
	s := state{
		cursor: cursor, look: web.Look.Read(q), tool: toolParameter.Read(q), you: yourSideParameter.Read(q),
		numbered: numbersParameter.Read(q), turned: turnedParameter.Read(q),
		room: strings.TrimSpace(q.Values.Get(web.RoomParameter)), level: table.Difficulty.Read(q),
	}
	if s.hasEngine() {
		s.computer = computerParameter.Read(q)
		s.analysed, s.engineOn = analyseParameter.Read(q), engineParameter.Read(q)
	}
	if s.computer != hexgame.Nobody {
		s.tool = playTool
	}
	return &reviewRequest{Page: p, r: r, state: s, via: table.ReplaceAddress}
}

func readPly(q *web.Query, game hexgame.Game) int {
	text := q.Get("ply")
	if ply, err := strconv.Atoi(text); err == nil && 0 <= ply && ply <= game.Ply() {
		return ply
	}
	if text != "" {
		q.NoticeRange("ply", 0, game.Ply(), game.Ply())
	}
	return game.Ply()
}

// readLine reads as much as is legal, and leaves a notice about the rest.
func readLine(q *web.Query, lang *words.Language) study.Line {
	game, err := record.ReadQuery(q.Values)
	if err != nil {
		q.Notice(lang.RecordFault(err))
	}
	line := study.Line{Record: game, Ply: readPly(q, game.Game)}
	position := game.Game.At(line.Ply).Position()
	for i, name := range strings.Fields(strings.ReplaceAll(q.Get("try"), ",", " ")) {
		move, err := hexgame.ParseMove(name)
		if err == nil {
			position, err = position.Play(move)
		}
		if err != nil || line.Ply+i >= study.MaxDepth {
			q.Notice(lang.BadTriedMove(i + 1))
			break
		}
		line.Tried = append(line.Tried, move)
	}
	return line
}

// lineQuery is the inverse of readLine.
func lineQuery(line study.Line) url.Values {
	q := record.Query(line.Record)
	if line.Ply != line.Game.Ply() {
		q.Set("ply", strconv.Itoa(line.Ply))
	}
	if len(line.Tried) > 0 {
		q.Set("try", joinMoves(line.Tried))
	}
	return q
}

func joinMoves(moves []hexgame.Move) string {
	names := make([]string, len(moves))
	for i, move := range moves {
		names[i] = move.String()
	}
	return strings.Join(names, ",")
}

// placeQuery says what is on the board: the tree unless it is saved, and the place in it.
func (s state) placeQuery() url.Values {
	step := s.cursor.Step()
	if s.saved != nil {
		if isPly(step) {
			return url.Values{"ply": {strconv.Itoa(step.Number)}}
		}
		return url.Values{"node": {step.Place}}
	}
	line, _ := s.cursor.AsLine() // or it would have been saved
	if len(line.Tried) == 0 {
		line.Ply = step.Number
	}
	q := lineQuery(line)
	if len(line.Tried) > 0 && (step.Main || len(step.Node.Children) > 0) {
		q.Set("node", step.Place)
	}
	return q
}

// isPly reports whether a step's number is enough to find it.
func isPly(step study.Step) bool {
	return step.InGame && (step.Mover != hexgame.Nobody || step.Node.Parent == nil)
}

// sharedQuery leaves out what is as by default, and what is true only of this visitor.
func (s state) sharedQuery() url.Values {
	q := s.placeQuery()
	set := func(needed bool, name, value string) {
		if needed {
			q.Set(name, value)
		}
	}
	set(s.computer != hexgame.Nobody, computerParameter.Name, s.computer.String())
	set(s.level != table.Difficulty.Default(), table.Difficulty.Name, s.level.String())
	set(s.look != web.Look.Default(), web.Look.Name, s.look.String())
	set(s.numbered, numbersParameter.Name, "on")
	set(s.turned, turnedParameter.Name, "on")
	set(s.analysed, analyseParameter.Name, "on")
	set(s.engineOn, engineParameter.Name, "on")
	set(!s.hasEngine(), web.RoomParameter, s.room)
	return q
}

func (s state) path() string {
	if s.saved != nil {
		return web.StudyPath(string(s.saved.ID))
	}
	return web.ReviewPath
}

// ownQuery is all of the address but its history.
func (s state) ownQuery() url.Values {
	q := s.sharedQuery()
	if s.tool != playTool {
		q.Set(toolParameter.Name, string(s.tool))
	}
	if s.you != hexgame.Nobody {
		q.Set(yourSideParameter.Name, s.you.String())
	}
	return q
}

func (s state) addressWith(q url.Values) string { return s.path() + "?" + record.EncodeQuery(q) }

func (s state) address() string {
	q := s.ownQuery()
	writeHistory(q, s.history)
	return s.addressWith(q)
}
