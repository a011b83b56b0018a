package words

import (
	"go/ast"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hex/bot"
	"hex/internal/learn"
)

// These tests compare the English file with the code, whose message ids they read from its source.

// A fillMethod says how one of the methods that fill in placeholders takes its arguments.
type fillMethod struct {
	firstName int      // the index of the first placeholder's name
	fills     []string // what it fills in by itself
	variants  []string // the endings of its ids; the first is required
}

var (
	noVariants   = []string{""}
	sideVariants = []string{".named", ".you", ".computer"}
	bothVariants = []string{".named.named", ".you.named", ".you.computer", ".named.computer", ".computer.named", ".named.you"}

	fillMethods = map[string]fillMethod{
		"Text":          {1, nil, noVariants},
		"fill":          {1, nil, noVariants},
		"separator":     {1, []string{"first", "second"}, noVariants},
		"plural":        {2, []string{"count"}, noVariants},
		"fillSide":      {2, []string{"name", "colour", "edges"}, sideVariants},
		"pluralSide":    {3, []string{"name", "colour", "edges", "count"}, sideVariants},
		"fillBothSides": {2, []string{"name", "colour", "edges", "opponent"}, bothVariants},
	}
)

// A fillCall is a call of a fillMethod with a literal id.
type fillCall struct {
	fillMethod
	id    string
	names []string // of the placeholders that it gives values for
}

func fillCalls(t *testing.T) []fillCall {
	t.Helper()
	var calls []fillCall
	for _, call := range nodes[*ast.CallExpr](parseSource(t, "*.go")...) {
		selector, ok := call.Fun.(*ast.SelectorExpr)
		if !ok {
			continue
		}
		method, ok := fillMethods[selector.Sel.Name]
		if !ok || literal(call.Args[0]) == "" {
			continue
		}
		c := fillCall{fillMethod: method, id: literal(call.Args[0])}
		for i := method.firstName; i < len(call.Args); i += 2 {
			c.names = append(c.names, literal(call.Args[i]))
		}
		calls = append(calls, c)
	}
	if len(calls) == 0 {
		t.Fatal("found no calls")
	}
	return calls
}

// ids returns the required variant's id, and those of the others that English has.
func (c fillCall) ids() []string {
	var ids []string
	for i, variant := range c.variants {
		if i == 0 || English().has(Message(c.id+variant)) {
			ids = append(ids, c.id+variant)
		}
	}
	return ids
}

var idPattern = regexp.MustCompile(`^[a-z]\w*(\.\w+)+$`)

// listedIDs returns the ids in constants and tables: all that are not the argument of a fillCall.
func listedIDs(t *testing.T) []string {
	t.Helper()
	filled := each(fillCalls(t), func(c fillCall) string { return c.id })
	files := append(parseSource(t, "*.go"), parseSource(t, "../../views/guide_outline.go")...)
	var ids []string
	for _, lit := range nodes[*ast.BasicLit](files...) {
		if id := literal(lit); idPattern.MatchString(id) && id != englishFile && !slices.Contains(filled, id) {
			ids = append(ids, withParts(id)...)
		}
	}
	return ids
}

// withParts gives both ids of a problem, a topic or a figure, and any other id as it is.
func withParts(id string) []string {
	for _, parts := range [][2]string{{".title", ".advice"}, {".heading", ".text"}, {".caption", ".alternative"}} {
		if first, second := id+parts[0], id+parts[1]; English().has(Message(first)) || English().has(Message(second)) {
			return []string{first, second}
		}
	}
	return []string{id}
}

// computedIDs returns the ids that are made from the names of levels, grades and lessons.
func computedIDs() []string {
	var ids []string
	for _, level := range bot.Levels() {
		if level.Named() {
			ids = append(ids, "level."+level.String())
		}
	}
	for _, grade := range learn.Grades() {
		ids = append(ids, "grade."+grade.String()+".name", "grade."+grade.String()+".about")
	}
	for _, step := range learn.Steps() {
		script := step.Script
		ids = append(ids, step.Lesson.Title, step.Lesson.Summary, script.Heading, script.Text, script.Task)
		for _, turn := range script.Line {
			ids = append(ids, turn.Says)
			ids = append(ids, each(turn.Traps, func(trap learn.Trap) string { return trap.Says })...)
		}
	}
	return ids
}

func TestEnglishHasEveryMessageThatTheCodeNamesAndNoOther(t *testing.T) {
	named := append(listedIDs(t), computedIDs()...)
	for _, call := range fillCalls(t) {
		named = append(named, call.ids()...)
	}
	for _, id := range named {
		if English().texts[Message(id)] == "" {
			t.Errorf("%s is missing", id)
		}
	}
	for id := range English().texts {
		// Package command's tests look after what is typed.
		if !slices.Contains(named, string(id)) && !strings.HasPrefix(string(id), TypedPrefix) &&
			!strings.HasPrefix(string(id), glossaryPrefix) {
			t.Errorf("%s is unused", id)
		}
	}
}

func TestEnglishHasThePlaceholdersThatTheCodeFills(t *testing.T) {
	for _, call := range fillCalls(t) {
		for _, id := range call.ids() {
			has := placeholders(English().texts[Message(id)])
			for _, name := range has {
				if !slices.Contains(call.names, name) && !slices.Contains(call.fills, name) {
					t.Errorf("%s: nothing fills {%s}", id, name)
				}
			}
			for _, name := range call.names {
				if !slices.Contains(has, name) {
					t.Errorf("%s lacks {%s}", id, name)
				}
			}
			if slices.Contains(has, countPlaceholder) != slices.Contains(call.fills, countPlaceholder) {
				t.Errorf("%s: a message has {count} if, and only if, it is used as a plural", id)
			}
		}
	}
}

func TestFixedTextsHaveNoPlaceholders(t *testing.T) {
	for _, id := range listedIDs(t) {
		// The tests of records fill in these two tables.
		if strings.HasPrefix(id, "recordFault.") || strings.HasPrefix(id, "recordNote.") {
			continue
		}
		if names := placeholders(English().texts[Message(id)]); len(names) > 0 {
			t.Errorf("%s: nothing fills %q", id, names)
		}
	}
}

// An unused constant would make its message look used.
func TestEveryMessageConstantIsUsed(t *testing.T) {
	uses := map[string]int{}
	for _, selector := range nodes[*ast.SelectorExpr](parseModule(t)...) {
		if isIdent(selector.X, "words") {
			uses[selector.Sel.Name]++
		}
	}
	own := parseSource(t, "*.go")
	for _, call := range nodes[*ast.CallExpr](own...) {
		for _, argument := range call.Args {
			if ident, ok := argument.(*ast.Ident); ok {
				uses[ident.Name]++
			}
		}
	}
	constants := 0
	for _, spec := range nodes[*ast.ValueSpec](own...) {
		name := spec.Names[0]
		if name.IsExported() && (isIdent(spec.Type, "Message") || isIdent(spec.Type, "ProblemID")) {
			constants++
			if uses[name.Name] == 0 {
				t.Errorf("nothing uses words.%s", name)
			}
		}
	}
	if constants == 0 {
		t.Error("found no constants")
	}
}
