package cli

import (
	"cmp"
	"net"
	"net/netip"
	"regexp"
	"slices"
)

// A localAddress is an address of this machine, with the interface that has it.
type localAddress struct {
	ip     netip.Addr
	device net.Interface
}

// localAddresses ignores errors, since the server works without knowing its addresses.
func localAddresses() []localAddress {
	var found []localAddress
	devices, _ := net.Interfaces()
	for _, device := range devices {
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if network, err := netip.ParsePrefix(address.String()); err == nil {
				found = append(found, localAddress{network.Addr(), device})
			}
		}
	}
	return found
}

// networkOrigins returns the origins by which other devices may reach a listener, the most likely first.
func networkOrigins(bound netip.AddrPort, addresses []localAddress) []string {
	switch ip := bound.Addr().Unmap(); {
	case ip.IsLoopback():
		return nil
	case !ip.IsUnspecified():
		return []string{httpOrigin(ip, bound.Port())}
	}
	usable := slices.DeleteFunc(slices.Clone(addresses), func(a localAddress) bool {
		listensThere := a.ip.Is4() || bound.Addr().Unmap().Is6()
		return !listensThere || !a.ip.IsGlobalUnicast() || a.device.Flags&net.FlagRunning == 0
	})
	slices.SortStableFunc(usable, func(a, b localAddress) int { return cmp.Compare(a.rank(), b.rank()) })
	var origins []string
	for _, a := range usable {
		// A machine often has many IPv6 addresses, which nobody wants to type.
		if a.ip.Is4() || origins == nil {
			origins = append(origins, httpOrigin(a.ip, bound.Port()))
		}
	}
	return origins
}

// virtualDevice matches the usual names of interfaces for containers, virtual machines and VPNs.
var virtualDevice = regexp.MustCompile(`(?i)^(?:docker|podman|br-|bridge\d|veth|virbr|lx[cd]br|cni|` +
	`vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale|zt)`)

// rank is lowest for the address that a device in the same room is most likely to reach.
func (a localAddress) rank() int {
	switch {
	case virtualDevice.MatchString(a.device.Name) || a.device.Flags&net.FlagPointToPoint != 0:
		return 3
	case !a.ip.Is4():
		return 2
	case !a.ip.IsPrivate():
		return 1
	}
	return 0
}
