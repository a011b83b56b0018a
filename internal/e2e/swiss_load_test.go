//go:build linux

package e2e

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"hex/internal/testkit/pgtest"
	"hex/internal/testkit/webtest"
)

// A swissField is a Swiss tournament whose players are split between two servers. Each follows the
// tournament's page and then the room's, as the script does, and moves as soon as the opponent's move arrives.
type swissField struct {
	t         testing.TB
	servers   [2]*server
	address   string
	organiser *webtest.Client
	players   []*webtest.Client
	// waiting holds each player's open tournament page, as a channel that yields the address of their next board.
	waiting []<-chan string
	wins    []int

	mu      sync.Mutex
	posted  map[string]time.Time // the latest move in each room
	toBoard []time.Duration      // from the organiser's press until a player's page is sent to its board
	moves   []time.Duration      // from a post until the opponent's stream has the move
}

func newSwissField(t testing.TB, players, rounds int) *swissField {
	args := []string{"--database-url", pgtest.New(t).NewDatabase(t), "--secret", sharedSecret, "--rate-limit", "0"}
	f := &swissField{
		t: t, servers: [2]*server{startServer(t, args...), startServer(t, args...)},
		waiting: make([]<-chan string, players), wins: make([]int, players), posted: map[string]time.Time{},
	}
	transport := &http.Transport{MaxIdleConnsPerHost: players}
	f.organiser = webtest.NewClient(t, f.servers[0].origin(), transport)
	f.address = f.organiser.Open("/tournaments").
		Press("Create tournament", "format", "swiss", "rounds", strconv.Itoa(rounds), "size", "11", "clock", "none").Address()
	for i := range players {
		f.players = append(f.players, webtest.NewClient(t, f.servers[i%2].origin(), transport))
	}
	f.everybody(func(i int) {
		page := f.players[i].Open(f.address).Press("Join tournament", "name", fmt.Sprint("Player ", i))
		f.waiting[i] = nextBoard(page.Answered(http.StatusOK))
	})
	nextBoard(f.organiser.Open(f.address)) // the organiser's page and the projector only listen
	nextBoard(f.organiser.Open(f.address + "/projector"))
	return f
}

func (f *swissField) everybody(act func(player int)) {
	var all sync.WaitGroup
	for i := range f.players {
		all.Go(func() { act(i) })
	}
	if all.Wait(); f.t.Failed() {
		f.t.FailNow()
	}
}

func nextBoard(page *webtest.Page) <-chan string {
	stream, board := page.Listen(), make(chan string, 1)
	go func() {
		defer stream.Close()
		told := false
		for line := range stream.Lines() {
			if told {
				board <- strings.TrimPrefix(string(line), "data: ")
				return
			}
			told = string(line) == "event: go"
		}
	}()
	return board
}

func (f *swissField) playRound(number int) {
	button := "Next round"
	if number == 1 {
		button = "Start"
	}
	desk := f.organiser.Open(f.address)
	pressed := time.Now()
	var pressing sync.WaitGroup
	defer pressing.Wait()
	pressing.Go(func() { desk.Press(button).Answered(http.StatusOK) })
	f.everybody(func(i int) {
		select {
		case room := <-f.waiting[i]:
			f.note(&f.toBoard, pressed)
			if f.playGame(f.players[i], room) {
				f.wins[i]++
			}
			f.waiting[i] = nextBoard(f.players[i].Open(f.address))
		case <-time.After(waitLimit):
			f.t.Errorf("player %d was not sent to a board in round %d", i, number)
		}
	})
}

func (f *swissField) note(delays *[]time.Duration, since time.Time) {
	f.mu.Lock()
	defer f.mu.Unlock()
	*delays = append(*delays, time.Since(since))
}

