package rooms

import (
	"cmp"
	"net/netip"
	"net/url"
	"strings"

	"hex/hexgame"
	"hex/internal/words"
	"hex/views"
)

// origin starts the links that are to be opened on another device. The warning says why they may not work there.
func (q *roomRequest) origin() (origin string, warning words.Message) {
	origin = cmp.Or(q.BaseURL, q.r.Origin())
	// Behind a proxy the server may well listen on loopback, and be reached by a public name.
	switch {
	case !isLoopback(origin):
		return origin, ""
	case q.LoopbackOnly:
		return origin, words.LoopbackOnly
	case q.NetworkOrigin == "":
		return origin, words.LoopbackLink
	}
	return q.NetworkOrigin, words.NetworkLink
}

func (q *roomRequest) invitation() *views.Invitation {
	origin, warning := q.origin()
	return &views.Invitation{Link: origin + roomPath(q.id), Warning: q.r.Text(warning)}
}

// seatLinkNotice says why the address's seat link offers nothing here, if that is so.
func (q *roomRequest) seatLinkNotice() words.Message {
	switch side := q.room.SideWithSecret(q.secret); {
	case q.secret == "", q.offeredSeat() != hexgame.Nobody:
		return ""
	case side == hexgame.Nobody && !q.seated():
		return words.SeatLinkUsed
	case side == q.say.You.Other():
		return words.SeatLinkOfOpponent
	}
	return words.SeatIsHere
}

func (q *roomRequest) seatLink() string {
	origin, _ := q.origin()
	return origin + roomPath(q.id) + "?seat=" + q.room.SeatSecret(q.player.ID)
}

func isLoopback(origin string) bool {
	address, err := url.Parse(origin)
	if err != nil {
		return false
	}
	ip, _ := netip.ParseAddr(address.Hostname())
	return ip.IsLoopback() || ip.IsUnspecified() || strings.EqualFold(address.Hostname(), "localhost")
}
