package web

import (
	"context"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
)

// Render goes through a buffer, so that a failure gives an error page and not half a page.
func (r *Request) Render(status int, component templ.Component) error {
	buffer := templ.GetBuffer()
	defer templ.ReleaseBuffer(buffer)
	// A form that timed out has ended the context, and templ would then draw no refusal.
	if err := component.Render(context.WithoutCancel(r.Context()), buffer); err != nil {
		return err
	}
	r.Header().Add("Vary", "HX-Request")
	r.varyByLanguage()
	if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
		r.Header().Set("Retry-After", "2")
	}
	return r.c.HTMLBlob(status, buffer.Bytes())
}

// RenderEither sends the fragments to the script, and the page to anybody else.
func (r *Request) RenderEither(status int, page, fragments templ.Component) error {
	if r.FromScript {
		return r.Render(status, fragments)
	}
	return r.Render(status, page)
}

// RenderSlowly sends a page piece by piece, as the component flushes it.
func (r *Request) RenderSlowly(component templ.Component) error {
	r.sendUnbuffered(echo.MIMETextHTMLCharsetUTF8)
	return component.Render(r.Context(), r.c.Response())
}

// SendCacheable sends a file that is the same for all who read one language.
func (r *Request) SendCacheable(contentType string, data []byte) error {
	r.Header().Set("Cache-Control", "public, max-age=86400")
	r.varyByLanguage()
	return r.c.Blob(http.StatusOK, contentType, data)
}

func (r *Request) sendUnbuffered(contentType string) {
	r.varyByLanguage()
	r.Header().Set(echo.HeaderContentType, contentType)
	r.Header().Set("X-Accel-Buffering", "no") // or nginx holds the pieces back
}

// Header returns the headers of the answer.
func (r *Request) Header() http.Header { return r.c.Response().Header() }

// Redirect makes the browser load another page.
func (r *Request) Redirect(address string) error {
	if r.FromScript {
		r.Header().Set("HX-Redirect", address)
		return r.c.NoContent(http.StatusOK)
	}
	return r.c.Redirect(http.StatusSeeOther, address)
}

// Forward makes whoever sent the request, the script too, follow a redirection with the given status.
func (r *Request) Forward(status int, address string) error { return r.c.Redirect(status, address) }
