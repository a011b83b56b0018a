package tournament

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"hex/hexgame"
	"hex/internal/player"
)

// An EntrantID names an entrant within one tournament, from 1.
type EntrantID int

// An Entrant is somebody who plays in a tournament.
type Entrant struct {
	ID        EntrantID
	Name      string     // unique in the tournament: a second Sam is "Sam (2)"
	Player    player.Key // empty for somebody with no device
	Grade     int        // higher is stronger; 0 for none
	Withdrawn bool       // is not paired, and keeps their results
	Removed   bool       // withdrawn by the organiser, who alone can undo it
	Code      Code       // moves the entrant to another device
}

// HasDevice reports whether e can be seated in a room of their own.
func (e Entrant) HasDevice() bool { return e.Player != "" }

// Entrant returns the one with the given id, or the zero Entrant.
func (t Tournament) Entrant(id EntrantID) Entrant {
	if e := t.entrant(id); e != nil {
		return *e
	}
	return Entrant{}
}

func (t *Tournament) entrant(id EntrantID) *Entrant {
	i, found := slices.BinarySearchFunc(t.Entrants, id, func(e Entrant, id EntrantID) int { return int(e.ID - id) })
	if !found {
		return nil
	}
	return &t.Entrants[i]
}

// EntrantOf returns who plays on p's device.
func (t Tournament) EntrantOf(p player.ID) (Entrant, bool) {
	key := p.Key()
	for _, e := range t.Entrants {
		if key != "" && e.Player == key {
			return e, true
		}
	}
	return Entrant{}, false
}

// Active returns the entrants who have not withdrawn.
func (t Tournament) Active() []Entrant {
	return slices.DeleteFunc(slices.Clone(t.Entrants), func(e Entrant) bool { return e.Withdrawn })
}

// WasPaired reports whether e has had a game or a bye. Such an entrant stays in the standings for good.
func (t Tournament) WasPaired(e EntrantID) bool {
	return slices.ContainsFunc(t.Rounds, func(r Round) bool { return r.includes(e) })
}

func cleanName(name string) (string, error) {
	name, err := player.CleanName(name)
	if err == nil && name == "" {
		return "", ErrNoName
	}
	return strings.Join(strings.Fields(name), " "), err
}

// uniqueName returns name, with a number if an entrant other than self has it.
func (t *Tournament) uniqueName(name string, self EntrantID) string {
	taken := func(name string) bool {
		return slices.ContainsFunc(t.Entrants, func(e Entrant) bool {
			return e.ID != self && strings.EqualFold(norm.NFKC.String(e.Name), norm.NFKC.String(name))
		})
	}
	unique := name
	for n := 2; taken(unique); n++ {
		unique = numbered(name, n)
	}
	return unique
}

func numbered(name string, n int) string {
	suffix := fmt.Sprintf(" (%d)", n)
	room := min(utf8.RuneCountInString(name), player.MaxName-len(suffix))
	return string([]rune(name)[:room]) + suffix
}

func (t *Tournament) enter(name string, device player.Key, grade int) error {
	name, err := cleanName(name)
	switch {
	case t.State == Finished:
		return ErrOver
	case len(t.Entrants) >= MaxEntrants:
		return ErrFull
	case err != nil:
		return err
	case grade < 0 || grade > MaxGrade:
		return ErrGrade
	}
	t.LastEntrant++
	t.Entrants = append(t.Entrants, Entrant{ID: t.LastEntrant, Name: t.uniqueName(name, 0), Player: device, Grade: grade})
	return nil
}

func (t *Tournament) join(p player.ID, name string) error {
	if _, entered := t.EntrantOf(p); entered {
		return nil
	}
	if t.Locked && t.State != Finished && !t.IsOrganiser(p) {
		return ErrLocked
	}
	return t.enter(name, p.Key(), 0)
}

// add enters somebody with no device, unless the same form has done so already.
func (t *Tournament) add(a Action) error {
	name, _ := cleanName(a.Name) // enter refuses a bad one
	for _, e := range t.Entrants {
		if e.ID > a.Entrant && !e.HasDevice() && name != "" && e.Name == t.uniqueName(name, e.ID) {
			return nil
		}
	}
	return t.enter(a.Name, "", a.Grade)
}

func (t *Tournament) rename(e *Entrant, name string, random rand.Source) error {
	name, err := cleanName(name)
	if err != nil {
		return err
	}
	if name = t.uniqueName(name, e.ID); name != e.Name {
		e.Name = name
		for _, g := range t.undecided() {
			if g.SideOf(e.ID) != hexgame.Nobody {
				t.seat(g, random)
			}
		}
	}
	return nil
}

// withdraw forfeits e's game in progress, if there is one.
func (t *Tournament) withdraw(e *Entrant) {
	e.Withdrawn = true
	for _, g := range t.undecided() {
		if side := g.SideOf(e.ID); side != hexgame.Nobody {
			t.decide(g, absence(side))
		}
	}
}

func (t *Tournament) remove(e *Entrant) {
	if id := e.ID; !t.WasPaired(id) {
		t.Entrants = slices.DeleteFunc(t.Entrants, func(e Entrant) bool { return e.ID == id })
		return
	}
	e.Removed = true
	t.withdraw(e)
}

// changeDevice moves e, with any game in progress, to another device.
func (t *Tournament) changeDevice(e *Entrant, device player.Key, random rand.Source) {
	former := e.Player
	e.Player = device
	for _, g := range t.undecided() {
		if g.SideOf(e.ID) == hexgame.Nobody && (former == "" || g.Screen != former) {
			continue
		}
		switch {
		case t.Entrant(g.First).HasDevice() && t.Entrant(g.Second).HasDevice():
			g.Screen = ""
		case g.Screen != "" && g.Screen == former:
			g.Screen = device
		}
		t.seat(g, random)
	}
}
