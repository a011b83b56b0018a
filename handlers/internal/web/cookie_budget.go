package web

import (
	"net/http"
	"slices"
	"strings"
)

// cookieBudget is in bytes of a request's Cookie header. By default nginx refuses 8 KB.
const cookieBudget = 7000

// keepWithinBudget deletes cookies of Hex that no secret of ours opens, the largest first,
// for as long as the browser's next request would be over the budget.
func (r *Request) keepWithinBudget() {
	written := r.Header().Values("Set-Cookie")
	if totalLength(r.HTTP().Header["Cookie"])+totalLength(written) <= cookieBudget {
		return
	}
	values := map[string]string{}
	for _, cookie := range r.cookies {
		values[cookie.Name] = cookie.Value
	}
	for _, line := range written {
		if cookie, err := http.ParseSetCookie(line); err == nil {
			values[cookie.Name] = cookie.Value // empty if it was deleted
		}
	}
	size := func(name, value string) int { return len(name + "=" + value + "; ") }
	total := 0
	for name, value := range values {
		if value != "" {
			total += size(name, value)
		}
	}

	largestFirst := func(a, b *http.Cookie) int { return len(b.Value) - len(a.Value) }
	for _, cookie := range slices.SortedStableFunc(slices.Values(r.cookies), largestFirst) {
		if total <= cookieBudget {
			return
		}
		if !strings.HasPrefix(cookie.Name, "hex_") || values[cookie.Name] != cookie.Value {
			continue
		}
		if _, err := r.site.Cookies.store.New(r.HTTP(), cookie.Name); err != nil {
			r.expire(cookie.Name)
			total -= size(cookie.Name, cookie.Value)
		}
	}
}

func totalLength(lines []string) (length int) {
	for _, line := range lines {
		length += len(line)
	}
	return length
}

// CookieBytes returns the size of the request's cookies whose names start so.
func (r *Request) CookieBytes(prefix string) (size int) {
	for _, cookie := range r.cookies {
		if strings.HasPrefix(cookie.Name, prefix) {
			size += len(cookie.Name + "=" + cookie.Value + "; ")
		}
	}
	return size
}
