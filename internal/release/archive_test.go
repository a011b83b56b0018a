package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"testing"
)

func TestWindowsGetsAZipWithTheDocs(t *testing.T) {
	docs, err := readDocs("../..")
	if err != nil {
		t.Fatal(err)
	}
	name, data, err := platform{"windows", "arm64"}.pack("v1.2.3", docs)
	if err != nil || name != "hex_v1.2.3_windows_arm64.zip" {
		t.Fatal(name, err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	page, err := fs.ReadFile(archive, "hex_v1.2.3_windows_arm64/docs/hosting.md")
	if !bytes.Contains(page, []byte("nginx")) {
		t.Errorf("the page on hosting: %v", err)
	}
}

func TestOthersGetATarWhoseProgramCanRun(t *testing.T) {
	name, data, err := platform{"linux", "amd64"}.pack("v1.2.3", []file{{"hex", 0o755, []byte("program")}})
	if err != nil || name != "hex_v1.2.3_linux_amd64.tar.gz" {
		t.Fatal(name, err)
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	archive := tar.NewReader(unpacked)
	header, err := archive.Next()
	content, _ := io.ReadAll(archive)
	if err != nil || header.Name != "hex_v1.2.3_linux_amd64/hex" || header.Mode != 0o755 ||
		string(content) != "program" {
		t.Errorf("%+v, %q, %v", header, content, err)
	}
}
