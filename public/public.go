// Package public embeds the style sheet, scripts and icons, and serves them
// from addresses that change whenever any of them does, so that browsers may
// cache them for ever.
package public

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"time"
)

// Prefix is the start of every asset's address.
const Prefix = "/assets/"

//go:embed css js icons
var files embed.FS

// The system's table of types may be missing or wrong, so we keep our own.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".webmanifest": "application/manifest+json",
}

type asset struct{ plain, gzipped []byte }

// A bundle has one fingerprint for all its assets, so that they can refer to
// each other by plain relative names with no build step.
type bundle struct {
	fingerprint string
	assets      map[string]asset
}

var loadBundle = sync.OnceValue(func() bundle {
	contents := map[string][]byte{}
	paths, _ := fs.Glob(files, "*/*") // the pattern is well formed
	for _, file := range paths {
		data, _ := files.ReadFile(file) // and embedded files cannot fail
		name := path.Base(file)
		if path.Ext(name) == ".css" {
			name = "hex.css" // one request, joined in the order of their names
		}
		contents[name] = append(contents[name], data...)
	}
	hash, assets := sha256.New(), map[string]asset{}
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		hash.Write([]byte(name))
		hash.Write(contents[name])
		assets[name] = asset{contents[name], compress(contents[name])}
	}
	return bundle{hex.EncodeToString(hash.Sum(nil)[:5]), assets}
})

func compress(data []byte) []byte {
	var out bytes.Buffer // writing to it cannot fail
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression)
	w.Write(data)
	w.Close()
	return out.Bytes()
}

// URL returns the fingerprinted address of an asset, such as "hex.css".
func URL(name string) string { return Prefix + loadBundle().fingerprint + "/" + name }

// Serve answers a request for an asset, and reports whether there is one.
func Serve(w http.ResponseWriter, r *http.Request) bool {
	name := path.Base(r.URL.Path)
	a, ok := loadBundle().assets[name]
	if !ok {
		return false
	}
	header := w.Header()
	header.Set("Content-Type", contentTypes[path.Ext(name)])
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "public, max-age=31536000, immutable")
	if r.URL.Path != URL(name) {
		// A page from another release: today's file beats none, but must not be kept under that name.
		header.Set("Cache-Control", "no-cache")
	}
	body := a.plain
	if len(a.gzipped) < len(a.plain) && acceptsGzip(r) {
		header.Set("Content-Encoding", "gzip")
		body = a.gzipped
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
	return true
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(strings.ReplaceAll(r.Header.Get("Accept-Encoding"), " ", ""), ",") {
		if coding, quality, weighted := strings.Cut(offer, ";q="); coding == "gzip" {
			return !weighted || strings.Trim(quality, "0.") != ""
		}
	}
	return false
}
