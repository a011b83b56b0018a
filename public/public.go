// Package public embeds the style sheet, scripts and icons, and serves them
// from addresses that change whenever any of them does, so that browsers may
// cache them for ever.
package public

import (
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Prefix is the start of every asset's address.
const Prefix = "/assets/"

//go:embed css js icons
var files embed.FS

// The system's table of types may be missing or wrong, so we keep our own.
var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".png": "image/png",
	".svg": "image/svg+xml",
}

// scriptNotes matches JSDoc, whole lines of comment and indentation.
// They are a fifth of a script's weight, so they are not sent.
var scriptNotes = regexp.MustCompile(`(?s)/\*\*.*?\*/\s*|(?m:^ *//[^\n]*\n|^ +)`)

// A bundle has one fingerprint for all its assets, so that they can refer to
// each other by plain relative names with no build step.
type bundle struct {
	fingerprint string
	assets      map[string]http.Handler
}

var loadBundle = sync.OnceValue(func() bundle {
	contents := map[string][]byte{}
	paths, _ := fs.Glob(files, "*/*") // the pattern is well formed
	for _, file := range paths {
		data, _ := files.ReadFile(file) // and embedded files cannot fail
		name := path.Base(file)
		switch path.Ext(name) {
		case ".css":
			name = sheetOf(name)
		case ".js":
			data = scriptNotes.ReplaceAll(data, nil)
		}
		contents[name] = append(contents[name], data...)
	}
	packer, _ := gzip.NewWriterLevel(nil, gzip.BestCompression) // the level is valid
	hash, assets := sha256.New(), map[string]http.Handler{}
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		hash.Write([]byte(name))
		hash.Write(contents[name])
		assets[name] = assetHandler(contents[name], packer)
	}
	return bundle{hex.EncodeToString(hash.Sum(nil)[:5]), assets}
})

// sheetOf joins the style sheets into two, each in the order of their names. Every page loads hex.css,
// which is all that a game needs, and the other pages load more.css after it.
// alerts.css stays apart, as only players with an online game load it.
func sheetOf(name string) string {
	if name == "alerts.css" {
		return name
	}
	for _, start := range []string{"base", "board", "game.", "icons", "rooms", "table"} {
		if strings.HasPrefix(name, start) {
			return "hex.css"
		}
	}
	return "more.css"
}

// URL returns the fingerprinted address of an asset, such as "hex.css".
func URL(name string) string { return Prefix + loadBundle().fingerprint + "/" + name }

// Serve answers a request for an asset, and reports whether there is one.
func Serve(w http.ResponseWriter, r *http.Request) bool {
	name := path.Base(r.URL.Path)
	asset, ok := loadBundle().assets[name]
	if !ok {
		return false
	}
	header := w.Header()
	header.Set("Content-Type", contentTypes[path.Ext(name)])
	header.Set("Cache-Control", "public, max-age=31536000, immutable")
	if r.URL.Path != URL(name) {
		// A page from another release asked. It gets the current file, which must not be cached under the old address.
		header.Set("Cache-Control", "no-cache")
	}
	asset.ServeHTTP(w, r)
	return true
}