// playGame plays two straight lines side by side, and the room's id decides whose line joins its edges.
// With no clock to give time back to, a room's revision is one more than its ply.
func (f *swissField) playGame(player *webtest.Client, room string) (won bool) {
	winner := int(crc32.ChecksumIEEE([]byte(room)) % 2)
	plies := 21 + winner
	page := player.Open(room)
	side := 1
	if page.Moves() == "" && strings.Contains(page.Status(), "Your move") {
		side = 0
	}
	stream, shown, seen := page.ListenForChanges(), page.Shown(), len(strings.Fields(page.Moves()))
	defer stream.Close()
	defer time.AfterFunc(waitLimit, func() { stream.Close() }).Stop()
	for ply := range plies {
		if ply%2 == side {
			cell := []string{fmt.Sprintf("%c%d", 'a'+side, ply/2+1), fmt.Sprintf("%c%d", 'a'+ply/2, side+1)}[winner]
			f.post(player, room, url.Values{"cell": {cell}, "revision": {strconv.Itoa(ply + 1)}, "shown": {shown}})
			continue
		}
		for seen <= ply {
			_, data, err := stream.Next()
			if err != nil {
				f.t.Fatalf("move %d never came in %s: %v", ply+1, room, err)
			}
			event := []byte(data)
			shown = cmp.Or(textBetween(event, "\t", "\t"), textBetween(event, `data-shown="`, `"`), shown)
			revision, _ := strconv.Atoi(cmp.Or(textBetween(event, "data-revision\t", "\t"), textBetween(event, `data-revision="`, `"`)))
			seen = max(seen, revision-1)
		}
		if ply > 0 { // the first move may come before the page is open
			f.mu.Lock()
			posted := f.posted[room]
			f.mu.Unlock()
			f.note(&f.moves, posted)
		}
	}
	return side == winner
}

func (f *swissField) post(player *webtest.Client, room string, form url.Values) {
	f.mu.Lock()
	f.posted[room] = time.Now()
	f.mu.Unlock()
	response, err := player.AsScript().Do(http.MethodPost, room, form)
	if err != nil {
		f.t.Fatal(err)
	}
	defer response.Body.Close()
	if _, err := io.Copy(io.Discard, response.Body); err != nil || response.StatusCode != http.StatusOK {
		f.t.Fatalf("%v in %s was answered %s, %v", form, room, response.Status, err)
	}
}

// checkStandings fails unless both servers give each player a point for each game that they won.
func (f *swissField) checkStandings() {
	want := map[string]string{}
	for i, wins := range f.wins {
		want[fmt.Sprint("Player ", i)] = strconv.Itoa(wins)
	}
	for _, server := range f.servers {
		got := map[string]string{}
		for _, row := range server.client().Open(f.address).Find("#standings tbody tr").EachIter() {
			got[strings.TrimSpace(row.Children().Eq(1).Text())] = strings.TrimSpace(row.Children().Eq(2).Text())
		}
		if !maps.Equal(got, want) {
			f.t.Errorf("points are %v, want %v", got, want)
		}
	}
}

func TestASwissRunsOnTwoServers(t *testing.T) {
	field := newSwissField(t, 4, 2)
	field.playRound(1)
	field.playRound(2)
	field.checkStandings()
}

// BenchmarkSwissOf128 plays seven rounds, which are 448 games and about 9,600 moves.
func BenchmarkSwissOf128(b *testing.B) {
	for range b.N {
		field, began := newSwissField(b, 128, 7), time.Now()
		for round := range 7 {
			field.playRound(round + 1)
		}
		b.ReportMetric(time.Since(began).Seconds(), "s")
		field.checkStandings()
		reportDelays(b, field.moves)
		slices.Sort(field.toBoard)
		b.ReportMetric(field.toBoard[len(field.toBoard)/2].Seconds()*1000, "to-board-p50-ms")
		b.ReportMetric(slices.Max(field.toBoard).Seconds()*1000, "to-board-max-ms")
		east, west := field.servers[0], field.servers[1]
		b.ReportMetric((east.cpu() + west.cpu()).Seconds(), "cpu-s")
		b.ReportMetric(max(east.megabytes("VmHWM"), west.megabytes("VmHWM")), "peak-MB")
	}
}
