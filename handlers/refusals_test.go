package handlers_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hex/handlers/internal/learn"
	"hex/handlers/internal/play"
	"hex/handlers/internal/records"
	"hex/handlers/internal/rooms"
	"hex/handlers/internal/study"
	"hex/handlers/internal/table"
	"hex/handlers/internal/tournaments"
	"hex/handlers/internal/web"
)

var refusalsByPackage = map[string]web.Refusals{
	"play": play.Refusals, "rooms": rooms.Refusals, "study": study.Refusals, "learn": learn.Refusals,
	"records": records.Refusals, "table": table.Refusals, "tournaments": tournaments.Refusals,
}

// servicesOf names the packages under internal whose errors are a page's to explain.
var servicesOf = map[string][]string{
	"play": {"solo"}, "rooms": {"room", "player"}, "study": {"review", "study"}, "learn": {"learn"},
	"games": {"archive"}, "tournaments": {"tournament", "player"},
}

// sourcesOfErrors returns the folders whose errors a page's list must explain: its own, and
// those of its services. What every board shares is table's to explain.
func sourcesOfErrors(dir string) []string {
	page := filepath.Base(dir)
	if page == "table" {
		return []string{"../hexgame", "../bot", "../internal/command", "internal/web", dir}
	}
	sources := []string{dir}
	for _, service := range servicesOf[page] {
		sources = append(sources, "../internal/"+service)
	}
	return sources
}

// answeredElsewhere are the errors that need no refusal, with the reason.
var answeredElsewhere = map[string]string{
	"hexgame.ErrOccupied": "table names the cell", "hexgame.ErrOffBoard": "table names the board's size",
	"hexgame.ErrSize":     "sizes are checked when they are read",
	"hexgame.ErrNotation": "command reads cells itself, and an address gets a notice",
	"hexgame.ErrSide":     "no form names a side to the rules", "hexgame.ErrEnding": "no form names an ending",
	"bot.ErrLevel":        "levels are checked when they are read",
	"solo.ErrUnreadable":  "play gives a fresh game, and says so",
	"learn.ErrSlip":       "an address gets a notice",
	"learn.ErrUnreadable": "the list of lessons says so",
	"room.ErrNotFound":    "it has an error page", "room.ErrUnavailable": "it has an error page",
	"study.ErrNotFound":      "it has an error page",
	"tournament.ErrNotFound": "it has an error page",
	"archive.ErrNotFound":    "the list of games says so", "archive.ErrAddressLimit": "it has a notice and an error page",
	"web.ErrClosing":    "a long poll answers with its page",
	"web.errClientGone": "nobody is listening",
}

var sentinelName = regexp.MustCompile(`^[Ee]rr[A-Z]`)

// sentinelsIn finds a package's errors in its source, as names and the fixed ends of their texts.
func sentinelsIn(t *testing.T, dir string) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	if len(paths) == 0 {
		t.Fatalf("%s has no source", dir)
	}
	found := map[string]string{}
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		ast.Inspect(file, func(node ast.Node) bool {
			spec, ok := node.(*ast.ValueSpec)
			if !ok || len(spec.Values) != 1 || !sentinelName.MatchString(spec.Names[0].Name) {
				return true
			}
			call, ok := spec.Values[0].(*ast.CallExpr) // errors.New or fmt.Errorf, not a web.Problem
			if ok && (spec.Names[0].IsExported() || strings.HasPrefix(dir, "internal/")) {
				text, _ := strconv.Unquote(call.Args[0].(*ast.BasicLit).Value)
				found[file.Name.Name+"."+spec.Names[0].Name] = text
			}
			return false
		})
	}
	return found
}

func TestEverySentinelErrorHasASentence(t *testing.T) {
	seen := map[string]bool{}
	pages, _ := filepath.Glob("internal/*")
	for _, dir := range slices.DeleteFunc(pages, func(dir string) bool { return filepath.Base(dir) == "web" }) {
		page := filepath.Base(dir)
		for _, source := range sourcesOfErrors(filepath.ToSlash(dir)) {
			for name, text := range sentinelsIn(t, source) {
				seen[name] = true
				pattern := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(text), "%w", ".*") + "$")
				explains := func(r web.Refusal) bool { return pattern.MatchString(r.Err.Error()) }
				if slices.ContainsFunc(refusalsByPackage[page], explains) == (answeredElsewhere[name] != "") {
					t.Errorf("%s needs either a refusal in %s or a reason to have none", name, page)
				}
			}
		}
	}
	for name := range answeredElsewhere {
		if !seen[name] {
			t.Errorf("there is no %s", name)
		}
	}
}
