package handlers

import (
	"cmp"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"hex/hexgame"
	looks "hex/internal/look"
	players "hex/internal/player"
	"hex/internal/room"
	"hex/internal/words"
	"hex/views"
)

// A visit is one browser's view of one room.
type visit struct {
	id      room.ID
	player  player
	prefs   preferences
	look    looks.Look
	notices []string
	// secret is that of a private link, if the address is one.
	secret string
	// origin starts links that are to be opened elsewhere; warning says why they would not work.
	origin, warning string

	room room.Room
	say  words.Voice
	now  time.Time
}

func (s *server) newVisit(c echo.Context, p player) *visit {
	q := readQuery(c.QueryString())
	v := &visit{
		id: room.ID(c.Param("id")), player: p, prefs: s.preferences(c), look: lookParameter.read(q),
		secret: c.QueryParam("seat"), origin: cmp.Or(s.BaseURL, c.Scheme()+"://"+c.Request().Host),
	}
	v.notices = q.notices
	// Behind a proxy the server may well listen on loopback, and be reached by a public name.
	if _, host, _ := strings.Cut(v.origin, "://"); isLoopback(host) {
		if v.warning = english.Text(words.LoopbackLink); s.LoopbackOnly {
			v.warning = english.Text(words.LoopbackOnly)
		}
	}
	return v
}

func isLoopback(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	ip, _ := netip.ParseAddr(strings.Trim(host, "[]"))
	return ip.IsLoopback() || ip.IsUnspecified() || strings.EqualFold(host, "localhost")
}

// see makes r the room that the visit shows.
func (v *visit) see(r room.Room, now time.Time) {
	v.room, v.say, v.now = r, roomVoice(v.prefs.voice(v.look), r, v.player.id), now
}

func roomVoice(say words.Voice, r room.Room, p players.ID) words.Voice {
	say.You = r.SideOf(p)
	return say.Among(r.Seats.First.Name, r.Seats.Second.Name)
}

// host returns the one seated side of a room that nobody joined, and otherwise Nobody.
func host(r room.Room) hexgame.Side {
	for _, side := range bothSides {
		if r.Seats.Of(side.Other()).Player == "" {
			return side
		}
	}
	return hexgame.Nobody
}

func roomPath(id room.ID) string { return "/rooms/" + url.PathEscape(string(id)) }

// roomAddress leaves out the default look, so that the address bar holds the plain invitation.
func roomAddress(id room.ID, look looks.Look) string {
	if look == looks.Sky {
		return roomPath(id)
	}
	return roomPath(id) + "?" + lookParameter.pair(look)
}

// subAddress returns an address under the room's, ready for more parameters.
func (v *visit) subAddress(path string) string {
	return roomPath(v.id) + path + "?" + lookParameter.pair(v.look)
}

func (s *server) showRoom(c echo.Context) error {
	p, err := s.ensurePlayer(c)
	if err != nil {
		return err
	}
	v := s.newVisit(c, p)
	r, err := s.Rooms.Get(c.Request().Context(), v.id)
	if err != nil {
		return err
	}
	v.see(r, s.Rooms.Now())
	o := s.takeFlash(c)
	switch {
	case r.State == room.Expired || r.State == room.Closed:
		o.status = http.StatusGone
	case v.secret != "" && v.say.You == hexgame.Nobody && r.SideWithSecret(v.secret) == hexgame.Nobody:
		v.notices = append(v.notices, english.Text(words.SeatLinkUsed))
	}
	return v.show(c, o)
}

func (v *visit) show(c echo.Context, o outcome) error {
	page := v.page(o)
	page.Title = o.title(c, page.Title, page.Table)
	return renderEither(c, o.status, page, views.Room, views.RoomFragments)
}

func (v *visit) page(o outcome) views.RoomPage {
	r := v.room
	page := views.RoomPage{
		Frame:  v.prefs.frame(v.tabTitle(), roomAddress(v.id, v.look)),
		Table:  v.tableView(o.since),
		Stream: v.subAddress("/events"),
		Terms:  terms(r),
		Score:  v.say.Tally([3]int{hexgame.First: r.Score.First, hexgame.Second: r.Score.Second}),
		Look:   lookMenu(v.look),
	}
	page.Notices = v.notices
	o.dress(&page.Table)
	if r.Begun() {
		page.Download = roomPath(v.id) + "/export"
	}

	seated := v.say.You != hexgame.Nobody
	switch {
	case r.State == room.Expired || r.State == room.Closed:
		page.Stream = ""
		return page
	case r.State == room.Waiting && seated:
		page.Invitation = &views.Invitation{Link: v.origin + roomPath(v.id), Warning: v.warning}
	case r.State == room.Waiting && r.SideWithSecret(v.secret) == hexgame.Nobody:
		page.Join = &views.Join{Name: v.player.name, Do: doJoin}
	}
	if seated {
		page.SeatLink = v.origin + roomPath(v.id) + "?seat=" + r.Seats.Of(v.say.You).Secret
	} else if v.secret != "" {
		// The stream redraws the forms, and must not lose the offer of the seat.
		withSecret := "&seat=" + url.QueryEscape(v.secret)
		page.Table.Form.Action, page.Stream = v.subAddress("")+withSecret, page.Stream+withSecret
	}
	return page
}
