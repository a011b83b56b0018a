package e2e

import (
	"bytes"
	"net"
	"sync"
	"testing"
)

// A relay stands between a browser and the server, and can lose what passes in silence.
type relay struct {
	addr string
	mu   sync.Mutex
	// down loses everything. A connection that has lost anything passes nothing more, and stays open.
	down bool
	// Connections are counted in opened, and the first forgotten of them pass nothing, as after a router's restart.
	opened, forgotten int
	// losePosts and loseAnswers count the next posts that are to be lost, before or after the server has them.
	losePosts, loseAnswers int
}

func startRelay(t *testing.T, server *server) *relay {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	r := &relay{addr: listener.Addr().String()}
	go func() {
		for {
			browser, err := listener.Accept()
			if err != nil {
				return
			}
			go r.serve(browser, server.addr)
		}
	}()
	return r
}

func (r *relay) set(change func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change()
}

func (r *relay) serve(browser net.Conn, addr string) {
	defer browser.Close()
	server, err := net.Dial("tcp", addr)
	if err != nil {
		return
	}
	defer server.Close()
	var number int
	r.set(func() { number, r.opened = r.opened, r.opened+1 })
	var cutUp, cutDown bool // guarded by r.mu
	go r.copy(browser, server, func([]byte) bool {
		cutDown = cutDown || r.down || number < r.forgotten
		return !cutDown
	})
	r.copy(server, browser, func(data []byte) bool {
		if bytes.HasPrefix(data, []byte("POST ")) {
			cutUp, cutDown = cutUp || r.losePosts > 0, cutDown || r.loseAnswers > 0
			r.losePosts, r.loseAnswers = r.losePosts-1, r.loseAnswers-1
		}
		cutUp = cutUp || r.down || number < r.forgotten
		return !cutUp
	})
}

func (r *relay) copy(to, from net.Conn, passes func([]byte) bool) {
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		var pass bool
		r.set(func() { pass = passes(buffer[:n]) })
		if pass {
			to.Write(buffer[:n]) // a failure shows in the other direction's read
		}
		if err != nil {
			return
		}
	}
}
