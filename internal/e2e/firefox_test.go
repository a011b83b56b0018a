//go:build linux

package e2e

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hex/internal/testkit/needs"
	"hex/internal/testkit/webdriver"
)

// firefoxPreferences take the proxy's port. Marionette itself turns off updates and telemetry,
// but only once it has started.
const firefoxPreferences = `
user_pref("marionette.port", 0);
user_pref("ui.systemUsesDarkTheme", 1);
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", %[1]s);
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", %[1]s);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.proxy.failover_direct", false);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.manage-offline-status", false);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
user_pref("app.update.disabledForTesting", true);
user_pref("extensions.systemAddon.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("media.gmp-manager.url.override", "data:,");
user_pref("media.gmp-manager.allowLocalSources", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("dom.security.https_first", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
`

func startFirefox(t *testing.T, p *proxy) *webdriver.Session {
	program := needs.Program(t, "apt-get install firefox-esr", "firefox-esr", "firefox")
	d := newDesktop(t)
	_, proxyPort, _ := strings.Cut(p.addr, ":")
	preferences := fmt.Appendf(nil, firefoxPreferences, proxyPort)
	if err := os.WriteFile(filepath.Join(d.home, "user.js"), preferences, 0o600); err != nil {
		t.Fatal(err)
	}
	// With this, Firefox stops rather than connect to another machine.
	d.env = append(d.env, "MOZ_DISABLE_NONLOCAL_CONNECTIONS=1", "MOZ_CRASHREPORTER_DISABLE=1")
	var log sharedText
	firefox := d.command(program, "--headless", "--marionette", "--no-remote", "--profile", d.home)
	firefox.Stderr = &log
	d.start(firefox)

	var port []byte
	await(t, func() bool {
		port, _ = os.ReadFile(filepath.Join(d.home, "MarionetteActivePort")) // absent until it listens
		return len(port) > 0
	}, func() string { return "Firefox did not start:\n" + log.String() })
	conn, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	session, err := webdriver.OverMarionette(conn, waitLimit)
	if err != nil {
		t.Fatalf("%v\n%s", err, &log)
	}
	return session
}

func TestJourneysInFirefox(t *testing.T) { runJourneysByWebDriver(t, startFirefox) }
