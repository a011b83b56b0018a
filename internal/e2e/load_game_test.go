//go:build linux

package e2e

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"hex/hexgame"
)

// These clients parse no page and copy little, since they share their cores with the server.

// A follower holds a room's stream open, as a page with the script does.
type follower struct {
	shown atomic.Pointer[string]
	// reached gets each revision that the stream brings a board for.
	reached  chan int
	received atomic.Int64 // bytes
}

// follow opens a stream. With changes false it asks as the first release's script did.
func follow(server *server, room, cookie string, changes bool) (*follower, error) {
	conn, err := net.Dial("tcp", server.addr)
	if err != nil {
		return nil, err
	}
	server.t.Cleanup(func() { conn.Close() })
	query := "revision=0"
	if changes {
		query += "&shown="
	}
	_, err = fmt.Fprintf(conn, "GET %s/events?%s HTTP/1.1\r\nHost: hex\r\nCookie: %s\r\n\r\n", room, query, cookie)
	if err != nil {
		return nil, err
	}
	l := &follower{reached: make(chan int, 128)}
	go l.read(conn)
	_, err = l.await(0)
	return l, err
}

func (l *follower) read(conn net.Conn) {
	lines := bufio.NewScanner(conn)
	lines.Buffer(make([]byte, 2048), 1<<20)
	for lines.Scan() {
		l.received.Add(int64(len(lines.Bytes()) + 1))
		data, isData := bytes.CutPrefix(lines.Bytes(), []byte("data: "))
		if !isData {
			continue
		}
		shown := cmp.Or(textBetween(data, "\t", "\t"), textBetween(data, `data-shown="`, `"`))
		revision := cmp.Or(textBetween(data, "data-revision\t", "\t"), textBetween(data, `data-revision="`, `"`))
		if shown != "" {
			l.shown.Store(&shown)
		}
		if number, err := strconv.Atoi(revision); err == nil {
			l.reached <- number
		}
	}
}

func textBetween(text []byte, start, end string) string {
	_, rest, _ := bytes.Cut(text, []byte(start))
	found, _, _ := bytes.Cut(rest, []byte(end))
	return string(found)
}

// await returns the time at which the stream passes a revision.
func (l *follower) await(before int) (time.Time, error) {
	timeout := time.NewTimer(waitLimit)
	defer timeout.Stop()
	for {
		select {
		case revision := <-l.reached:
			if revision > before {
				return time.Now(), nil
			}
		case <-timeout.C:
			return time.Time{}, fmt.Errorf("a stream never got past revision %d", before)
		}
	}
}

// A loadGame is a room on a clock, whose two players both hold a stream open.
type loadGame struct {
	server    *server
	transport http.RoundTripper
	room      string
	cookies   [2]string
	streams   [2]*follower
	turn      sync.Mutex
	ply       int
}

// joinedRevision is that of a room which has just been joined.
const joinedRevision = 2

func newLoadGame(server *server, transport http.RoundTripper, fields ...string) (*loadGame, error) {
	g := &loadGame{server: server, transport: transport}
	created, err := g.send(0, http.MethodPost, "/rooms", strings.Join(append(fields, "clock=30%2B20"), "&"))
	if err != nil {
		return nil, err
	}
	g.room = created.Get("HX-Redirect")
	if _, err := g.send(1, http.MethodHead, g.room, ""); err != nil {
		return nil, err
	}
	_, err = g.send(1, http.MethodPost, g.room, "do=join")
	for i := range g.streams {
		if err == nil {
			g.streams[i], err = follow(server, g.room, g.cookies[i], true)
		}
	}
	return g, err
}

// send acts for a player as the script would, and returns the answer's header.
func (g *loadGame) send(player int, method, path, form string) (http.Header, error) {
	request, err := http.NewRequest(method, g.server.origin()+path, strings.NewReader(form))
	if err != nil {
		return nil, err
	}
	request.Header = http.Header{
		"Content-Type": {"application/x-www-form-urlencoded"}, "Hx-Request": {"true"}, "Cookie": {g.cookies[player]},
		"Accept-Encoding": {"gzip"}, // set by hand, the answer is left packed
	}
	response, err := g.transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if _, err := io.Copy(io.Discard, response.Body); err != nil || response.StatusCode != http.StatusOK {
		return nil, errors.Join(fmt.Errorf("%s %s was answered %s", method, path, response.Status), err)
	}
	for _, cookie := range response.Cookies() {
		others := slices.DeleteFunc(strings.Split(g.cookies[player], "; "), func(held string) bool {
			return held == "" || strings.HasPrefix(held, cookie.Name+"=")
		})
		g.cookies[player] = strings.Join(append(others, cookie.Name+"="+cookie.Value), "; ")
	}
	return response.Header, nil
}

// move posts the next move, and returns when the opponent's stream has brought it.
func (g *loadGame) move(cells []hexgame.Cell) (arrived time.Time, err error) {
	g.turn.Lock()
	defer g.turn.Unlock()
	mover, before := g.ply%2, joinedRevision+g.ply
	form := url.Values{
		"cell": {cells[g.ply].String()}, "revision": {strconv.Itoa(before)}, "shown": {*g.streams[mover].shown.Load()},
	}
	g.ply++
	posted := make(chan error, 1)
	go func() {
		_, err := g.send(mover, http.MethodPost, g.room, form.Encode())
		posted <- err
	}()
	arrived, err = g.streams[1-mover].await(before)
	return arrived, cmp.Or(<-posted, err)
}
