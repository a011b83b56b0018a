package web

import "hex/internal/look"

const recentCookie = "hex_place"

// Recent is where the visitor was last, so that links from other pages lead back there.
type Recent struct {
	// Played is the address of the game last played on the first page, or "".
	Played string
	// Chosen is the address of other settings that were chosen since, without a look, or "".
	Chosen string
	// Look is the one last chosen or played with, on any page.
	Look look.Look
}

// Recent reads it from the request's cookie.
func (r *Request) Recent() Recent {
	if r.recent == nil {
		stored := r.loadFields(recentCookie)
		r.recent = &Recent{Played: stored.get("address"), Chosen: stored.get("chosen")}
		name := stored.get("look")
		if name == "" && r.recent.Played != "" { // the first release kept it only there
			name = ParseQuery(r.recent.Played, r.Language).Get(Look.Name)
		}
		r.recent.Look, _ = Look.Parse(name) // the default, if it is unknown
	}
	return *r.recent
}

// SaveRecent writes the cookie, if anything in it has changed.
func (r *Request) SaveRecent(recent Recent) error {
	if recent == r.Recent() {
		return nil
	}
	r.recent = &recent
	return r.SaveCookie(recentCookie, fields{
		"address": {recent.Played}, "chosen": {recent.Chosen}, "look": {recent.Look.String()},
	})
}

// WithChosenLook returns Recent with the look that the address names, if it names one.
func (r *Request) WithChosenLook() Recent {
	recent := r.Recent()
	name := r.Query.Get(Look.Name)
	if chosen, err := Look.Parse(name); err == nil && name != "" {
		recent.Look = chosen
	}
	return recent
}

// playAddress is where the Play link leads.
func (r Recent) playAddress() string {
	if r.Chosen == "" {
		return "/play"
	}
	return r.Chosen + "&" + Look.Pair(r.Look)
}
