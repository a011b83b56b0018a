package record

import (
	"slices"
	"strconv"
	"strings"

	"hex/hexgame"
)

const defaultSize = 11

var sizeSpelling = strings.NewReplacer(" ", "", "\n", "", "×", "x", "X", "x", ":", "x")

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

var usualSizes = []int{11, 13, 14, 15, hexgame.MaxSize}

// guessSize returns the smallest usual board that has every cell played.
func guessSize(steps []step) int {
	reach := 0
	for _, s := range steps {
		if s.kind == broken {
			break
		}
		reach = max(reach, s.cell.Letter, s.cell.Number)
	}
	i, _ := slices.BinarySearch(usualSizes, reach)
	return usualSizes[i]
}
