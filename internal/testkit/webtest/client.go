// Package webtest uses the app as a browser without script would: it keeps
// cookies, follows redirects, and submits the forms that a page really has.
package webtest

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// A Client is one browser.
type Client struct {
	T    testing.TB
	HTTP *http.Client
	// Origin completes addresses, as in "http://127.0.0.1:8080".
	Origin string
	// Header is added to every request.
	Header http.Header
}

// NewClient returns a browser with no cookies. A nil transport means the default.
func NewClient(t testing.TB, origin string, transport http.RoundTripper) *Client {
	jar, _ := cookiejar.New(nil) // it has no way to fail
	return &Client{T: t, HTTP: &http.Client{Jar: jar, Transport: transport}, Origin: origin, Header: http.Header{}}
}

// AsScript returns the same browser, asking for fragments as the script does.
func (c *Client) AsScript() *Client {
	script := *c
	script.Header = c.Header.Clone()
	script.Header.Set("HX-Request", "true")
	return &script
}

// Do sends a request, with a form if there is one.
func (c *Client) Do(method, address string, form url.Values) (*http.Response, error) {
	body := strings.NewReader(form.Encode())
	request, err := http.NewRequestWithContext(c.T.Context(), method, c.Origin+address, body)
	if err != nil {
		return nil, err
	}
	request.Header = c.Header.Clone()
	if form != nil {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	return c.HTTP.Do(request)
}

// Try is Do for a caller that expects the server may be gone.
func (c *Client) Try(method, address string, form url.Values) (*Page, error) {
	response, err := c.Do(method, address, form)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, err
	}
	page := c.parse(string(body))
	page.Response = response
	return page, nil
}

// Send fails the test if there is no answer.
func (c *Client) Send(method, address string, form url.Values) *Page {
	c.T.Helper()
	page, err := c.Try(method, address, form)
	if err != nil {
		c.T.Fatal(err)
	}
	return page
}

// Open gets a page.
func (c *Client) Open(address string) *Page {
	c.T.Helper()
	return c.Send(http.MethodGet, address, nil)
}

// Post sends a form.
func (c *Client) Post(address string, form url.Values) *Page {
	c.T.Helper()
	return c.Send(http.MethodPost, address, form)
}

func (c *Client) parse(html string) *Page {
	document, _ := goquery.NewDocumentFromReader(strings.NewReader(html)) // any text is HTML
	return &Page{Document: document, HTML: html, client: c}
}

// Cookies returns the browser's cookies by name.
func (c *Client) Cookies() map[string]string {
	cookies := map[string]string{}
	for _, cookie := range c.HTTP.Jar.Cookies(c.site()) {
		cookies[cookie.Name] = cookie.Value
	}
	return cookies
}

// SetCookie sets a cookie, or removes it if the value is empty.
func (c *Client) SetCookie(name, value string) {
	cookie := &http.Cookie{Name: name, Value: value, Path: "/"}
	if value == "" {
		cookie.MaxAge = -1
	}
	c.HTTP.Jar.SetCookies(c.site(), []*http.Cookie{cookie})
}

func (c *Client) site() *url.URL {
	site, err := url.Parse(c.Origin)
	if err != nil {
		c.T.Fatal(err)
	}
	return site
}
