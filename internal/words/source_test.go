package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// parseSource parses the Go files that match a pattern, except tests.
func parseSource(t *testing.T, pattern string) []*ast.File {
	t.Helper()
	names, err := filepath.Glob(pattern)
	if err != nil {
		t.Fatal(err)
	}
	var files []*ast.File
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	return files
}

// parseModule parses every Go file of the program, except tests.
func parseModule(t *testing.T) []*ast.File {
	t.Helper()
	const root = "../.."
	var files []*ast.File
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return err
		case path != root && strings.HasPrefix(entry.Name(), "."):
			return filepath.SkipDir
		}
		files = append(files, parseSource(t, filepath.Join(path, "*.go"))...)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// nodes returns every node of one type.
func nodes[N ast.Node](files ...*ast.File) []N {
	var found []N
	for _, file := range files {
		for node := range ast.Preorder(file) {
			if n, ok := node.(N); ok {
				found = append(found, n)
			}
		}
	}
	return found
}

// literal returns the value of a string literal, and "" for any other expression.
func literal(e ast.Expr) string {
	lit, ok := e.(*ast.BasicLit)
	if !ok || lit.Kind != token.STRING {
		return ""
	}
	value, _ := strconv.Unquote(lit.Value) // the parser has checked it
	return value
}

func isIdent(e ast.Expr, name string) bool {
	ident, ok := e.(*ast.Ident)
	return ok && ident.Name == name
}
