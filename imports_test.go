package main

import (
	"go/build"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// mayImport says which of our packages each may use, besides hexgame. A name covers everything under it.
var mayImport = map[string][]string{
	".":                          {"bot", "handlers", "internal/cli", "internal/metrics", "internal/room", "internal/store"},
	"handlers":                   {"bot", "public", "views", "internal/command", "internal/describe", "internal/learn", "internal/player", "internal/review", "internal/room", "internal/solo", "internal/look", "internal/words"},
	"views":                      {"public", "internal/look", "internal/words"},
	"bot":                        {"bot"},
	"bot/internal/boardtest":     {"internal/testkit/hextest"},
	"internal/cli":               {"bot", "internal/gtp", "internal/learn", "internal/match", "internal/store", "internal/words"},
	"internal/command":           {"internal/describe", "internal/look", "internal/words"},
	"internal/words":             {"internal/describe", "internal/look"},
	"internal/learn":             {"bot", "internal/describe"},
	"internal/solo":              {"bot"},
	"internal/review":            {"bot"},
	"internal/room":              {"internal/live", "internal/player"},
	"internal/store":             {"internal/player", "internal/room"},
	"internal/gtp":               {"bot"},
	"internal/match":             {"bot", "internal/gtp"},
	"internal/testkit/wordstest": {"internal/words"},
	"internal/testkit/pgtest":    {"internal/testkit/needs"},
}

func under(path, prefix string) bool { return path == prefix || strings.HasPrefix(path, prefix+"/") }

func TestImportsPointOneWay(t *testing.T) {
	checked := 0
	err := filepath.WalkDir(".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if dir = filepath.ToSlash(dir); dir != "." && strings.ContainsAny(entry.Name()[:1], "._") {
			return filepath.SkipDir
		}
		allowed := []string{"hexgame"}
		for prefix, more := range mayImport {
			if under(dir, prefix) {
				allowed = append(allowed, more...)
			}
		}
		pkg, _ := build.ImportDir(dir, 0) // a folder without Go imports nothing
		for _, path := range pkg.Imports {
			checked++
			ours, isOurs := strings.CutPrefix(path, "hex/")
			switch thirdParty := strings.Contains(strings.Split(path, "/")[0], "."); {
			case isOurs && !slices.ContainsFunc(allowed, func(prefix string) bool { return under(ours, prefix) }),
				thirdParty && dir == "hexgame",
				strings.Contains(path, "labstack/echo") && dir != "handlers":
				t.Errorf("%s must not import %s", dir, path)
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}
