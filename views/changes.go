package views

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/a-h/templ"
	templruntime "github.com/a-h/templ/runtime"

	"hex/hexgame"
)

// Changes turn the page that a browser shows into another. As text they are
// fields between tabs, which public/js/page.js applies:
//
//	the id of the page before, the Shown after, fragments to patch in by id, and then edits
//
// An edit is a selector, an operation and a value. The operation is "" to patch the
// element to the value, "+" to append the value, "-" to remove the element, or an attribute to set.
type Changes struct {
	before, after Shown
	fragments     []templ.Component
	edits         []edit
}

// usualEdits is enough for a move in a game with clocks.
const usualEdits = 20

type edit struct {
	selector, operation string
	value               templ.Component
}

// GameChanges returns what differs from the page before, or false if only [GameFragments] will do.
func GameChanges(p GamePage, before Shown) (*Changes, bool) {
	c, ok := tableChanges(p.Frame, &p.Table, before, p.Shown())
	if ok && c.differs(pagePart) {
		c.fragments = append(c.fragments, scoreFragments(&p))
	}
	return c, ok
}

// RoomChanges returns what differs from the page before, or false if only [RoomFragments] will do.
func RoomChanges(p RoomPage, before Shown) (*Changes, bool) {
	c, ok := tableChanges(p.Frame, &p.Table, before, p.Shown())
	switch {
	case ok && c.differs(pagePart):
		c.fragments = append(c.fragments, roomParts(&p))
	case ok && c.differs(smallPrintPart):
		c.fragments = append(c.fragments, deadline(p.Deadline), downloadLink(&p))
	}
	return c, ok
}

// Whole sends all of a room's fragments, but like other changes only to the page before.
func Whole(p RoomPage, before Shown) *Changes {
	return &Changes{before: before, after: p.Shown(), fragments: []templ.Component{RoomFragments(p)}}
}

// Expect changes nothing. It makes a page that does not show this yet ask for what it lacks.
func Expect(after Shown) *Changes { return &Changes{after: after} }

func (c *Changes) differs(part int) bool { return c.before.parts[part] != c.after.parts[part] }

func (c *Changes) edit(selector, operation string, value templ.Component) {
	c.edits = append(c.edits, edit{selector, operation, value})
}

// set takes plain text, which the script does not read as HTML.
func (c *Changes) set(selector, attribute, value string) { c.edit(selector, attribute, markup(value)) }

func tableChanges(f Frame, t *Table, before, after Shown) (*Changes, bool) {
	goesOn := before != Shown{} && before.ply <= after.ply && before.board == boardDigest(t, before.ply)
	if !goesOn || t.Game.HasSetup() {
		return nil, false
	}
	c := &Changes{before: before, after: after, fragments: []templ.Component{title(f)}}
	c.edits = make([]edit, 0, usualEdits)
	if t.Status.Text != "" {
		c.fragments = append(c.fragments, liveRegion(t.Status))
	}
	if c.differs(promptPart) {
		c.fragments = append(c.fragments, prompt("prompt", t.Form, t.Prompt))
	}
	if c.differs(actionsPart) {
		c.fragments = append(c.fragments, actionButtons(t))
	}
	if c.differs(leavePart) {
		c.fragments = append(c.fragments, prompt("leave", t.Form, t.Leave))
	}
	if t.Status.isShownByBox() {
		c.fragments = append(c.fragments, typingForm(t))
	} else if t.Status.Text != "" {
		c.edit(".answer", "-", markup(""))
	}
	if c.differs(fieldsPart) {
		c.edit(".fields-sent", "", stateFields(t.Form))
	} else {
		c.set("[name=revision]", "value", t.Form.Revision)
	}
	c.set("#board", "data-revision", t.Form.Revision)
	if t.Standing != "" {
		c.set("#board", "data-standing", t.Standing)
	}
	if len(t.Smaller) == 0 && before.ply <= 1 { // they are offered until a person has moved
		c.edit(".smaller", "-", markup(""))
	}
	c.editSeats(t)
	c.editBoard(t.board())
	return c, true
}

func (c *Changes) editSeats(t *Table) {
	if c.differs(seatsPart) {
		c.fragments = append(c.fragments, seatList(t.Say.Language, t.Seats))
		return
	}
	for _, s := range t.Seats {
		seat := ".seat-" + s.Side.String()
		c.set(seat, "class", s.class())
		c.edit(seat+" .badge", "", badge(s))
		if s.Clock != nil {
			c.edit(seat+" .clock", "", clock(s.Clock))
		}
	}
}

func (c *Changes) editBoard(b *board) {
	before := c.before
	c.set(".board", "class", b.class())
	cells := []hexgame.Cell{b.Focus}
	if before.ply != c.after.ply || before.selected != b.Selected || before.suggested != b.Suggested {
		c.edit(".over", "", overlay(b))
		cells = append(cells, before.selected, before.suggested, b.Selected, b.Suggested)
	}
	if before.ply != c.after.ply {
		from := max(0, before.ply-1) // the stone that was the last one changes too
		for from > 0 && b.game.Move(from+1).IsPass() {
			from--
		}
		placed := stoneCells(b.game, from)
		for _, side := range []hexgame.Side{hexgame.First, hexgame.Second} {
			if stones := b.stonesOn(placed, side); len(stones) > 0 {
				c.edit(".turned>."+side.String(), "+", stones)
			}
		}
		c.edit("#moves", "+", moveItems(b.say.Language, b.game.Moves()[before.ply:]))
		for i, cell := range placed {
			cells = append(cells, b.game.Move(from+i+1).Cell(), cell) // they differ on both sides of a swap
		}
		cells = append(cells, b.chain...)
	}
	for i, cell := range cells {
		if cell.On(b.size) && !slices.Contains(cells[:i], cell) {
			c.editCell(b, cell)
		}
	}
}

func (c *Changes) editCell(b *board, cell hexgame.Cell) {
	selector, owner, marks := "td>[value="+cell.String()+"]", b.position.At(cell), b.marksOn(cell)
	if owner == hexgame.Nobody || cell == b.Focus {
		c.edit(selector, "", b.button(cell))
		return
	}
	// For a stone, which is the usual case, this is shorter.
	c.set(selector, "class", cellClass(owner, marks))
	c.set(selector, "aria-label", b.label(cell))
}

// Render writes the changes as text.
func (c *Changes) Render(ctx context.Context, w io.Writer) error {
	// Components share this buffer and context, rather than each making its own.
	out, _ := templruntime.GetBuffer(withoutTabs{w})
	ctx = templ.InitializeContext(ctx)
	var failure error
	field := func(text string, components ...templ.Component) {
		failure = cmp.Or(failure, out.Flush())
		_, err := io.WriteString(w, text)
		failure = cmp.Or(failure, err)
		for _, component := range components {
			failure = cmp.Or(failure, component.Render(ctx, out))
		}
	}
	field(c.before.id()+"\t"+c.after.String()+"\t", c.fragments...)
	for _, e := range c.edits {
		field("\t"+e.selector+"\t"+e.operation+"\t", e.value)
	}
	return cmp.Or(failure, templruntime.ReleaseBuffer(out))
}

// withoutTabs keeps a field from being read as two.
type withoutTabs struct{ io.Writer }

func (w withoutTabs) Write(p []byte) (int, error) {
	if bytes.IndexByte(p, '\t') >= 0 {
		p = bytes.ReplaceAll(p, []byte("\t"), []byte(" "))
	}
	return w.Writer.Write(p)
}
