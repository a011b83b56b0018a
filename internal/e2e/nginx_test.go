//go:build linux

package e2e

import (
	"context"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"hex/internal/testkit/needs"
	"hex/internal/testkit/webtest"
)

const publicSite = "https://hex.example.org"

// An nginx runs the configuration in docs/hosting.md, with only its ports and paths changed.
type nginx struct {
	t         *testing.T
	dir, addr string
	trusting  *http.Transport
}

func freeAddr(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

func startNginx(t *testing.T, upstream string) *nginx {
	program := needs.Program(t, "apt-get install nginx", "nginx", "/usr/sbin/nginx")
	// nginx uses the standard library's test certificate, which is for example.com.
	donor := httptest.NewUnstartedServer(nil)
	donor.EnableHTTP2 = true
	donor.StartTLS()
	donor.Close()
	n := &nginx{t: t, dir: t.TempDir(), addr: freeAddr(t), trusting: donor.Client().Transport.(*http.Transport)}
	n.trusting.TLSClientConfig.ServerName = "example.com"
	key, keyErr := x509.MarshalPKCS8PrivateKey(donor.TLS.Certificates[0].PrivateKey)

	page, readErr := os.ReadFile("../../docs/hosting.md")
	_, site, _ := strings.Cut(string(page), "```nginx\n")
	site, _, _ = strings.Cut(site, "```")
	site = strings.NewReplacer("127.0.0.1:8080", upstream,
		"listen 80", "listen "+freeAddr(t), "listen 443", "listen "+n.addr,
		// The machine may have no IPv6, so those lines get ports on the IPv4 loopback.
		"listen [::]:80", "listen "+freeAddr(t), "listen [::]:443", "listen "+freeAddr(t),
		"/etc/letsencrypt/live/hex.example.org", n.dir, "/var/log/nginx", n.dir).Replace(site)
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		site += fmt.Sprintf("%s_temp_path %s;\n", kind, filepath.Join(n.dir, kind))
	}
	const settings = "daemon off; master_process off; user root; pid nginx.pid; events {}\n"
	write := func(name string, data []byte) error { return os.WriteFile(filepath.Join(n.dir, name), data, 0o600) }
	if err := errors.Join(keyErr, readErr,
		write("fullchain.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: donor.Certificate().Raw})),
		write("privkey.pem", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})),
		write("nginx.conf", []byte(settings+"http { access_log off;\n"+site+"}")),
	); err != nil {
		t.Fatal(err)
	}

	cmd := exec.Command(program, "-p", n.dir, "-c", "nginx.conf", "-e", "stderr")
	cmd.Stderr = t.Output()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { cmd.Process.Signal(syscall.SIGTERM); cmd.Wait() })
	await(t, func() bool {
		_, err := n.browser("127.0.0.1").Try(http.MethodGet, "/healthz", nil)
		return err == nil
	}, func() string { return "nginx did not start" })
	return n
}

// browser visits the public site from one of the loopback addresses.
func (n *nginx) browser(from string) *webtest.Client {
	transport := n.trusting.Clone()
	transport.DialContext = func(ctx context.Context, network, _ string) (net.Conn, error) {
		return (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(from)}}).DialContext(ctx, network, n.addr)
	}
	browser := webtest.NewClient(n.t, publicSite, transport)
	browser.Header.Set("Origin", publicSite)
	return browser
}

func TestBehindNginxWithTLS(t *testing.T) {
	server := startServer(t, "--base-url", publicSite, "--rate-limit", "10")
	proxy := startNginx(t, server.addr)
	ann, bo := proxy.browser("127.0.0.2"), proxy.browser("127.0.0.3")

	lobby := ann.Open("/rooms")
	if cookies := lobby.Response.Cookies(); len(cookies) != 1 || !cookies[0].Secure || lobby.Response.ProtoMajor != 2 {
		t.Errorf("%s set %v", lobby.Response.Proto, cookies)
	}
	room := lobby.Press("Create room")
	if link := room.Find("#invitation").AttrOr("value", ""); link != publicSite+room.Address() {
		t.Errorf("the invitation is %q", link)
	}
	annHears := room.Listen()
	boHears := bo.Open(room.Address()).Press("Join game").Listen()
	annHears.Until("patch", "Your move").Play("f6")
	boHears.Until("patch", "Sky played row F, column 6.")
	seatLink := strings.TrimPrefix(room.Find("#seat-link").AttrOr("value", ""), publicSite)
	proxy.browser("127.0.0.4").Open(seatLink).Answered(http.StatusOK)

	t.Log("Hex, not nginx, refuses what is too large")
	ann.Open("/?"+strings.Repeat("x", 9000)).Shows("h1", "That address is too long")
	ann.Post("/import", url.Values{"text": {"c3" + strings.Repeat(" ", 3<<20)}}).Says("Move 1 of 1")

	t.Log("one address is limited, whoever it claims to be, and the others are not")
	answer := bo.Open("/rules")
	for i := 0; i < 1000 && answer.Response.StatusCode == http.StatusOK; i++ {
		bo.Header.Set("X-Forwarded-For", fmt.Sprintf("192.0.2.%d", i%250))
		answer = bo.Post("/preferences", url.Values{"back": {"/healthz"}})
	}
	answer.Answered(http.StatusTooManyRequests)
	ann.Open("/").Play("f6").Says("The computer played")

	server.kill()
	ann.Open(seatLink).Answered(http.StatusBadGateway)
	for _, name := range []string{"hex.log", "hex-errors.log"} {
		log, err := os.ReadFile(filepath.Join(proxy.dir, name))
		if err != nil || strings.Contains(string(log), "/rooms/") {
			t.Errorf("%s: %v\n%s", name, err, log)
		}
	}
}
