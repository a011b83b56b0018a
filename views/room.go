package views

import (
	"fmt"
	"slices"
	"strings"

	qr "github.com/piglig/go-qr"
)

// The sounds that only online games make, for [Status.Sound].
const (
	OfferSound  = "offer"
	ResultSound = "result"
)

// A RoomPage is an online game.
type RoomPage struct {
	Frame
	Table Table
	// Stream is the address of the room's events, or empty if none can come.
	Stream string
	// Invitation is for the player who waits, and Join for a visitor who may sit down.
	Invitation *Invitation
	Seeking    *Seeking
	Join       *Join
	// Phrases is nil for a viewer who has nobody to talk to.
	Phrases *Phrases
	// Tournament names the one that arranged the game, if any, and leads to it.
	Tournament *Link
	Terms      string
	// Deadline says what will happen by itself, if no clock shows it.
	Deadline string
	Score    string
	Look     Select
	// Download is the address of the game as SGF, once it has a move.
	Download string
	// SeatLink moves the viewer's seat to another device. It is empty for those who watch.
	SeatLink string
	// MakeSeatLink, if set, stands in for SeatLink, which is costly to make and seldom drawn.
	// SeatLinkKey must then change whenever the link does.
	MakeSeatLink func() string
	SeatLinkKey  string
	// Secret is that of the seat link by which the viewer came, if any.
	Secret string
}

func (p *RoomPage) seatLink() string {
	if p.MakeSeatLink != nil {
		return p.MakeSeatLink()
	}
	return p.SeatLink
}

// Phrases are the buttons that say something to the opponent, and the one that mutes or unmutes them.
type Phrases struct {
	Buttons []Button
	Mute    Button
}

func (p *Phrases) hasFocus() bool {
	return p.Mute.Focus || slices.ContainsFunc(p.Buttons, func(b Button) bool { return b.Focus })
}

// An Invitation is the link to send to a friend.
type Invitation struct {
	Link string
	// Warning says why the link will not work for them, if it will not.
	Warning string
}

// Join is the form for taking the open seat.
type Join struct {
	Name string
	Do   string
}

// A qrCode is a square of modules, drawn as one path.
type qrCode struct {
	viewBox, path string
}

// newQRCode returns nil for text too long to encode; the link is still there to copy.
func newQRCode(text string) *qrCode {
	const quietZone = 4
	code, err := qr.EncodeText(text, qr.Medium)
	if err != nil {
		return nil
	}
	var path strings.Builder
	size := code.Size()
	for y := range size {
		for x := range size {
			if code.Module(x, y) {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	return &qrCode{viewBox: fmt.Sprintf("0 0 %d %[1]d", size+2*quietZone), path: path.String()}
}
