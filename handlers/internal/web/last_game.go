package web

import "hex/internal/look"

const lastGameCookie = "hex_place"

// LastGame returns the address of the game last played on the first page, or "".
func (r *Request) LastGame() string { return r.loadFields(lastGameCookie).get("address") }

// SaveLastGame stores that address.
func (r *Request) SaveLastGame(address string) error {
	return r.SaveCookie(lastGameCookie, fields{"address": {address}})
}

// LastLook gives other pages the colours that the visitor plays with.
func (r *Request) LastLook() look.Look { return Look.Read(ParseQuery(r.LastGame(), r.Language)) }
