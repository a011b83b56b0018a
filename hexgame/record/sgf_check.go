package record

import (
	"slices"
	"strings"

	"hex/hexgame"
)

// sgfInterpreted are the properties that would change a node's meaning if they stood among its others.
var sgfInterpreted = slices.Concat(sgfFileFacts, sgfShapes, []string{"B", "W", "AB", "AW", "AE", "PL", "C", "LB"})

// checkAnnotations refuses what could not be read back as it is.
func checkAnnotations(n *Node, size int) error {
	for _, m := range n.Marks {
		if !m.Cell.On(size) || m.Shape < Circle || m.Shape > Cross {
			return fault(ErrSyntax, 0, m.Cell.String())
		}
	}
	for _, l := range n.Labels {
		if !l.Cell.On(size) {
			return fault(ErrSyntax, 0, l.Cell.String())
		}
	}
	for _, p := range n.Other {
		resigns := !n.hasMove() && len(p.Values) == 1 && parseStep(p.Values[0], hexgame.Nobody).kind == loss
		misnamed := strings.ContainsFunc(p.Name, func(c rune) bool { return c < 'A' || c > 'Z' })
		if misnamed || slices.Contains(sgfInterpreted, p.Name) && !(resigns && (p.Name == "B" || p.Name == "W")) {
			return fault(ErrSyntax, 0, p.Name)
		}
	}
	return nil
}
