package rooms

import (
	"cmp"
	"net/netip"
	"net/url"
	"strings"

	"hex/internal/words"
	"hex/views"
)

// origin starts the links that are to be opened on another device.
func (q *roomRequest) origin() string { return cmp.Or(q.BaseURL, q.r.Origin()) }

func (q *roomRequest) invitation() *views.Invitation {
	invitation := &views.Invitation{Link: q.origin() + roomPath(q.id)}
	// Behind a proxy the server may well listen on loopback, and be reached by a public name.
	switch {
	case !isLoopback(q.origin()):
	case q.LoopbackOnly:
		invitation.Warning = q.r.Text(words.LoopbackOnly)
	default:
		invitation.Warning = q.r.Text(words.LoopbackLink)
	}
	return invitation
}

func (q *roomRequest) seatLink() string {
	return q.origin() + roomPath(q.id) + "?seat=" + q.room.SeatSecret(q.player.ID)
}

func isLoopback(origin string) bool {
	address, err := url.Parse(origin)
	if err != nil {
		return false
	}
	ip, _ := netip.ParseAddr(address.Hostname())
	return ip.IsLoopback() || ip.IsUnspecified() || strings.EqualFold(address.Hostname(), "localhost")
}
