package words

import (
	"embed"
	"io/fs"
)

//go:embed messages/*.json
var embedded embed.FS

// Files returns the message files that are built into the program.
func Files() fs.FS {
	files, err := fs.Sub(embedded, "messages")
	if err != nil {
		panic(err)
	}
	return files
}
