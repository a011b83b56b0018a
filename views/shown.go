package views

import (
	"encoding/base64"
	"encoding/binary"

	"hex/hexgame"
	"hex/public"
)

// Shown sums up what a page with a board shows, in some 50 characters. The page
// carries it and the script sends it back, so that any server can tell what must
// change, and needs to remember nothing. The zero Shown is a page of which nothing is known.
type Shown struct {
	// whole differs whenever anything else does, or the revision.
	whole digest
	// board covers the moves, and all that decides how they are drawn.
	board digest
	parts [partCount]digest

	ply                 int
	selected, suggested hexgame.Cell
	asked               bool
}

// The parts of a page that are sent whole when they change.
const (
	fieldsPart = iota
	seatsPart
	promptPart
	actionsPart
	leavePart
	smallPrintPart // a room's deadline and download link, which moves change
	pagePart       // whatever is outside the table
	partCount
)

// shownVersion changes with the markup that edits rely on, or with this format.
const shownVersion = 2

// Selected returns the cell that awaits confirmation on the page, if the game has the same moves still.
func (s Shown) Selected(t *Table) hexgame.Cell {
	if s.ply != t.Game.Ply() || s.board != boardDigest(t, s.ply) {
		return hexgame.Cell{}
	}
	return s.selected
}

// AsksToResign reports whether the page shows that question.
func (s Shown) AsksToResign() bool { return s.asked }

// HasPrompt reports whether the page shows p.
func (s Shown) HasPrompt(p Prompt) bool { return s.parts[promptPart] == p.digest().short() }

func (s Shown) digests() []digest { return append([]digest{s.whole, s.board}, s.parts[:]...) }

// String begins with the four characters of [Shown.id].
func (s Shown) String() string {
	data := make([]byte, 0, shownBytes)
	for _, d := range s.digests() {
		data = append(data, byte(d), byte(d>>8), byte(d>>16))
	}
	data = binary.BigEndian.AppendUint16(data, uint16(s.ply))
	for _, c := range []hexgame.Cell{s.selected, s.suggested} {
		data = append(data, byte(c.Letter), byte(c.Number))
	}
	if s.asked {
		return base64.RawURLEncoding.EncodeToString(append(data, 1))
	}
	return base64.RawURLEncoding.EncodeToString(append(data, 0))
}

const shownBytes = 3*(2+partCount) + 7

// id is enough for the script to check that changes were made for its page.
func (s Shown) id() string { return s.String()[:4] }

// ParseShown reads what String wrote. Anything else gives the zero Shown.
func ParseShown(text string) Shown {
	data, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil || len(data) != shownBytes {
		return Shown{}
	}
	next := func() digest {
		d := digest(data[0]) | digest(data[1])<<8 | digest(data[2])<<16
		data = data[3:]
		return d
	}
	s := Shown{whole: next(), board: next()}
	for i := range s.parts {
		s.parts[i] = next()
	}
	s.ply, s.asked = int(binary.BigEndian.Uint16(data)), data[6] == 1
	s.selected = hexgame.Cell{Letter: int(data[2]), Number: int(data[3])}
	s.suggested = hexgame.Cell{Letter: int(data[4]), Number: int(data[5])}
	return s
}

// summary leaves out the title, the status, and the seats' badges and clocks, which go with every change.
func (t *Table) summary(page, smallPrint digest) Shown {
	s := Shown{
		board: boardDigest(t, t.Game.Ply()), ply: t.Game.Ply(),
		selected: t.Board.Selected, suggested: t.Board.Suggested, asked: t.Form.Asked != "",
	}
	s.parts = [partCount]digest{
		fieldsPart:     digestOf(t.Form.Game, t.Form.Selected, t.Form.Asked, t.Form.Offer),
		seatsPart:      seatsDigest(t.Seats),
		promptPart:     t.Prompt.digest(),
		actionsPart:    Prompt{Buttons: t.Actions}.digest(),
		leavePart:      t.Leave.digest(),
		smallPrintPart: smallPrint,
		pagePart:       page,
	}
	for i, d := range s.parts {
		s.parts[i] = d.short()
	}
	s.whole = digestOf(t.Form.Revision, s.String()).short()
	return s
}

// Shown sums the page up.
func (p *GamePage) Shown() Shown { return p.Table.summary(p.ownDigest(), 0) }

// Shown sums the page up.
func (p *RoomPage) Shown() Shown {
	page := digestOf(p.Terms, p.Score, p.SeatLink, p.SeatLinkKey, p.Secret)
	if p.Invitation != nil {
		page = page.with(p.Invitation.Link, p.Invitation.Warning)
	}
	if p.Phrases != nil {
		page = page.with(p.Phrases.Mute.Do)
	}
	if p.Join != nil {
		page = page.with(p.Join.Name, p.Join.Do)
	}
	return p.Table.summary(page, digestOf(p.Deadline, p.Download))
}

// boardDigest covers the game's first moves, and whatever is the same for a whole game.
func boardDigest(t *Table, moves int) digest {
	say := t.Say
	d := digestOf(public.URL(""), t.Form.Action, t.Confirm, say.Tag().String())
	d = d.withBytes(shownVersion, byte(t.Game.Rules().Size), byte(say.Look), byte(say.Labels))
	for i := range moves {
		m := t.Game.Move(i + 1)
		c := m.Cell()
		if m.IsSwap() {
			c.Number = 1 // no cell has a number without a letter, and a pass has neither
		}
		d = d.withBytes(byte(c.Letter), byte(c.Number))
	}
	return d.short()
}

func seatsDigest(seats []Seat) digest {
	d := digestOf()
	for _, s := range seats {
		d = d.with(s.Name, s.Goal, s.Presence, s.Says).withFlags(s.Away, s.Clock != nil)
	}
	return d
}

func (p Prompt) digest() digest {
	d := digestOf(p.Text)
	if p.Countdown != nil {
		d = d.with(p.Countdown.End.String())
	}
	for _, b := range p.Buttons {
		d = d.with(b.Label, b.Do).withFlags(b.Primary, b.Disabled, b.Automatic)
	}
	for _, l := range p.Links {
		d = d.with(l.Label, l.Address).withFlags(l.WithoutScript)
	}
	return d
}
