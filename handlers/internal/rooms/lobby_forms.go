package rooms

import (
	"errors"
	"net/url"

	"hex/handlers/internal/web"
	"hex/internal/room"
)

const (
	formsCookie  = "hex_lobby"
	formsVersion = 1
	// A form may be valid with any amount of space around a value, but a cookie must stay small.
	longestKept = 12
)

// lobbyForms are the lobby's two forms. A cookie keeps what was last sent with them, except the name.
type lobbyForms struct {
	playNow playNowForm
	create  createForm
}

func lastForms(r *web.Request, p web.Player) lobbyForms {
	forms := lobbyForms{playNowForm{name: p.Name}, createForm{minutes: "15", increment: "10", name: p.Name}}
	_ = r.LoadCookie(formsCookie, &forms) // the defaults serve for one that is absent or unreadable
	return forms
}

func (f *lobbyForms) kept() map[string]*string {
	c := &f.create
	return map[string]*string{
		"board": &f.playNow.board, "size": &c.size, "side": &c.side, "swap": &c.swap, "listed": &c.listed,
		"clock": &c.clock, "minutes": &c.minutes, "increment": &c.increment,
		"handicap": &c.handicap, "opponent_minutes": &c.opponentMinutes,
	}
}

func (f *lobbyForms) MarshalBinary() ([]byte, error) {
	values := url.Values{}
	for name, field := range f.kept() {
		if value := web.Tidy(*field); value != "" && len(value) <= longestKept {
			values.Set(name, value)
		}
	}
	return append([]byte{formsVersion}, values.Encode()...), nil
}

func (f *lobbyForms) UnmarshalBinary(data []byte) error {
	if len(data) == 0 || data[0] != formsVersion {
		return errors.New("unknown version of the lobby's cookie")
	}
	values, err := url.ParseQuery(string(data[1:]))
	for name, field := range f.kept() {
		if values.Has(name) {
			*field = values.Get(name)
		}
	}
	return err
}

// formSender returns who has sent one of the lobby's forms. The lobby set a cookie when it showed
// them, so a browser with none refuses cookies. A program may post without one, and is given one now.
func formSender(r *web.Request) (web.Player, error) {
	refusesCookies := r.HasField("lobby") && r.Player().ID == ""
	visitor, err := r.EnsurePlayer()
	if err == nil && refusesCookies {
		err = room.ErrNoPlayer
	}
	return visitor, err
}

// enter leads to the room in which a form has seated the visitor, and remembers the form.
func enter(r *web.Request, visitor web.Player, forms lobbyForms, seated room.Room) error {
	if err := errors.Join(rememberName(r, visitor, seated), r.SaveCookieIfRoom(formsCookie, &forms)); err != nil {
		return err
	}
	return r.Redirect(roomAddress(seated.ID, r.Recent().Look))
}
