package main

import (
	"go/build"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// anyPage is what every page of the site may import.
const anyPage = "handlers/internal/web handlers/internal/table views internal/command internal/look internal/words "

// mayImport says which of our packages each may use, besides hexgame and hexgame/record.
// A package that is not listed may use no other. A name that ends in "/" covers all under it.
var mayImport = map[string]string{
	".":        "bot handlers internal/archive internal/cli internal/metrics internal/room internal/store internal/study internal/tournament",
	"handlers": "handlers/internal/ bot public internal/archive internal/review internal/room internal/study internal/tournament internal/words",

	"handlers/internal/play":        anyPage + "bot handlers/internal/device internal/archive internal/solo",
	"handlers/internal/rooms":       anyPage + "handlers/internal/device internal/player internal/room",
	"handlers/internal/tournaments": anyPage + "handlers/internal/device internal/player internal/room internal/tournament",
	"handlers/internal/study":       anyPage + "bot internal/describe internal/player internal/review internal/study",
	"handlers/internal/learn":       anyPage + "bot handlers/internal/device internal/archive internal/describe internal/learn internal/player internal/review internal/solo",
	"handlers/internal/games":       anyPage + "bot handlers/internal/device internal/archive internal/player internal/room internal/solo internal/study",
	"handlers/internal/device":      "bot handlers/internal/web views internal/archive internal/learn internal/player internal/room internal/solo internal/study internal/tournament internal/words",
	"handlers/internal/records":     anyPage + "internal/player internal/study",
	"handlers/internal/guide":       anyPage + "bot internal/review",
	"handlers/internal/preferences": anyPage + "public",
	"handlers/internal/table": "handlers/internal/web views bot " +
		"internal/command internal/describe internal/review internal/words",
	"handlers/internal/web": "views internal/look internal/player internal/words",
	"views":                 "public internal/look internal/words",

	"internal/cli":        "bot internal/gtp internal/learn internal/match internal/review internal/store internal/words",
	"internal/store":      "bot internal/archive internal/live internal/player internal/room internal/solo internal/study internal/tournament",
	"internal/archive":    "bot internal/player internal/room internal/solo",
	"internal/study":      "bot internal/player",
	"internal/checkwords": "internal/command internal/words",
	"internal/command":    "internal/describe internal/look internal/words",
	"internal/words":      "internal/describe internal/look",
	"internal/room":       "internal/live internal/player",
	"internal/solo":       "bot",
	"internal/review":     "bot",
	"internal/learn":      "bot internal/describe",
	"internal/match":      "bot internal/gtp",
	"internal/gtp":        "bot",

	"internal/tournament": "internal/live internal/player internal/room internal/tournament/matching",

	"bot":                        "bot/internal/",
	"bot/internal/":              "bot/internal/",
	"bot/internal/boardtest":     "internal/testkit/hextest",
	"internal/testkit/pgtest":    "internal/testkit/needs",
	"internal/testkit/roomtest":  "internal/room",
	"internal/testkit/wordstest": "internal/words",
}

func covers(name, path string) bool {
	return name == path || strings.HasSuffix(name, "/") && strings.HasPrefix(path, name)
}

func isAllowed(dir, path string) bool {
	ours, isOurs := strings.CutPrefix(path, "hex/")
	switch isThirdParty := strings.Contains(strings.Split(path, "/")[0], "."); {
	case strings.Contains(path, "labstack/echo"):
		return dir == "handlers" || covers("handlers/", dir)
	case isThirdParty:
		return dir != "hexgame"
	case !isOurs:
		return true
	}
	allowed := []string{"hexgame", "hexgame/record"}
	for name, more := range mayImport {
		if covers(name, dir) {
			allowed = append(allowed, strings.Fields(more)...)
		}
	}
	return slices.ContainsFunc(allowed, func(name string) bool { return covers(name, ours) })
}

func TestImportsPointOneWay(t *testing.T) {
	checked := 0
	err := filepath.WalkDir(".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if dir = filepath.ToSlash(dir); dir != "." && strings.ContainsAny(entry.Name()[:1], "._") {
			return filepath.SkipDir
		}
		pkg, _ := build.ImportDir(dir, 0) // a folder without Go imports nothing
		for _, path := range pkg.Imports {
			checked++
			if !isAllowed(dir, path) {
				t.Errorf("%s must not import %s", dir, path)
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}
