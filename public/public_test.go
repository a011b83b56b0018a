package public_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hex/public"
)

func get(t *testing.T, name string, header http.Header) (answer *httptest.ResponseRecorder, unpacked string) {
	t.Helper()
	request := httptest.NewRequest(http.MethodGet, public.URL(name), nil)
	request.Header = header
	answer = httptest.NewRecorder()
	if !public.Serve(answer, request) {
		t.Fatalf("%s is not served", name)
	}
	if answer.Header().Get("Content-Encoding") == "" {
		return answer, answer.Body.String()
	}
	unpacker, err := gzip.NewReader(answer.Body)
	if err != nil {
		t.Fatal(err)
	}
	body, err := io.ReadAll(unpacker)
	if err != nil {
		t.Fatal(err)
	}
	return answer, string(body)
}

func TestScriptsArriveWholeAndCompressedOnlyIfAccepted(t *testing.T) {
	files, _ := filepath.Glob("js/*.js")
	if len(files) == 0 {
		t.Fatal("no scripts were found")
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		_, plain := get(t, filepath.Base(file), http.Header{})
		for line := range strings.Lines(string(source)) {
			line = strings.TrimSpace(line)
			isNote := strings.HasPrefix(line, "//") || strings.HasPrefix(line, "*") || strings.Contains(line, "/**")
			if !isNote && !strings.Contains(plain, line) || strings.HasPrefix(line, "// ") && strings.Contains(plain, line) {
				t.Errorf("%s: only comments should be left out, and %q is not treated so", file, line)
			}
		}
		for accepted, want := range map[string]string{
			"gzip, deflate, br, zstd": "gzip", "br, GZIP;q=0.5": "gzip", "gzip;q=0": "", "zstd": "", "": "",
		} {
			answer, body := get(t, filepath.Base(file), http.Header{"Accept-Encoding": {accepted}})
			header := answer.Header()
			if body != plain || header.Get("Content-Encoding") != want || header.Get("Vary") == "" {
				t.Errorf("%s, accepting %q: %d of %d bytes, with %v", file, accepted, len(body), len(plain), header)
			}
		}
	}
}

func TestAnAnswerToARangeIsNeverTheWholeCompressedFile(t *testing.T) {
	_, whole := get(t, "hex.css", http.Header{})
	for ranges, want := range map[string]string{
		"bytes=2-30": whole[2:31], "bytes=0-1,40-60": whole[40:61],
		"bytes=9999999-": "invalid range", "x": "invalid range",
	} {
		_, body := get(t, "hex.css", http.Header{"Accept-Encoding": {"gzip"}, "Range": {ranges}})
		if body == whole || !strings.Contains(body, want) {
			t.Errorf("%s gives %.80q", ranges, body)
		}
	}
}
