package handlers

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"os"
	"runtime/debug"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

func securityHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		// Not no-referrer, under which browsers hide the Origin that checkForm needs.
		header.Set("Referrer-Policy", "same-origin")
		// Or Back would show an old board.
		header.Set("Cache-Control", "no-store")
		return next(c)
	}
}

var recoverPanics = middleware.RecoverWithConfig(middleware.RecoverConfig{
	LogErrorFunc: func(_ echo.Context, err error, _ []byte) error {
		return fmt.Errorf("panic: %w\n%s", err, debug.Stack())
	},
})

// checkForm refuses posts from other sites, and those that cannot be read,
// which Echo would pass on as empty values.
func (s *server) checkForm(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := c.Request()
		if r.Method != http.MethodPost {
			return next(c)
		}
		if s.crossOrigin.Check(r) != nil {
			return echo.ErrForbidden
		}
		if c.Path() == importPath {
			return next(c) // it reads its own, larger form
		}
		if r.ContentLength > maxFormBytes {
			return echo.ErrStatusRequestEntityTooLarge
		}
		r.Body = http.MaxBytesReader(c.Response(), r.Body, maxFormBytes)
		// The address is read apart, and forgivingly.
		query := r.URL.RawQuery
		r.URL.RawQuery = ""
		err := r.ParseForm()
		if err == nil {
			err = r.ParseMultipartForm(maxFormBytes)
		}
		r.URL.RawQuery = query
		if err != nil && !errors.Is(err, http.ErrNotMultipart) {
			return formError(err)
		}
		return next(c)
	}
}

// formError says why a form could not be read.
func formError(err error) error {
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return echo.ErrStatusRequestEntityTooLarge
	} else if errors.Is(err, os.ErrDeadlineExceeded) {
		return echo.ErrRequestTimeout
	}
	return echo.ErrBadRequest
}

// trustProxies lets loopback and the given proxies speak for their clients.
func trustProxies(e *echo.Echo, proxies []netip.Prefix) {
	var trust []echo.TrustOption
	for _, p := range proxies {
		trust = append(trust, echo.TrustIPRange(&net.IPNet{IP: p.Addr().AsSlice(), Mask: net.CIDRMask(p.Bits(), p.Addr().BitLen())}))
	}
	// Echo also believes private networks. That does no harm for the scheme, but
	// a false address would get anybody on the LAN around the limits.
	e.SchemeExtractor = echo.ExtractSchemeFromHeaders(trust...)
	e.IPExtractor = echo.ExtractIPFromXFFHeader(append(trust, echo.TrustLinkLocal(false), echo.TrustPrivateNet(false))...)
}
