package handlers

import (
	"net/http"
	"net/netip"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
	"golang.org/x/time/rate"

	"hex/public"
)

// docs/hosting.md lists every limit.
const (
	maxFormBytes    = 16 << 10
	maxAddressBytes = 8 << 10 // twice that of the longest review
	maxLargeUploads = 8
	// viewsPerAction is how much more often an address may look than act.
	viewsPerAction = 5
)

func limitAddress(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if len(c.Request().RequestURI) > maxAddressBytes {
			return echo.ErrRequestURITooLong
		}
		return next(c)
	}
}

// limitRate bounds each address's posts, and apart from them its other requests,
// with bursts of two seconds' worth. Health checks and assets are free.
func limitRate(actionsPerSecond int) echo.MiddlewareFunc {
	perSecond := func(n int) middleware.RateLimiterStore {
		return middleware.NewRateLimiterMemoryStoreWithConfig(middleware.RateLimiterMemoryStoreConfig{Rate: rate.Limit(n), Burst: 2 * n})
	}
	actions, views := perSecond(actionsPerSecond), perSecond(viewsPerAction*actionsPerSecond)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if route := c.Path(); actionsPerSecond == 0 || route == healthPath || route == readyPath || route == public.Prefix+"*" {
				return next(c)
			}
			allowance := views
			if c.Request().Method == http.MethodPost {
				allowance = actions
			}
			if allowed, _ := allowance.Allow(network(c)); !allowed { // a store in memory has no errors
				return echo.ErrTooManyRequests
			}
			return next(c)
		}
	}
}

// network names the visitor for limits. One IPv6 household holds a whole /64.
func network(c echo.Context) string {
	address := c.RealIP()
	if ip, err := netip.ParseAddr(address); err == nil && ip.Is6() {
		return netip.PrefixFrom(ip, 64).Masked().String()
	}
	return address
}

// limitedAddress names the visitor for the caps on rooms and streams, or is empty if limits are off.
func (s *server) limitedAddress(c echo.Context) string {
	if s.RateLimit == 0 {
		return ""
	}
	return network(c)
}
