package words

import (
	"errors"
	"go/ast"
	"maps"
	"slices"
	"strings"
	"testing"

	"hex/hexgame/record"
)

// sentinelErrors reads the text of each exported error from a package's source, by name.
func sentinelErrors(t *testing.T, dir string) map[string]string {
	t.Helper()
	texts := map[string]string{}
	for _, spec := range nodes[*ast.ValueSpec](parseSource(t, dir+"/*.go")...) {
		name := spec.Names[0].Name
		if !strings.HasPrefix(name, "Err") {
			continue
		}
		call, ok := spec.Values[0].(*ast.CallExpr)
		if !ok || literal(call.Args[0]) == "" {
			t.Fatalf("cannot read the text of %s in %s", name, dir)
		}
		texts[name] = literal(call.Args[0])
	}
	if len(texts) == 0 {
		t.Fatalf("found no errors in %s", dir)
	}
	return texts
}

func TestEveryFaultOfARecordHasASentence(t *testing.T) {
	ofRules := sentinelErrors(t, "../../hexgame")
	// Reading a record takes no move back, and passes the rules only valid sides and endings.
	for _, name := range []string{"ErrNoMoves", "ErrSide", "ErrEnding"} {
		delete(ofRules, name)
	}
	known := slices.Collect(maps.Keys(recordFaults))
	vague := English().RecordFault(errors.New("some other fault"))
	for _, texts := range []map[string]string{ofRules, sentinelErrors(t, "../../hexgame/record")} {
		for name, text := range texts {
			i := slices.IndexFunc(known, func(err error) bool { return err.Error() == text })
			if i < 0 {
				t.Errorf("%s has no sentence", name)
				continue
			}
			got := English().RecordFault(&record.Error{Err: known[i], Move: 3, Text: "x"})
			if got == vague || !strings.HasSuffix(got, ".") {
				t.Errorf("%s: %q", name, got)
			}
		}
	}
}

// noteNames reads the constants of type Note from the source. Their values count from 1.
func noteNames(t *testing.T) []string {
	t.Helper()
	for _, decl := range nodes[*ast.GenDecl](parseSource(t, "../../hexgame/record/*.go")...) {
		var names []string
		for _, spec := range decl.Specs {
			if value, ok := spec.(*ast.ValueSpec); ok && (names != nil || isIdent(value.Type, "Note")) {
				names = append(names, value.Names[0].Name)
			}
		}
		if slices.Contains(names, "SizeGuessed") {
			return names
		}
	}
	t.Fatal("found no notes")
	return nil
}

func TestEveryNoteOnARecordHasASentence(t *testing.T) {
	for i, name := range noteNames(t) {
		if got := English().RecordNotes([]record.Note{record.Note(i + 1)}, 11)[0]; !strings.HasSuffix(got, ".") {
			t.Errorf("%s: %q", name, got)
		}
	}
}
