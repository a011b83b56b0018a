package web

import (
	"strconv"

	"hex/internal/look"
)

// SwapMapPath shows how each first stone stands.
const SwapMapPath = "/swap-map"

// SwapMapAddress leads to the swap map of one board.
func SwapMapAddress(size int, l look.Look) string {
	address := SwapMapPath + "?size=" + strconv.Itoa(size)
	if l != Look.Default() {
		address += "&" + Look.Pair(l)
	}
	return address
}
