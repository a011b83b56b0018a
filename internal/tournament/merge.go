package tournament

import (
	"math/rand/v2"
	"slices"

	"hex/hexgame"
	"hex/internal/player"
)

// merge gives to whatever from has. Of two entrants, one who was never paired is dropped. If both were, both stay.
func (t *Tournament) merge(from, to player.ID, random rand.Source) {
	if from == to {
		return
	}
	if i := t.organiserIndex(from); i >= 0 && t.IsOrganiser(to) {
		t.Organisers = slices.Delete(t.Organisers, i, i+1)
	} else if i >= 0 {
		t.Organisers[i] = Organiser{Player: to.Key(), Sealed: to.Seal(t.OrganiserSecret(from))}
	}
	for _, g := range t.undecided() {
		if g.Screen == from.Key() {
			g.Screen = to.Key()
			t.seat(g, random)
		}
	}
	former, entered := t.EntrantOf(from)
	present, both := t.EntrantOf(to)
	switch {
	case !entered:
		return
	case both && !t.WasPaired(former.ID):
		t.remove(&former)
		return
	case both && t.WasPaired(present.ID):
		return
	case both:
		t.remove(&present)
	}
	t.entrant(former.ID).Player = to.Key()
	for _, g := range t.undecided() {
		if g.SideOf(former.ID) != hexgame.Nobody {
			t.seat(g, random)
		}
	}
}
