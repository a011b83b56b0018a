//go:build linux

package e2e

import (
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// BenchmarkImports sends many costly records at once, and reports the server's peak memory.
func BenchmarkImports(b *testing.B) {
	const game = "(;SZ[19];B[a1])"
	manyGames := strings.Repeat(game, 120_000/len(game))
	for name, c := range map[string]struct {
		uploads int
		file    string
	}{
		"30x120KB": {30, manyGames},
		"60x120KB": {60, manyGames},
		"30x4MB":   {30, "(;SZ[19]C[" + strings.Repeat("\xe9", 4<<20-30) + "];B[a1])"},
	} {
		b.Run(name, func(b *testing.B) {
			var body bytes.Buffer
			form := multipart.NewWriter(&body)
			part, _ := form.CreateFormFile("file", "games.sgf") // writing to a buffer cannot fail
			_, _ = io.WriteString(part, c.file)
			_ = form.Close()

			server := startServer(b)
			var read atomic.Int64
			for b.Loop() {
				var uploads sync.WaitGroup
				for range c.uploads {
					uploads.Go(func() {
						response, err := http.Post(
							server.origin()+"/import",
							form.FormDataContentType(),
							bytes.NewReader(body.Bytes()),
						)
						if err != nil {
							return // a refusal may close the connection before the body is sent
						}
						defer response.Body.Close()
						if _, err := io.Copy(io.Discard, response.Body); err == nil &&
							response.StatusCode == http.StatusOK {
							read.Add(1)
						}
					})
				}
				uploads.Wait()
			}
			if read.Load() == 0 {
				b.Error("no record was read")
			}
			b.ReportMetric(float64(read.Load())/float64(b.N), "read")
			b.ReportMetric(server.megabytes("VmHWM"), "peak-MB")
		})
	}
}
