package cli

import (
	"net"
	"net/netip"
	"strings"
	"testing"
)

func TestTheLikeliestNetworkAddressComesFirst(t *testing.T) {
	on := func(name, ip string, flags net.Flags) localAddress {
		return localAddress{netip.MustParseAddr(ip), net.Interface{Name: name, Flags: flags}}
	}
	const running = net.FlagUp | net.FlagRunning
	var (
		loopback  = on("lo", "127.0.0.1", running|net.FlagLoopback)
		docker    = on("docker0", "172.17.0.1", running)
		vpn       = on("office", "10.8.0.2", running|net.FlagPointToPoint)
		unplugged = on("eth0", "192.168.7.7", net.FlagUp)
		linkLocal = on("wlan0", "fe80::1", running)
		six       = on("wlan0", "2001:db8::5", running)
		public    = on("eth1", "203.0.113.9", running)
		wifi      = on("wlan0", "192.168.1.20", running)
	)
	type all = []localAddress
	for _, c := range []struct {
		bound     string
		addresses all
		want      string
	}{
		{"[::]:81", all{loopback, docker, unplugged, linkLocal, six, wifi}, "192.168.1.20:81 172.17.0.1:81"},
		{"[::]:81", all{vpn, public, wifi}, "192.168.1.20:81 203.0.113.9:81 10.8.0.2:81"},
		{"[::]:81", all{loopback, linkLocal, six}, "[2001:db8::5]:81"},
		{"0.0.0.0:81", all{loopback, six}, ""},
		{"[::]:81", all{loopback, unplugged}, ""},
		{"127.0.0.1:81", all{wifi}, ""},
		{"[::1]:81", all{wifi}, ""},
		{"[::ffff:10.8.0.2]:81", all{wifi, vpn}, "10.8.0.2:81"},
	} {
		got := strings.Join(networkOrigins(netip.MustParseAddrPort(c.bound), c.addresses), " ")
		if strings.ReplaceAll(got, "http://", "") != c.want {
			t.Errorf("on %s: %q, want %q", c.bound, got, c.want)
		}
	}
}

func TestTheServerIsToldTheNetworkAddressThatIsPrintedFirst(t *testing.T) {
	for _, addr := range []string{"127.0.0.1:0", ":0"} {
		config, printed := serveConfig(t, "--addr", addr, "--data-dir", t.TempDir())
		_, others, _ := strings.Cut(printed, "Other devices can use ")
		if first, _, _ := strings.Cut(others, "/\n"); config.NetworkOrigin != first {
			t.Errorf("--addr %s gives the origin %q, and prints %q", addr, config.NetworkOrigin, printed)
		}
	}
}
