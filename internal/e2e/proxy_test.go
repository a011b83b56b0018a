//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// errorReporter goes at the top of each page, as WebDriver cannot read the console.
const errorReporter = `
	const report = (problem) => navigator.sendBeacon("/test/error", location.pathname + ": " + problem);
	addEventListener("error", (event) => report(event.message));
	addEventListener("unhandledrejection", (event) => report(event.reason));
	addEventListener("securitypolicyviolation", (event) => report("broke " + event.violatedDirective));`

// A proxy is a browser's only way out. It leads hex.test and the names under it to one server,
// and refuses all else. An uncaught error in a page fails the test.
type proxy struct {
	t       *testing.T
	addr    string
	server  *server
	forward *httputil.ReverseProxy
	// A request for the computer's move waits for the lock computer. thinking counts those that wait.
	computer sync.RWMutex
	thinking atomic.Int32
}

func startProxy(t *testing.T, server *server) *proxy {
	p := &proxy{t: t, server: server}
	p.forward = httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: server.addr})
	p.forward.ModifyResponse = preparePage
	p.forward.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
	listener := httptest.NewServer(p)
	t.Cleanup(func() { listener.CloseClientConnections(); listener.Close() })
	p.addr = listener.Listener.Addr().String()
	return p
}

func (p *proxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	host := (&url.URL{Host: r.Host}).Hostname()
	if r.Method == http.MethodConnect || !strings.HasSuffix("."+host, ".hex.test") {
		http.Error(w, "the tests have no network", http.StatusForbidden)
		return
	}
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return // the browser has gone
	}
	form, _ := url.ParseQuery(string(body)) // empty unless the body is a form
	switch {
	case r.URL.Path == "/test/errors.js":
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprintf(w, "{%s}", errorReporter)
	case r.URL.Path == "/test/error":
		p.t.Errorf("script error at %s%s", host, body)
	default:
		if form.Get("do") == "computer" {
			p.awaitRelease()
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		if isPageLoad(r) {
			r.Header.Del("Accept-Encoding") // so that the page can be edited
		}
		p.forward.ServeHTTP(w, r)
	}
}

// holdComputer keeps the computer from moving until steps has returned.
func (p *proxy) holdComputer(steps func()) {
	p.computer.Lock()
	defer p.computer.Unlock()
	steps()
}

func (p *proxy) awaitRelease() {
	p.thinking.Add(1)
	defer p.thinking.Add(-1)
	p.computer.RLock()
	defer p.computer.RUnlock()
}

func isPageLoad(r *http.Request) bool { return strings.HasPrefix(r.Header.Get("Accept"), "text/html") }

// preparePage adds the error reporter, and allows eval, by which WebDriver runs the scripts of a test.
func preparePage(response *http.Response) error {
	if !isPageLoad(response.Request) {
		return nil
	}
	policy := response.Header.Get("Content-Security-Policy")
	response.Header.Set("Content-Security-Policy", strings.Replace(policy, "script-src", "script-src 'unsafe-eval'", 1))
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	page = bytes.Replace(page, []byte("<head>"), []byte(`<head><script src="/test/errors.js"></script>`), 1)
	response.Body, response.ContentLength = io.NopCloser(bytes.NewReader(page)), int64(len(page))
	response.Header.Set("Content-Length", fmt.Sprint(len(page)))
	return err
}
