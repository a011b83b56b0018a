package cli

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"syscall"
)

// windowsAddressInUse is WSAEADDRINUSE, which syscall.EADDRINUSE does not match.
const windowsAddressInUse = syscall.Errno(10048)

func listen(flag, addr string) (net.Listener, error) {
	if _, port, err := net.SplitHostPort(addr); err != nil || port == "" {
		return nil, fmt.Errorf("%s %q is not an address with a port, such as 127.0.0.1:8080 or :8080", flag, addr)
	}
	listener, err := net.Listen("tcp", addr)
	switch {
	case errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse):
		return nil, fmt.Errorf("%s is already in use; stop the program that has it, or choose another port with %s",
			addr, flag)
	case err != nil:
		return nil, fmt.Errorf("cannot listen on %s %s: %w", flag, addr, err)
	}
	return listener, nil
}

// announce prints addresses that a browser can open, which a wildcard is not.
func announce(out io.Writer, bound netip.AddrPort, networkOrigins []string) {
	if !bound.Addr().Unmap().IsUnspecified() {
		fmt.Fprintf(out, "Hex is ready at %s/\n", httpOrigin(bound.Addr(), bound.Port()))
		return
	}
	fmt.Fprintf(out, "Hex is ready at %s/\n", httpOrigin(netip.AddrFrom4([4]byte{127, 0, 0, 1}), bound.Port()))
	for _, origin := range networkOrigins {
		fmt.Fprintf(out, "Other devices can use %s/\n", origin)
	}
}

// httpOrigin leaves out an IPv6 zone, which browsers do not accept.
func httpOrigin(ip netip.Addr, port uint16) string {
	return "http://" + netip.AddrPortFrom(ip.Unmap().WithZone(""), port).String()
}
