package study_test

import (
	"strings"
	"testing"
)

func TestClearingALastNoteLeavesTheGameAsItWas(t *testing.T) {
	c, err := read(t, "(;GM[11]SZ[5]RE[B+Resign];B[c3](;C[Enough])(;W[a1]))").SetComment("")
	if sgf := write(t, c); err != nil || c.Game().Game.Ply() != 1 || !strings.Contains(sgf, "W[a1]") {
		t.Errorf("got %s, %v", sgf, err)
	}
}
