package handlers

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"runtime/debug"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"hex/handlers/internal/web"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

func securityHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		// Not no-referrer, under which browsers hide the Origin that refuseForeignPosts needs.
		header.Set("Referrer-Policy", "same-origin")
		// Back must not show an old board. But the answer to a plain post cannot be
		// fetched again, and unless it is kept, Back ends on the browser's error page.
		header.Set("Cache-Control", "no-store")
		if r := c.Request(); r.Method == http.MethodPost && !web.IsFromScript(r) {
			header.Set("Cache-Control", "private, no-cache")
		}
		return next(c)
	}
}

var recoverPanics = middleware.RecoverWithConfig(middleware.RecoverConfig{
	LogErrorFunc: func(_ echo.Context, err error, _ []byte) error {
		return fmt.Errorf("panic: %w\n%s", err, debug.Stack())
	},
})

// refuseForeignPosts refuses posts from other sites.
func refuseForeignPosts(origins *http.CrossOriginProtection) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if c.Request().Method == http.MethodPost && origins.Check(c.Request()) != nil {
				return echo.ErrForbidden
			}
			return next(c)
		}
	}
}

// trustProxies lets loopback and the given proxies speak for their clients.
func trustProxies(e *echo.Echo, proxies []netip.Prefix) {
	var trust []echo.TrustOption
	for _, p := range proxies {
		network := &net.IPNet{IP: p.Addr().AsSlice(), Mask: net.CIDRMask(p.Bits(), p.Addr().BitLen())}
		trust = append(trust, echo.TrustIPRange(network))
	}
	// Echo also believes private networks. That does no harm for the scheme, but
	// a false address would get anybody on the LAN around the limits.
	e.SchemeExtractor = echo.ExtractSchemeFromHeaders(trust...)
	trust = append(trust, echo.TrustLinkLocal(false), echo.TrustPrivateNet(false))
	e.IPExtractor = echo.ExtractIPFromXFFHeader(trust...)
}
