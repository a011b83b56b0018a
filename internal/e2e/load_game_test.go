//go:build linux

package e2e

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"hex/hexgame"
)

// These clients parse no page and copy little, since they share their cores with the server.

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
