//go:build linux

package e2e

import (
	"net"
	"strings"
	"testing"

	"hex/internal/testkit/needs"
	"hex/internal/testkit/webdriver"
)

func startWebKit(t *testing.T, p *proxy) *webdriver.Session {
	const install = "apt-get install webkit2gtk-driver xvfb"
	program := needs.Program(t, install, "WebKitWebDriver")
	needs.Program(t, install, "Xvfb")
	d := newDesktop(t)
	d.startDisplay()
	// Xvfb has no graphics card, and drawing without OpenGL is faster than emulating one.
	d.env = append(d.env, "WEBKIT_DISABLE_COMPOSITING_MODE=1", "GTK_THEME=Adwaita:dark")
	// Otherwise GTK starts a bus of its own, which outlives the test.
	d.env = append(d.env, "DBUS_SESSION_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1")
	addr := freeAddr(t)
	_, port, _ := strings.Cut(addr, ":")
	var log sharedText
	server := d.command(program, "--host=127.0.0.1", "--port="+port)
	server.Stderr = &log
	d.start(server)

	await(t, func() bool {
		conn, err := net.Dial("tcp", addr)
		return err == nil && conn.Close() == nil
	}, func() string { return "WebKit's driver did not start:\n" + log.String() })
	session, err := webdriver.OverHTTP(addr, webdriver.Object{
		"proxy": webdriver.Object{"proxyType": "manual", "httpProxy": p.addr, "sslProxy": p.addr},
	}, waitLimit)
	if err != nil {
		t.Fatalf("%v\n%s", err, &log)
	}
	return session
}

func TestJourneysInWebKit(t *testing.T) { runJourneysByWebDriver(t, startWebKit) }
