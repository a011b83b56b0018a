package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
	"golang.org/x/time/rate"

	"hex/handlers/internal/web"
)

// docs/hosting.md lists every limit.
const (
	maxAddressBytes = 8 << 10 // twice that of the longest review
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
		config := middleware.RateLimiterMemoryStoreConfig{Rate: rate.Limit(n), Burst: 2 * n}
		return middleware.NewRateLimiterMemoryStoreWithConfig(config)
	}
	actions, views := perSecond(actionsPerSecond), perSecond(viewsPerAction*actionsPerSecond)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			route := c.Path()
			if actionsPerSecond == 0 || route == healthPath || route == readyPath || route == assetsRoute {
				return next(c)
			}
			allowance := views
			if c.Request().Method == http.MethodPost {
				allowance = actions
			}
			if allowed, _ := allowance.Allow(web.Network(c)); !allowed { // a store in memory has no errors
				return echo.ErrTooManyRequests
			}
			return next(c)
		}
	}
}
