// Package pgtest runs a private, throwaway PostgreSQL for a test, from the
// installed binaries. It listens on a free loopback port and needs no password.
//
// Starting one takes a second or two, so let subtests share a [Server] and give
// each its own database.
package pgtest

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"hex/internal/testkit/needs"
)

const (
	user         = "hex"
	startTimeout = time.Minute
)

// A Server is one PostgreSQL cluster. NewDatabase is safe for concurrent use;
// Stop and Start are not.
type Server struct {
	bin, dir  string
	port      int
	account   account
	databases atomic.Int64

	process *os.Process // nil while stopped
	exited  chan struct{}
}

// New starts a server, which is removed when the test ends. If PostgreSQL is
// not installed, it calls [needs.Missing].
func New(t testing.TB) *Server {
	t.Helper()
	s := &Server{bin: binaries()}
	if s.bin == "" {
		needs.Missing(t, "PostgreSQL", "apt-get install postgresql")
	}
	// Not t.TempDir: the server's account could not enter its parent.
	dir, err := os.MkdirTemp("", "hex-pgtest-")
	must(t, err)
	s.dir = dir
	t.Cleanup(func() {
		s.Stop(t)
		must(t, os.RemoveAll(dir))
	})
	s.account, err = unprivileged(dir)
	must(t, err)
	s.port, err = freePort()
	must(t, err)

	initdb := s.command("initdb",
		"--pgdata=data", "--username="+user, "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
	if output, err := initdb.CombinedOutput(); err != nil {
		t.Fatalf("initdb: %v\n%s", err, output)
	}
	s.Start(t)
	return s
}

// NewDatabase creates an empty database and returns its URL.
func (s *Server) NewDatabase(t testing.TB) string {
	t.Helper()
	name := fmt.Sprintf("test%d", s.databases.Add(1))
	must(t, s.execute("CREATE DATABASE "+name))
	return s.url(name)
}

// Start starts a stopped server, with the same port and data, and returns once it answers.
func (s *Server) Start(t testing.TB) {
	t.Helper()
	if s.process != nil {
		return
	}
	log, err := os.Create(filepath.Join(s.dir, "log"))
	must(t, err)
	defer log.Close()
	// Without fsync, commits still outlive the server; only a crash of the machine loses them.
	postgres := s.command("postgres", "-D", "data", "-p", strconv.Itoa(s.port), "-c", "listen_addresses=127.0.0.1",
		"-c", "unix_socket_directories=", "-c", "fsync=off", "-c", "shared_buffers=16MB")
	postgres.Stdout, postgres.Stderr = log, log
	must(t, postgres.Start())
	exited := make(chan struct{})
	s.process, s.exited = postgres.Process, exited
	go func() {
		postgres.Wait() // the log says why it ended
		close(exited)
	}()

	for giveUp := time.Now().Add(startTimeout); s.execute("SELECT 1") != nil; {
		select {
		case <-exited:
			s.process = nil
		case <-time.After(20 * time.Millisecond):
		}
		if s.process == nil || time.Now().After(giveUp) {
			output, _ := os.ReadFile(log.Name())
			t.Fatalf("PostgreSQL did not start:\n%s", output)
		}
	}
}

// Stop shuts the server down, cutting off its clients, and returns once it has gone.
func (s *Server) Stop(t testing.TB) {
	t.Helper()
	if s.process == nil {
		return
	}
	// pg_ctl knows how to signal the server on every system.
	stop := s.command("pg_ctl", "stop", "--pgdata=data", "--mode=fast", "--no-wait")
	if output, err := stop.CombinedOutput(); err != nil {
		t.Errorf("pg_ctl stop: %v\n%s", err, output)
		s.process.Kill()
	}
	<-s.exited
	s.process = nil
}

func (s *Server) url(database string) string {
	return fmt.Sprintf("postgres://%s@127.0.0.1:%d/%s?sslmode=disable", user, s.port, database)
}

func (s *Server) execute(statement string) error {
	ctx, cancel := context.WithTimeout(context.Background(), startTimeout)
	defer cancel()
	conn, err := pgx.Connect(ctx, s.url("postgres"))
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, statement)
	return err
}

func (s *Server) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(s.bin, name), args...)
	cmd.Dir, cmd.SysProcAttr = s.dir, s.account.attributes()
	return cmd
}

// binaries returns the folder of PostgreSQL's server programs, or "".
func binaries() string {
	debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // Debian keeps them off the PATH
	slices.Reverse(debian)
	for _, name := range append([]string{"initdb"}, debian...) {
		if path, err := exec.LookPath(name); err == nil {
			return filepath.Dir(path)
		}
	}
	return ""
}

func freePort() (int, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	return listener.Addr().(*net.TCPAddr).Port, listener.Close()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("pgtest: %v", err)
	}
}
