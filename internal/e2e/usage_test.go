//go:build linux

package e2e

import (
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"hex/internal/testkit/webtest"
)

// cpu returns the processor time that the server has used, in the kernel too.
func (s *server) cpu() time.Duration {
	const schedulerClock = 2 // clock_getcpuclockid(3) makes the same id
	var used unix.Timespec
	if err := unix.ClockGettime(int32(^s.cmd.Process.Pid<<3|schedulerClock), &used); err != nil {
		s.t.Fatal(err)
	}
	return time.Duration(used.Nano())
}

// megabytes reads a figure of the server's memory: VmRSS for now, or VmHWM for its peak.
func (s *server) megabytes(field string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid))
	_, rest, _ := strings.Cut(string(status), field+":")
	var kibibytes float64
	if _, scanErr := fmt.Sscan(rest, &kibibytes); err != nil || scanErr != nil {
		s.t.Fatal(err, scanErr)
	}
	return kibibytes * 1024 / 1e6
}

// metrics reads every series from the --metrics-addr that the server logged.
func (s *server) metrics() map[string]float64 {
	var addr string
	await(s.t, func() bool {
		_, rest, _ := strings.Cut(s.log.String(), "metrics=")
		addr, _, _ = strings.Cut(rest, "\n")
		return addr != ""
	}, func() string { return "the server logged no address for metrics" })
	all := map[string]float64{}
	for line := range strings.Lines(webtest.NewClient(s.t, "http://"+addr, nil).Open("/metrics").HTML) {
		if series, value, _ := strings.Cut(strings.TrimSpace(line), " "); series != "#" {
			all[series], _ = strconv.ParseFloat(value, 64)
		}
	}
	return all
}

// metric is NaN if there is no such series.
func (s *server) metric(series string) float64 {
	if value, ok := s.metrics()[series]; ok {
		return value
	}
	return math.NaN()
}

func (s *server) awaitMetric(series string, want float64) {
	s.t.Helper()
	await(s.t, func() bool { return s.metric(series) == want },
		func() string { return fmt.Sprintf("%s is %v, want %v", series, s.metric(series), want) })
}
