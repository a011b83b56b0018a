package table

import "hex/handlers/internal/web"

// A Destination is where a change can be seen.
type Destination struct {
	Address string
	// Via says how the script gets there. A browser without it always gets a 303.
	Via Navigation
}

// A Navigation is a way to show a change.
type Navigation uint8

// The navigations.
const (
	// Patch sends fragments, for a game that is stored.
	Patch Navigation = iota
	// ReplaceAddress changes the address too, for a game that lives in it.
	ReplaceAddress
	// PushAddress also keeps the old address in the browser's history.
	PushAddress
	// Reload loads the whole page.
	Reload
	// Leave loads another game's page, which is told nothing of the action.
	Leave
)

func (d Destination) send(r *web.Request, b Board, o Outcome) error {
	switch {
	case d.Via == Leave:
		return r.Redirect(d.Address)
	case d.Via == Reload, !r.FromScript:
		return r.SeeOther(d.Address, o.Flash)
	case d.Via == PushAddress:
		r.Header().Set("HX-Push-Url", d.Address)
	}
	if d.Via != Patch {
		r.Header().Set("HX-Replace-Url", d.Address)
		r.Query.Notices = nil // they were about the old address
	}
	return b.Show(o)
}
