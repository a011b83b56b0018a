// Release builds the archives of a release, and their checksums, into a new
// folder. It needs only Go. Run it from the top of the repository:
//
//	go run ./internal/release dist
package main

import (
	"bytes"
	"crypto/sha256"
	"debug/buildinfo"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

type platform struct{ os, arch string }

var platforms = []platform{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

func main() {
	err := errors.New("name one new folder for the archives")
	if len(os.Args) == 2 {
		err = release(os.Args[1])
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(dir string) error {
	docs, err := readDocs(".")
	if err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, p := range platforms {
		program, version, err := p.build()
		if err != nil {
			return fmt.Errorf("build for %s/%s: %w", p.os, p.arch, err)
		}
		name, archive, err := p.pack(version, append([]file{program}, docs...))
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name), archive, 0o644); err != nil {
			return err
		}
		fmt.Println(filepath.Join(dir, name))
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums.Bytes(), 0o644)
}

// build returns the static program, and the version that Go stamped on it from the tag or commit.
func (p platform) build() (program file, version string, err error) {
	scratch, err := os.MkdirTemp("", "hex-release")
	if err != nil {
		return file{}, "", err
	}
	defer os.RemoveAll(scratch)
	program = file{name: "hex", mode: 0o755}
	if p.os == "windows" {
		program.name += ".exe"
	}
	path := filepath.Join(scratch, program.name)
	cmd := exec.Command("go", "build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", path, ".")
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.os, "GOARCH="+p.arch), os.Stderr
	if err := cmd.Run(); err != nil {
		return file{}, "", err
	}
	info, err := buildinfo.ReadFile(path)
	if err != nil {
		return file{}, "", err
	}
	program.data, err = os.ReadFile(path)
	return program, strings.Trim(info.Main.Version, "()"), err
}

// readDocs reads the files that go beside the program.
func readDocs(root string) ([]file, error) {
	names, _ := fs.Glob(os.DirFS(root), "docs/*") // the pattern is well formed
	var docs []file
	for _, name := range append([]string{"README.md", "LICENSE"}, names...) {
		data, err := os.ReadFile(filepath.Join(root, name))
		if err != nil {
			return nil, err
		}
		docs = append(docs, file{name, 0o644, data})
	}
	return docs, nil
}
