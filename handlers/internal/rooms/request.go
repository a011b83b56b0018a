package rooms

import (
	"net/url"
	"strconv"
	"time"

	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/words"
)

// A viewer is one browser at one room.
type viewer struct {
	*Page
	r      *web.Request
	id     room.ID
	player web.Player
	say    words.Voice
	// secret is that of a seat link, if the address is one.
	secret string
}

// A roomRequest is a viewer and the room as it stands. It is a table.Board.
type roomRequest struct {
	viewer
	// room is zero until setRoom is called, and now is the time of that call.
	room room.Room
	now  time.Time
	// side is the one that the viewer acts for. It is say.You, except on one screen.
	side hexgame.Side
	// absence is the viewer's wait for an opponent who has left, if any.
	absence room.Absence
}

func (p *Page) newRequest(r *web.Request, visitor web.Player) *roomRequest {
	return &roomRequest{viewer: p.newViewer(r, visitor)}
}

func (p *Page) newViewer(r *web.Request, visitor web.Player) viewer {
	id := room.ID(r.Param("id"))
	for _, other := range r.OtherPlayers(visitor) {
		// A failure is left for the request's own read to report.
		if current, _ := p.Rooms.Get(r.Context(), id); current.SideOf(other) != hexgame.Nobody {
			visitor.ID = other
		}
	}
	return viewer{
		Page: p, r: r, id: id, player: visitor,
		say: r.Voice(web.Look.Read(r.Query)), secret: r.Query.Values.Get("seat"),
	}
}

func (q *roomRequest) load() error {
	current, err := q.Rooms.Get(q.r.Context(), q.id)
	if err == nil {
		q.setRoom(current)
	}
	return err
}

func (q *roomRequest) setRoom(current room.Room) {
	q.room, q.now, q.side = current, q.Rooms.Now(), current.SideOf(q.player.ID)
	q.absence = q.Rooms.Absence(current, q.side)
	q.say = voiceIn(current, q.r.Voice(q.say.Look), q.player.ID)
	if current.OneScreen() {
		q.say.You = hexgame.Nobody // two people listen, so both are named
	}
}

// voiceIn speaks to p of the players in a room.
func voiceIn(r room.Room, say words.Voice, p player.ID) words.Voice {
	say.You, say.ExtraStones = r.SideOf(p), r.Settings.Handicap
	return say.Among(r.Seats.First.Name, r.Seats.Second.Name)
}

func (q *roomRequest) seated() bool { return q.side != hexgame.Nobody }

func (q *roomRequest) myTurn() bool { return q.seated() && q.room.Turn() == q.side }

// offeredSeat returns the side that the address's seat link would give this visitor, or Nobody.
func (q *roomRequest) offeredSeat() hexgame.Side {
	if q.seated() {
		return hexgame.Nobody
	}
	return q.room.SideWithSecret(q.secret)
}

// offerToAnswer names the opponent's offer in forms. It is empty if none awaits this visitor.
func (q *roomRequest) offerToAnswer() string {
	if q.room.AwaitsAnswer(q.say.You) {
		return strconv.FormatInt(q.room.Offer.Revision, 10)
	}
	return ""
}

func (q *roomRequest) address() string { return roomAddress(q.id, q.say.Look) }

// addressWithSecret leads to a room, and keeps the seat link by which a visitor came.
func (q *roomRequest) addressWithSecret(id room.ID) string {
	if q.seated() || q.secret == "" {
		return roomAddress(id, q.say.Look)
	}
	return roomPath(id) + "?" + web.Look.Pair(q.say.Look) + "&seat=" + url.QueryEscape(q.secret)
}

// addressOf returns an address under the room's, ready for more parameters.
func (q *roomRequest) addressOf(path string) string {
	return roomPath(q.id) + path + "?" + web.Look.Pair(q.say.Look)
}

// host returns the one seated side of a room that nobody joined, and otherwise Nobody.
func host(r room.Room) hexgame.Side {
	for _, side := range web.BothSides {
		if r.Seats.Of(side.Other()).Player == "" {
			return side
		}
	}
	return hexgame.Nobody
}

// neverBegan reports whether the room ended before anybody joined.
func neverBegan(r room.Room) bool { return r.State == room.Expired || r.State == room.Closed }

// present reports whether to show a seat's player as connected. The viewer is, whatever is on record.
func (q *roomRequest) present(side hexgame.Side) bool {
	return side == q.side || q.seated() && q.room.OneScreen() || q.room.Present(side, q.now)
}
