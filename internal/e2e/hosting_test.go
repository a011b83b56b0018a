//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"hex/internal/testkit/needs"
)

func TestTheBinaryPlaysInAnEmptyRoot(t *testing.T) {
	root := t.TempDir()
	cmd := hex(t, "--addr", "127.0.0.1:0", "--data-dir", "/data")
	program, err := os.ReadFile(cmd.Path)
	if err == nil {
		err = os.WriteFile(filepath.Join(root, "hex"), program, 0o755)
	}
	if err != nil {
		t.Fatal(err)
	}
	cmd.Path, cmd.Dir, cmd.SysProcAttr = "/hex", "/", &syscall.SysProcAttr{Chroot: root}
	if os.Geteuid() != 0 { // a user namespace lets anybody change root
		cmd.SysProcAttr.Cloneflags = syscall.CLONE_NEWUSER
		cmd.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
		cmd.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
	}
	server := &server{t: t}
	t.Cleanup(server.kill)
	if err := server.launch(cmd); err != nil && os.Geteuid() != 0 {
		needs.Missing(t, fmt.Sprintf("the right to change root (%v)", err), "allow user namespaces, or run as root")
	} else if err != nil {
		t.Fatal(err)
	}

	ann := server.client()
	page := ann.Open("/?difficulty=expert").Play("f6").Says("The computer played")
	ann.Open(page.Find("link[rel=stylesheet]").AttrOr("href", "")).Answered(http.StatusOK)
	ann.Open("/learn/puzzles/1").Answered(http.StatusOK)
	ann.Open(newRoom(ann, server.client())).Play("f6").Says("You played")
	if _, err := os.Stat(filepath.Join(root, "data", "hex.db")); err != nil {
		t.Error(err)
	}
}

func TestShutdownEndsStreamsAndFinishesAMoveInFlight(t *testing.T) {
	server := startServer(t, "--log-format", "json")
	ann, bo := server.client(), server.client()
	address := newRoom(ann, bo)
	stream := bo.Open(address).Listen()
	_, form := ann.Open(address).MoveForm("f6")

	// The server asks for the body once the request is in its handler's hands.
	connection := server.dial()
	fmt.Fprintf(connection, "POST %s HTTP/1.1\r\nHost: hex.test\r\nCookie: hex_player=%s\r\n"+
		"HX-Request: true\r\nExpect: 100-continue\r\n"+
		"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n\r\n",
		address, ann.Cookies()["hex_player"], len(form.Encode()))
	io.ReadFull(connection, make([]byte, len("HTTP/1.1 100 Continue\r\n\r\n")))
	server.cmd.Process.Signal(syscall.SIGTERM)
	for range stream.Lines() { // until the server ends it
	}
	io.WriteString(connection, form.Encode())
	if answer, _ := io.ReadAll(connection); !strings.Contains(string(answer), "You played row F") {
		t.Errorf("the move was answered %.100q", answer)
	}
	if err := server.cmd.Wait(); err != nil {
		t.Errorf("the shutdown: %v", err)
	}

	var messages []string
	for line := range strings.Lines(server.log.String()) {
		var entry struct{ Msg string }
		json.Unmarshal([]byte(line), &entry)
		messages = append(messages, entry.Msg)
	}
	if got := strings.Join(messages, " "); got != "serving stopping" {
		t.Errorf("the log says %q", got)
	}
	server.start()
	bo.Open(address).Shows("#moves", "f6")
}

func TestHugeHeadersAreRefused(t *testing.T) {
	browser := startServer(t).client()
	browser.Header.Set("X-Padding", strings.Repeat("x", 70<<10))
	browser.Open("/").Answered(http.StatusRequestHeaderFieldsTooLarge)
}

func TestMetricsHaveAnAddressOfTheirOwn(t *testing.T) {
	server := startServer(t, "--metrics-addr", "127.0.0.1:0")
	ann := server.client()
	address := newRoom(ann, server.client())
	stream := ann.Open(address).Listen()
	ann.Open("/metrics").Answered(http.StatusNotFound)
	ann.Post(address, url.Values{"cell": {"f6"}}).Answered(http.StatusConflict)

	server.awaitMetric("hex_streams_open", 1)
	server.awaitMetric(`hex_requests_total{method="POST",route="/rooms/:id",status="409"}`, 1)
	server.awaitMetric("hex_searches_waiting", 0)
	stream.Close()
	server.awaitMetric("hex_streams_open", 0)
}

func (s *server) dial() net.Conn {
	connection, err := net.Dial("tcp", s.addr)
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { connection.Close() })
	return connection
}
