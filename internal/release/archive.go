package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"
)

type file struct {
	name string
	mode fs.FileMode
	data []byte
}

// dated is the time of every file, so that one commit always gives the same checksums.
var dated = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// pack returns an archive of the kind that the platform opens by itself, which unpacks into one folder.
func (p platform) pack(version string, files []file) (name string, archive []byte, err error) {
	folder := fmt.Sprintf("hex_%s_%s_%s", version, p.os, p.arch)
	write, extension := writeTarGz, ".tar.gz"
	if p.os == "windows" {
		write, extension = writeZip, ".zip"
	}
	var out bytes.Buffer
	err = write(&out, folder, files)
	return folder + extension, out.Bytes(), err
}

func writeTarGz(out io.Writer, folder string, files []file) error {
	packed := gzip.NewWriter(out)
	archive := tar.NewWriter(packed)
	for _, f := range files {
		header := &tar.Header{
			Name: folder + "/" + f.name, Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: dated,
		}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), packed.Close())
}

func writeZip(out io.Writer, folder string, files []file) error {
	archive := zip.NewWriter(out)
	for _, f := range files {
		header := &zip.FileHeader{Name: folder + "/" + f.name, Method: zip.Deflate, Modified: dated}
		header.SetMode(f.mode)
		w, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := w.Write(f.data); err != nil {
			return err
		}
	}
	return archive.Close()
}
