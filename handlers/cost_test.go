package handlers_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

// BenchmarkMove is the script's request for a move on a half-full board, with no network. It is for profiling.
func BenchmarkMove(b *testing.B) {
	app := newApp(b)
	browser := app.browser().AsScript()
	page := browser.Open("/?opponent=human&size=19")
	for i := range 180 {
		page = page.Play(fmt.Sprintf("%c%d", 'a'+i%19, 1+i/19))
	}
	address, form := page.MoveForm("s19")
	form.Set("shown", page.Shown())
	var cookies []string
	for name, value := range browser.Cookies() {
		cookies = append(cookies, name+"="+value)
	}
	for b.Loop() {
		request := formRequest(address, strings.NewReader(form.Encode()))
		request.Header.Set("HX-Request", "true")
		request.Header.Set("Accept-Encoding", "gzip")
		request.Header.Set("Cookie", strings.Join(cookies, "; "))
		if answer := app.serve(request); answer.Code != http.StatusOK {
			b.Fatalf("answered %d", answer.Code)
		}
	}
}
