package handlers_test

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/iotest"

	"hex/handlers"
	"hex/internal/testkit/webtest"
)

func TestRequestsAreLimitedForEachAddressBehindAProxy(t *testing.T) {
	for name, request := range map[string]func(*webtest.Client) *webtest.Page{
		"posts": func(c *webtest.Client) *webtest.Page { return c.Post("/", url.Values{"text": {"help"}}) },
		"views": func(c *webtest.Client) *webtest.Page { return c.Open("/rules") },
	} {
		app := newApp(t, func(c *handlers.Config) { c.RateLimit = 1 })
		eager, other := app.browser(), app.browser()
		eager.Header.Set("X-Forwarded-For", "192.0.2.1")
		other.Header.Set("X-Forwarded-For", "192.0.2.2")
		answer := request(eager).Answered(http.StatusOK)
		for sent := 1; sent < 200 && answer.Response.StatusCode == http.StatusOK; sent++ {
			answer = request(eager)
		}
		if answer.Answered(http.StatusTooManyRequests).Says("Wait a moment").Response.Header.Get("Retry-After") == "" {
			t.Errorf("%s: the refusal has no Retry-After", name)
		}
		request(other).Answered(http.StatusOK)
		eager.Open("/healthz").Answered(http.StatusOK)
	}
}

func TestOnlyATrustedProxyCanNameTheClient(t *testing.T) {
	app := newApp(t, func(c *handlers.Config) { c.RateLimit = 1 })
	for i := range 200 {
		request := httptest.NewRequest(http.MethodPost, "/", nil)
		request.RemoteAddr = "192.168.1.5:1234"
		request.Header.Set("X-Forwarded-For", "192.0.2."+strconv.Itoa(i))
		if app.serve(request).Code == http.StatusTooManyRequests {
			return
		}
	}
	t.Error("made-up addresses got round the limit")
}

func TestAFormThatStallsOrBreaksIsToldWhich(t *testing.T) {
	app := newApp(t)
	for _, path := range []string{"/", "/import"} {
		for failure, want := range map[error]int{os.ErrDeadlineExceeded: http.StatusRequestTimeout, io.ErrUnexpectedEOF: http.StatusBadRequest} {
			if got := app.serve(formRequest(path, iotest.ErrReader(failure))); got.Code != want {
				t.Errorf("%s, %v: answered %d", path, failure, got.Code)
			}
		}
	}
}

func TestAFormThatIsTooLongIsRefusedUnreadIfItSaysSo(t *testing.T) {
	app := newApp(t)
	for _, path := range []string{"/", "/import"} {
		declared := formRequest(path, iotest.ErrReader(os.ErrDeadlineExceeded))
		declared.ContentLength = 10 << 20
		undeclared := formRequest(path, io.MultiReader(strings.NewReader(strings.Repeat("x", 5<<20))))
		if a, b := app.serve(declared).Code, app.serve(undeclared).Code; a != http.StatusRequestEntityTooLarge ||
			b != a {
			t.Errorf("%s: answered %d and %d", path, a, b)
		}
	}
}

func TestOnlyAFewLargeUploadsAreHeldAtOnce(t *testing.T) {
	app := newApp(t)
	var uploads sync.WaitGroup
	var senders []*io.PipeWriter
	for range 8 {
		body, sender := io.Pipe()
		senders = append(senders, sender)
		uploads.Go(func() { app.serve(formRequest("/import", body)) })
		sender.Write([]byte("text=")) // returns once the server is reading
	}
	large := func() int {
		return app.serve(
			formRequest("/import", strings.NewReader("size=5&text=c3&pad="+strings.Repeat("x", 200_000))),
		).Code
	}
	if got := large(); got != http.StatusServiceUnavailable {
		t.Errorf("a ninth was answered %d", got)
	}
	app.browser().Post("/import", url.Values{"text": {"c3" + strings.Repeat(" ", 5000)}, "size": {"5"}}).Answered(http.StatusOK)
	for _, sender := range senders {
		sender.CloseWithError(errors.New("cut off"))
	}
	if uploads.Wait(); large() != http.StatusSeeOther {
		t.Error("the places were not given back")
	}
}

func formRequest(path string, body io.Reader) *http.Request {
	request := httptest.NewRequest(http.MethodPost, path, body)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return request
}

func (a *app) serve(request *http.Request) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	a.handler.ServeHTTP(response, request)
	return response
}
