//go:build linux

package e2e

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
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

// A desktop is a private X session in which Orca reads Chromium.
type desktop struct {
	t    *testing.T
	home string
	env  []string
	// heard counts the utterances that earlier steps have accounted for.
	heard int
}

func newDesktop(t *testing.T, address string) *desktop {
	for _, program := range []string{"orca", "Xvfb", "xdotool", "openbox", "dbus-daemon", "dbus-send"} {
		needs.Program(t, installOrca, program)
	}
	accessibilityBus := needs.Program(t, installOrca,
		"/usr/libexec/at-spi-bus-launcher", "/usr/lib/at-spi-bus-launcher")
	browser := chromium(t)
	home, err := os.MkdirTemp("", "orca") // short, as sockets live in it
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(home) })
	d := &desktop{t: t, home: home, env: []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "XDG_RUNTIME_DIR=" + home, "LANG=C.UTF-8",
		"GSETTINGS_BACKEND=memory", "GIO_USE_VFS=local", "ACCESSIBILITY_ENABLED=1",
	}}

	display := d.firstLine("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp")
	d.env = append(d.env, "DISPLAY=:"+display)
	bus := d.firstLine("dbus-daemon", "--session", "--nofork", "--print-address")
	d.env = append(d.env, "DBUS_SESSION_BUS_ADDRESS="+bus)
	d.start(d.command("openbox"))
	d.start(d.command(accessibilityBus, "--launch-immediately", "--a11y=1", "--screen-reader=1"))
	await(t, func() bool {
		names, _ := d.command("dbus-send", "--print-reply",
			"--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames").Output()
		return strings.Contains(string(names), "org.a11y.Bus")
	}, func() string { return "the accessibility bus did not start" })

	if err := os.WriteFile(filepath.Join(home, "orca-customizations.py"), []byte(orcaSettings), 0o600); err != nil {
		t.Fatal(err)
	}
	orca := d.command("orca", "--user-prefs", home, "--debug-file", filepath.Join(home, "orca.log"))
	orca.Stdout = t.Output() // where it says so if another Orca is running
	d.start(orca)
	d.hear("Screen reader on")

	args := []string{
		"--force-renderer-accessibility", "--test-type", "--window-size=1200,850",
		"--user-data-dir=" + filepath.Join(home, "browser"), address,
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

func (d *desktop) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env, cmd.SysProcAttr = d.env, &syscall.SysProcAttr{Setpgid: true}
	return cmd
}

// start runs a program, with whatever it starts, until the test ends.
func (d *desktop) start(cmd *exec.Cmd) {
	if err := cmd.Start(); err != nil {
		d.t.Fatal(err)
	}
	d.t.Cleanup(func() {
		signal := syscall.SIGKILL
		if cmd.Args[0] == "Xvfb" {
			signal = syscall.SIGTERM // to remove its socket
		}
		syscall.Kill(-cmd.Process.Pid, signal)
		cmd.Wait()
	})
}

func (d *desktop) firstLine(program string, args ...string) string {
	cmd := d.command(program, args...)
	out, err := cmd.StdoutPipe()
	if err != nil {
		d.t.Fatal(err)
	}
	d.start(cmd)
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		d.t.Fatalf("%s: %v", program, err)
	}
	return strings.TrimSpace(line)
}

var utterance = regexp.MustCompile(`SPEECH OUTPUT: '([^']*)'`)

func (d *desktop) speech() []string {
	log, _ := os.ReadFile(filepath.Join(d.home, "orca.log")) // absent until Orca starts
	var said []string
	for _, match := range utterance.FindAllSubmatch(log, -1) {
		said = append(said, strings.TrimSpace(string(match[1])))
	}
	return said
}

// hear waits until Orca has said each phrase, in order.
func (d *desktop) hear(phrases ...string) {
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

// press sends keys, and waits to hear the phrases.
func (d *desktop) press(keys string, phrases ...string) {
	d.t.Helper()
	args := append([]string{"key", "--delay", "150"}, strings.Fields(keys)...)
	if out, err := d.command("xdotool", args...).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool: %v: %s", err, out)
	}
	d.hear(phrases...)
}

func TestOrcaSpeaksEachMoveReplyRefusalAndResultOnceAndInOrder(t *testing.T) {
	d := newDesktop(t, siteAt(startServer(t).addr)+"/?size=3&difficulty=hard")
	d.press("Tab Return", "Row B, column 2, empty", "Focus mode")
	start := d.heard

	// From the centre, either of two cells reaches each edge, so the computer cannot stop us.
	d.press("Return", "You played row B, column 2.", "The computer played")
	d.press("Return", "is already taken")
	d.press("t", "You are Sky")
	d.press("t", "You are Sky")
	free := func(cells ...string) string {
		said := strings.Join(d.speech()[start:], " ")
		return cells[slices.IndexFunc(cells, func(c string) bool {
			return !strings.Contains(said, fmt.Sprintf("played row %s, column %s.", strings.ToUpper(c[:1]), c[1:]))
		})]
	}
	near, far := []string{"b1", "c1"}, []string{"a3", "b3"}
	if free(far...) != far[0] || free(far[1], far[0]) != far[1] {
		near, far = far, near // answer the intrusion first
	}
	d.press("i", "Type a move or a question entry")
	d.press(strings.Join(strings.Split(free(near...), ""), " ")+" Return", "You played", "The computer played")
	d.press(strings.Join(strings.Split(free(far...), ""), " ")+" Return", "You win!")
	d.press("Escape", "Row B, column 2, Sky, winning chain")

	status := regexp.MustCompile(`You played|The computer played|already taken|You are Sky|You win!`)
	got := status.FindAllString(strings.Join(d.speech()[start:], "\n"), -1)
	want := []string{
		"You played", "The computer played", "already taken", "You are Sky", "You are Sky",
		"You played", "The computer played", "You played", "You win!",
	}
	if !slices.Equal(got, want) {
		t.Errorf("Orca said:\n%s", strings.Join(d.speech()[start:], "\n"))
	}
}
