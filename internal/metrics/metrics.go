// Package metrics keeps the server's figures for Prometheus. No label holds
// anything that a visitor chose, so the number of series is bounded.
package metrics

import (
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// A Monitor is told of the app's work. It is safe for concurrent use.
type Monitor struct {
	registry  *prometheus.Registry
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
	streams   prometheus.Gauge
}

// New returns a monitor that also reports the process, and the searches that load counts.
func New(load func() (running, waiting int)) *Monitor {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector())
	registry.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	gauge := func(name, help string) prometheus.GaugeOpts { return prometheus.GaugeOpts{Name: name, Help: help} }
	add.NewGaugeFunc(gauge("hex_searches_running", "Searches that hold a core."), func() float64 {
		running, _ := load()
		return float64(running)
	})
	add.NewGaugeFunc(gauge("hex_searches_waiting", "Searches that wait for a core."), func() float64 {
		_, waiting := load()
		return float64(waiting)
	})
	return &Monitor{
		registry: registry,
		requests: add.NewCounterVec(prometheus.CounterOpts{Name: "hex_requests_total", Help: "Finished requests."},
			[]string{"method", "route", "status"}),
		durations: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "hex_request_duration_seconds", Help: "Time to answer a request, or for which a stream was open.",
			Buckets: []float64{.001, .005, .02, .05, .2, 1, 2.5, 10, 60},
		}, []string{"method", "route"}),
		streams: add.NewGauge(gauge("hex_streams_open", "Open event streams and long polls.")),
	}
}

// Answered counts a finished request.
func (m *Monitor) Answered(method, route string, status int, took time.Duration) {
	m.requests.WithLabelValues(method, route, strconv.Itoa(status)).Inc()
	m.durations.WithLabelValues(method, route).Observe(took.Seconds())
}

// Streaming sets the number of open streams.
func (m *Monitor) Streaming(open int) { m.streams.Set(float64(open)) }

// Handler serves /metrics.
func (m *Monitor) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	return mux
}
