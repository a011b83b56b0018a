package public

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzhttp/writer"
)

// assetHandler serves one file. It is compressed once, here, and gzhttp decides which requests get that copy.
// The packer is shared, as each takes a megabyte.
func assetHandler(plain []byte, packer *gzip.Writer) http.Handler {
	var packed bytes.Buffer // writing to it cannot fail
	packer.Reset(&packed)
	packer.Write(plain)
	packer.Close()

	serve := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(plain))
	})
	if packed.Len() >= len(plain) {
		return serve
	}
	// Only the whole file may be replaced by the copy. gzhttp leaves ranges alone, and this excludes errors.
	isFile := gzhttp.ExceptContentTypes([]string{"text/plain"})
	useCopy := gzhttp.Implementation(writer.GzipWriterFactory{
		Levels: func() (int, int) { return gzip.DefaultCompression, gzip.BestCompression },
		New:    func(w io.Writer, _ int) writer.GzipWriter { return packedCopy{w, packed.Bytes()} },
	})
	negotiate, err := gzhttp.NewWrapper(isFile, useCopy, gzhttp.MinSize(1), gzhttp.EnableZstd(false))
	if err != nil {
		panic(err) // the options are constant
	}
	return negotiate(serve)
}

// A packedCopy takes the place of a compressor: it discards its input, and writes bytes that were compressed before.
type packedCopy struct {
	out    io.Writer
	packed []byte
}

func (c packedCopy) Write(plain []byte) (int, error) { return len(plain), nil }

func (c packedCopy) Flush() error { return nil }

func (c packedCopy) Close() error {
	_, err := c.out.Write(c.packed)
	return err
}
