package e2e

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"hex/internal/testkit/webtest"

	// The program is built apart, so these tell go test when its cached result is out of date.
	_ "hex/handlers"
	_ "hex/internal/cli"
	_ "hex/internal/metrics"
)

// waitLimit is long, because it only serves to turn a hang into a failure.
const waitLimit = time.Minute

var buildDir string

func TestMain(m *testing.M) {
	var err error
	if buildDir, err = os.MkdirTemp("", "hex-e2e"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(buildDir)
	m.Run()
}

var build = sync.OnceValues(func() (string, error) {
	program := filepath.Join(buildDir, "hex")
	if runtime.GOOS == "windows" {
		program += ".exe"
	}
	if _, err := os.Stat("../../main.go"); err != nil { // which the test cache notes too
		return "", err
	}
	cmd := exec.Command("go", "build", "-o", program, "hex")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, out)
	}
	return program, nil
})

func hex(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	program, err := build()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(program, args...)
	cmd.Env = []string{"SYSTEMROOT=" + os.Getenv("SYSTEMROOT")} // none of the developer's HEX_ settings
	return cmd
}

// A server is a running hex process.
type server struct {
	t       testing.TB
	cmd     *exec.Cmd
	args    []string
	dataDir string
	// addr is as in "127.0.0.1:8080".
	addr string
	log  sharedText
}

// sharedText is written by one goroutine and read by another.
type sharedText struct {
	mu   sync.Mutex
	text strings.Builder
}

func (s *sharedText) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.Write(p)
}

func (s *sharedText) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.String()
}

func startServer(t testing.TB, args ...string) *server {
	t.Helper()
	s := &server{t: t, args: args, dataDir: t.TempDir(), addr: "127.0.0.1:0"}
	t.Cleanup(func() {
		if s.kill(); t.Failed() {
			t.Log(s.log.String())
		}
	})
	s.start()
	return s
}

// start starts the server, again on the same port and data if it has run before.
func (s *server) start() {
	s.t.Helper()
	args := []string{"--addr", s.addr, "--data-dir", s.dataDir}
	if err := s.launch(hex(s.t, append(args, s.args...)...)); err != nil {
		s.t.Fatal(err)
	}
}

// launch returns once the server is ready.
func (s *server) launch(cmd *exec.Cmd) error {
	s.cmd, cmd.Stderr = cmd, &s.log
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return err
	}
	line, err := bufio.NewReader(out).ReadString('\n')
	_, link, found := strings.Cut(line, "http://")
	if !found {
		return fmt.Errorf("the server printed %q, %v\n%s", line, err, &s.log)
	}
	s.addr = strings.TrimRight(link, "/\r\n")
	return nil
}

// kill is kill -9.
func (s *server) kill() {
	if s.cmd != nil && s.cmd.Process != nil {
		s.cmd.Process.Kill()
		s.cmd.Wait()
	}
}

func (s *server) origin() string { return "http://" + s.addr }

func (s *server) client() *webtest.Client { return webtest.NewClient(s.t, s.origin(), nil) }

// await polls for a change that cannot be waited for in another way.
func await(t testing.TB, done func() bool, complaint func() string) {
	t.Helper()
	look := time.NewTicker(25 * time.Millisecond)
	defer look.Stop()
	for timeout := time.After(waitLimit); !done(); {
		select {
		case <-look.C:
		case <-timeout:
			t.Fatal(complaint())
		}
	}
}
