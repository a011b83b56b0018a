package record

import (
	"strconv"
	"strings"

	"hex/hexgame"
)

const defaultSize = 11

var sizeSpelling = strings.NewReplacer(" ", "", "×", "x", "X", "x", ":", "x")

// parseSize reads "9", "9x9", "9×9" or SGF's "9:9".
func parseSize(text string) (int, error) {
	across, down, twice := strings.Cut(sizeSpelling.Replace(strings.TrimSpace(text)), "x")
	size, err := strconv.Atoi(across)
	height := size
	if twice && err == nil {
		height, err = strconv.Atoi(down)
	}
	switch {
	case err == nil && height != size:
		return 0, fault(ErrRectangle, 0, text)
	case err != nil || size < hexgame.MinSize || size > hexgame.MaxSize:
		return 0, fault(hexgame.ErrSize, 0, text)
	}
	return size, nil
}
