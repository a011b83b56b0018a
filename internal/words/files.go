package words

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"testing/fstest"
)

//go:embed messages/*.json messages/drafts/*.json
var embedded embed.FS

// Files returns the message files that are built into the program.
// The drafts are laid over English, and a draft's null removes a message.
func Files() fs.FS {
	files := fstest.MapFS{}
	names, _ := fs.Glob(embedded, "messages/*.json") // the patterns are well formed
	for _, name := range names {
		data, _ := embedded.ReadFile(name)
		files[path.Base(name)] = &fstest.MapFile{Data: data}
	}
	english := map[string]json.RawMessage{}
	drafts, _ := fs.Glob(embedded, "messages/drafts/*.json")
	for _, name := range append([]string{"messages/" + englishFile}, drafts...) {
		data, _ := embedded.ReadFile(name)
		if err := json.Unmarshal(data, &english); err != nil {
			panic(fmt.Errorf("%s: %w", name, err))
		}
	}
	for id, message := range english {
		if string(message) == "null" {
			delete(english, id)
		}
	}
	files[englishFile].Data, _ = json.Marshal(english)
	return files
}
