package web

import (
	"cmp"
	"net/netip"
	"net/url"
	"strings"

	"hex/internal/words"
)

// Origins say how other devices reach the server. The fields are as in handlers.Config.
type Origins struct {
	BaseURL, NetworkOrigin string
	LoopbackOnly           bool
}

// ForOtherDevice starts a link that is to be opened on another device. The warning says why it may not work there.
func (o Origins) ForOtherDevice(r *Request) (origin string, warning words.Message) {
	origin = cmp.Or(o.BaseURL, r.Origin())
	// Behind a proxy the server may well listen on loopback, and be reached by a public name.
	switch {
	case !isLoopback(origin):
		return origin, ""
	case o.LoopbackOnly:
		return origin, words.LoopbackOnly
	case o.NetworkOrigin == "":
		return origin, words.LoopbackLink
	}
	return o.NetworkOrigin, words.NetworkLink
}

func isLoopback(origin string) bool {
	address, err := url.Parse(origin)
	if err != nil {
		return false
	}
	ip, _ := netip.ParseAddr(address.Hostname())
	return ip.IsLoopback() || ip.IsUnspecified() || strings.EqualFold(address.Hostname(), "localhost")
}
