//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hex/internal/testkit/needs"
)

const installOrca = "apt-get install orca xvfb xdotool openbox at-spi2-core dbus-x11 chromium"

// Orca loads this at its start. With no synthesiser, its log is its only voice.
const orcaSettings = `
from orca import debug, settings
debug.debugFile.reconfigure(line_buffering=True)
settings.speechServerFactory = "none"
settings.speechFactoryModules = []
for feature in ("enableKeyEcho", "enableBraille", "enableSound", "sayAllOnLoad"):
    setattr(settings, feature, False)
`

// A listener uses a desktop on which Orca reads Chromium.
type listener struct {
	*desktop
	// heard counts the utterances that earlier steps have accounted for.
	heard int
}

func newListener(t *testing.T, address string) *listener {
	for _, program := range []string{"orca", "Xvfb", "xdotool", "openbox", "dbus-daemon", "dbus-send"} {
		needs.Program(t, installOrca, program)
	}
	accessibilityBus := needs.Program(t, installOrca,
		"/usr/libexec/at-spi-bus-launcher", "/usr/lib/at-spi-bus-launcher")
	browser := chromium(t)
	d := &listener{desktop: newDesktop(t)}
	d.env = append(d.env, "ACCESSIBILITY_ENABLED=1")
	d.startDisplay()
	bus := d.firstLine("dbus-daemon", "--session", "--nofork", "--print-address")
	d.env = append(d.env, "DBUS_SESSION_BUS_ADDRESS="+bus)
	d.start(d.command("openbox"))
	d.start(d.command(accessibilityBus, "--launch-immediately", "--a11y=1", "--screen-reader=1"))
	await(t, func() bool {
		names, _ := d.command("dbus-send", "--print-reply",
			"--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames").Output()
		return strings.Contains(string(names), "org.a11y.Bus")
	}, func() string { return "the accessibility bus did not start" })

	if err := os.WriteFile(filepath.Join(d.home, "orca-customizations.py"), []byte(orcaSettings), 0o600); err != nil {
		t.Fatal(err)
	}
	orca := d.command("orca", "--user-prefs", d.home, "--debug-file", filepath.Join(d.home, "orca.log"))
	orca.Stdout = t.Output() // where it says so if another Orca is running
	d.start(orca)
	d.hear("Screen reader on")

	args := []string{
		"--force-renderer-accessibility", "--test-type", "--window-size=1200,850",
		"--user-data-dir=" + filepath.Join(d.home, "browser"), address,
	}
	for name, value := range browserFlags {
		if value != false {
			args = append(args, fmt.Sprintf("--%s=%v", name, value))
		}
	}
	d.start(d.command(browser, args...))
	d.hear("Finished loading", "Skip to the board")
	return d
}

var utterance = regexp.MustCompile(`SPEECH OUTPUT: '([^']*)'`)

func (d *listener) speech() []string {
	log, _ := os.ReadFile(filepath.Join(d.home, "orca.log")) // absent until Orca starts
	var said []string
	for _, match := range utterance.FindAllSubmatch(log, -1) {
		said = append(said, strings.TrimSpace(string(match[1])))
	}
	return said
}

// hear waits until Orca has said each phrase, in order.
func (d *listener) hear(phrases ...string) {
	d.t.Helper()
	for _, phrase := range phrases {
		await(d.t, func() bool {
			hasPhrase := func(said string) bool { return strings.Contains(said, phrase) }
			at := slices.IndexFunc(d.speech()[d.heard:], hasPhrase)
			d.heard += at + 1
			return at >= 0
		}, func() string { return fmt.Sprintf("Orca never said %q, but %q", phrase, d.speech()[d.heard:]) })
	}
}

func (d *listener) xdotool(args ...string) {
	d.t.Helper()
	if out, err := d.command("xdotool", args...).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool: %v: %s", err, out)
	}
}

// press sends keys, and waits to hear the phrases.
func (d *listener) press(keys string, phrases ...string) {
	d.t.Helper()
	d.xdotool(append([]string{"key", "--delay", "150"}, strings.Fields(keys)...)...)
	d.hear(phrases...)
}

// typeLine types into the box, which must have the focus.
func (d *listener) typeLine(line string, phrases ...string) {
	d.t.Helper()
	d.press(strings.Join(strings.Split(line, ""), " ")+" Return", phrases...)
}

// visit goes to a page with a board by the address bar.
func (d *listener) visit(address string) {
	d.t.Helper()
	d.press("ctrl+l", "Address and search bar")
	d.xdotool("type", "--delay", "30", address+"\n")
	d.hear("Finished loading", "Skip to the board")
}

// saidOnlyOnce checks all that was said since the utterance numbered start: it has these phrases in this order,
// and none of them more often.
func (d *listener) saidOnlyOnce(start int, phrases ...string) {
	d.t.Helper()
	var patterns []string
	for _, phrase := range phrases {
		patterns = append(patterns, regexp.QuoteMeta(phrase))
	}
	said := strings.Join(d.speech()[start:], "\n")
	if got := regexp.MustCompile(strings.Join(patterns, "|")).FindAllString(said, -1); !slices.Equal(got, phrases) {
		d.t.Errorf("want %q, but Orca said:\n%s", phrases, said)
	}
}
