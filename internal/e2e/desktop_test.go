//go:build linux

package e2e

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// A desktop runs programs with a home folder of their own, and none of the developer's settings.
type desktop struct {
	t    *testing.T
	home string
	env  []string
}

func newDesktop(t *testing.T) *desktop {
	home, err := os.MkdirTemp("", "home") // short, as sockets live in it
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(home) })
	return &desktop{t: t, home: home, env: []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "XDG_RUNTIME_DIR=" + home, "LANG=C.UTF-8",
		"GSETTINGS_BACKEND=memory", "GIO_USE_VFS=local",
	}}
}

// startDisplay gives later programs a private X server.
func (d *desktop) startDisplay() {
	display := d.firstLine("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp")
	d.env = append(d.env, "DISPLAY=:"+display)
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
