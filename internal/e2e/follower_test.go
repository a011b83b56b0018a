//go:build linux

package e2e

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

// A follower holds a room's stream open, as a page with the script does.
type follower struct {
	shown atomic.Pointer[string]
	// reached gets each revision that the stream brings a board for.
	reached  chan int
	received atomic.Int64 // bytes
	partial  []byte       // a line that has not ended yet
}

// follow opens a stream. With changes false it asks as the first release's script did.
func follow(server *server, room, cookie string, changes bool) (*follower, error) {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	server.t.Cleanup(func() { streams().close(socket) })
	query := "revision=0"
	if changes {
		query += "&shown="
	}
	if err := connect(socket, netip.MustParseAddrPort(server.addr)); err != nil {
		return nil, err
	}
	request := fmt.Appendf(nil, "GET %s/events?%s HTTP/1.1\r\nHost: hex\r\nCookie: %s\r\n\r\n", room, query, cookie)
	if _, err := unix.Write(socket, request); err != nil {
		return nil, err
	}
	l := &follower{reached: make(chan int, 128)}
	if err := streams().add(socket, l); err != nil {
		return nil, err
	}
	_, err = l.await(0)
	return l, err
}

// connect takes one of many loopback addresses. From one alone, the kernel's search
// for a free port would hold up the moves' own connections by half a second.
func connect(socket int, to netip.AddrPort) error {
	err := errors.Join(
		unix.SetsockoptInt(socket, unix.IPPROTO_IP, unix.IP_BIND_ADDRESS_NO_PORT, 1),
		unix.Bind(socket, &unix.SockaddrInet4{Addr: [4]byte{127, 0, 0, byte(2 + socket%64)}}),
	)
	return cmp.Or(err, unix.Connect(socket, &unix.SockaddrInet4{Addr: to.Addr().As4(), Port: int(to.Port())}))
}

// A streamReader reads for all followers on one thread, since they share their cores with the server.
type streamReader struct {
	epoll     int
	mu        sync.Mutex
	followers map[int]*follower // by socket
}

var streams = sync.OnceValue(func() *streamReader {
	epoll, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		panic(err)
	}
	r := &streamReader{epoll: epoll, followers: map[int]*follower{}}
	go r.run()
	return r
})

func (r *streamReader) add(socket int, l *follower) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.followers[socket] = l
	return unix.EpollCtl(r.epoll, unix.EPOLL_CTL_ADD, socket, &unix.EpollEvent{Events: unix.EPOLLIN, Fd: int32(socket)})
}

func (r *streamReader) close(socket int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.followers, socket)
	unix.Close(socket)
}

func (r *streamReader) run() {
	ready, buffer := make([]unix.EpollEvent, 256), make([]byte, 64<<10)
	for {
		n, _ := unix.EpollWait(r.epoll, ready, -1) // a signal may interrupt it
		for _, event := range ready[:max(n, 0)] {
			r.read(int(event.Fd), buffer)
		}
		<-time.After(time.Millisecond) // counts as the server's delay, but saves waking for each of its writes
	}
}

func (r *streamReader) read(socket int, buffer []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	l := r.followers[socket]
	if l == nil {
		return
	}
	switch n, _, err := unix.Recvfrom(socket, buffer, unix.MSG_DONTWAIT); {
	case n > 0:
		l.take(buffer[:n])
	case !errors.Is(err, unix.EAGAIN): // the stream has ended, which await will report
		_ = unix.EpollCtl(r.epoll, unix.EPOLL_CTL_DEL, socket, nil)
	}
}

func (l *follower) take(text []byte) {
	l.received.Add(int64(len(text)))
	if l.partial != nil {
		text, l.partial = append(l.partial, text...), nil
	}
	for line := range bytes.Lines(text) {
		if !bytes.HasSuffix(line, []byte("\n")) {
			l.partial = bytes.Clone(line)
		} else if data, isData := bytes.CutPrefix(line, []byte("data: ")); isData {
			l.note(data)
		}
	}
}

func (l *follower) note(data []byte) {
	shown := cmp.Or(textBetween(data, "\t", "\t"), textBetween(data, `data-shown="`, `"`))
	revision := cmp.Or(textBetween(data, "data-revision\t", "\t"), textBetween(data, `data-revision="`, `"`))
	if shown != "" {
		l.shown.Store(new(shown))
	}
	if number, err := strconv.Atoi(revision); err == nil {
		select {
		case l.reached <- number:
		default: // nobody awaits this follower, and it must not hold up the others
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
