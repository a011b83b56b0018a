package handlers

import (
	"context"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
)

// wantsFragments reports whether the script, rather than the browser itself, is asking.
func wantsFragments(c echo.Context) bool { return c.Request().Header.Get("HX-Request") == "true" }

// render goes through a buffer, so that a failure gives an error page and not half a page.
func render(c echo.Context, status int, component templ.Component) error {
	buffer := templ.GetBuffer()
	defer templ.ReleaseBuffer(buffer)
	// A form that timed out has ended the context, and templ would then draw no refusal.
	if err := component.Render(context.WithoutCancel(c.Request().Context()), buffer); err != nil {
		return err
	}
	c.Response().Header().Add("Vary", "HX-Request")
	if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
		c.Response().Header().Set("Retry-After", "2")
	}
	return c.HTMLBlob(status, buffer.Bytes())
}

// renderEither sends the fragments to the script, and the page to anybody else.
func renderEither[T any](c echo.Context, status int, model T, page, fragments func(T) templ.Component) error {
	if wantsFragments(c) {
		return render(c, status, fragments(model))
	}
	return render(c, status, page(model))
}

// redirect leads to another page after a post.
func redirect(c echo.Context, address string) error {
	if wantsFragments(c) {
		c.Response().Header().Set("HX-Redirect", address)
		return c.NoContent(http.StatusOK)
	}
	return c.Redirect(http.StatusSeeOther, address)
}
