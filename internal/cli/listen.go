package cli

import (
	"errors"
	"fmt"
	"io"
	"net"
	"strconv"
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
		return nil, fmt.Errorf("%s is already in use; stop the program that has it, or choose another port with %s", addr, flag)
	case err != nil:
		return nil, fmt.Errorf("cannot listen on %s %s: %w", flag, addr, err)
	}
	return listener, nil
}

// announce prints addresses that a browser can open, which a wildcard is not.
func announce(out io.Writer, bound *net.TCPAddr) {
	link := func(ip net.IP) string {
		return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(bound.Port)) + "/"
	}
	if !bound.IP.IsUnspecified() {
		fmt.Fprintln(out, "Hex is ready at", link(bound.IP))
		return
	}
	fmt.Fprintln(out, "Hex is ready at", link(net.IPv4(127, 0, 0, 1)))
	addresses, _ := net.InterfaceAddrs() // a courtesy, which may fail
	for _, address := range addresses {
		if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			fmt.Fprintln(out, "Other devices can use", link(network.IP))
		}
	}
}
