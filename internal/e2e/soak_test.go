//go:build linux

package e2e

import (
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"hex/internal/testkit/webtest"
)

// A visitor does one thing from beginning to end, in new browsers.
type visitor struct {
	server    *server
	transport *http.Transport
	rng       *rand.Rand
}

func (v visitor) browser() *webtest.Client {
	browser := webtest.NewClient(v.server.t, v.server.origin(), v.transport)
	browser.Header.Set("X-Forwarded-For", fmt.Sprintf("10.0.%d.%d", v.rng.IntN(256), v.rng.IntN(256)))
	return browser
}

func (v visitor) pick(options ...string) string { return options[v.rng.IntN(len(options))] }

func (v visitor) playsTheComputer() {
	size := 5 + v.rng.IntN(9)
	level := v.pick("easy", "medium", "hard", "expert", "easy", "medium", "hard", "expert", "master")
	page := v.browser().Open(fmt.Sprintf("/?size=%d&difficulty=%s", size, level))
	for _, cell := range shuffledCells(size, v.rng)[:3] {
		page = page.Play(cell.String()).Type(v.pick("describe", "last", "undo", "row 2"))
	}
}

// playsOnline drops its streams in mid-game, and leaves some games unfinished.
func (v visitor) playsOnline() {
	players := []*webtest.Client{v.browser(), v.browser()}
	lobby := players[0].Open("/rooms")
	defer lobby.Listen().Close()
	address := lobby.Press("Create room", "size", "5", "listed", "on", "clock", v.pick("none", "1+0")).Address()
	stream := players[1].Open(address).Press("Join game").Listen()
	for i, cell := range shuffledCells(5, v.rng)[:4+v.rng.IntN(20)] {
		page := players[i%2].AsScript().Open(address).Play(cell.String())
		if i%3 == 0 {
			stream.Close()
			stream = players[1].Listen(address + "/events?revision=" + page.Find("#board").AttrOr("data-revision", ""))
		}
	}
	stream.Close()
}

func (v visitor) studies() {
	browser := v.browser()
	browser.Post("/import", url.Values{"text": {"(;GM[11]SZ[7];B[c2];W[swap-pieces];B[d4])"}}).Type("back")
	page := browser.Open(fmt.Sprint("/learn/puzzles/", 1+v.rng.IntN(40)))
	page.Play(page.FirstEmpty())
	browser.Open(randomReview(5, 8, v.rng))
}

func (v visitor) sendsBadInput() {
	junk := func() string {
		return v.pick("", "\x00\xff", "-1", "99999999999999999999", "z99", "<script>",
			"a1,a1,swap", "(;SZ[", "%zz", strings.Repeat("é", 5000))
	}
	browser := v.browser()
	for range 10 {
		name := v.pick("hex_player", "hex_game_11-medium-first", "hex_flash", "hex_learn")
		browser.SetCookie(name, v.pick("x", "MTc5|", "===="))
		form := url.Values{}
		for name := range strings.FieldsSeq("cell do text revision game size moves ply clock name go try to seat") {
			if v.rng.IntN(4) == 0 {
				form.Set(name, junk())
			}
		}
		path := v.pick("/", "/rooms", "/rooms/x", "/review", "/import", "/export",
			"/learn/bridge/1", "/learn/x/y", "/preferences")
		// The server may hang up on a request that it has refused before the end.
		browser.Try(http.MethodGet, path+"?"+form.Encode(), nil)
		browser.Try(v.pick(http.MethodPost, http.MethodPost, http.MethodPut), path, form)
	}
}

// stalls leaves a request unfinished, for the server to give up on.
func (v visitor) stalls() {
	connection, err := net.Dial("tcp", v.server.addr)
	if err != nil {
		v.server.t.Error(err)
		return
	}
	defer connection.Close()
	connection.SetDeadline(time.Now().Add(waitLimit))
	request := v.pick("GET / HTTP/1.1\r\nHost: hex.test\r\n", "nonsense\r\n\r\n",
		"POST / HTTP/1.1\r\nHost: hex.test\r\n"+
			"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 99\r\n\r\ncell=")
	io.WriteString(connection, request)
	answer, err := io.ReadAll(connection)
	if err != nil || strings.HasPrefix(request, "POST") && !strings.HasPrefix(string(answer), "HTTP/1.1 408") {
		v.server.t.Errorf("%q was answered %.30q, %v", request, answer, err)
	}
}

// BenchmarkSoak lets ten visitors in each second, one an iteration, and
// reports the server's state as it goes, and again once they have all left.
func BenchmarkSoak(b *testing.B) {
	server := startServer(b, "--metrics-addr", "127.0.0.1:0")
	transport := &http.Transport{MaxIdleConnsPerHost: 20}
	visits := []func(visitor){
		visitor.playsTheComputer, visitor.playsOnline, visitor.sendsBadInput, visitor.playsOnline, visitor.studies,
		visitor.playsTheComputer, visitor.playsOnline, visitor.sendsBadInput, visitor.playsOnline, visitor.stalls,
	}
	atRest := server.metric("go_goroutines")
	var visiting sync.WaitGroup
	var history []string
	for n, pace := 0, time.Tick(100*time.Millisecond); b.Loop(); n++ {
		<-pace
		visiting.Go(func() { visits[n%len(visits)](visitor{server, transport, rand.New(rand.NewPCG(uint64(n), 0))}) })
		if n%600 == 599 {
			usage := fmt.Sprintf("%.0f MB/%.0f", server.megabytes("VmRSS"), server.metric("go_goroutines"))
			history = append(history, usage)
		}
	}
	visiting.Wait()
	transport.CloseIdleConnections()
	server.awaitMetric("hex_streams_open", 0)
	const slack = 3 // for the connections of the metrics and the database
	settled := func() bool { return server.metric("go_goroutines") <= atRest+slack }
	await(b, settled, func() string { return "goroutines were left behind" })

	var requests float64
	for series, count := range server.metrics() {
		if strings.HasPrefix(series, "hex_requests_total") {
			if requests += count; strings.Contains(series, `status="500"`) {
				b.Error(series, count)
			}
		}
	}
	b.Log("memory/goroutines each minute: ", strings.Join(history, ", "))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(requests, "requests")
	b.ReportMetric(atRest, "goroutines-before")
	b.ReportMetric(server.metric("go_goroutines"), "goroutines-after")
	b.ReportMetric(server.megabytes("VmHWM"), "peak-MB")
}
