package web

import (
	"net/url"

	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/look"
	"hex/internal/words"
	"hex/views"
)

// ReviewPath is where any game is reviewed.
const ReviewPath = "/review"

// ReviewLink leads to the end of a game.
func (r *Request) ReviewLink(rec record.Record, l look.Look) views.Link {
	query := record.Query(rec)
	if l != Look.Default() {
		query.Set(Look.Name, l.String())
	}
	return views.Link{Label: r.Text(words.Review), Address: ReviewPath + "?" + record.EncodeQuery(query)}
}

// YourSideParameter names the side that a review calls "you".
const YourSideParameter = "side"

// ReviewLinkFor is ReviewLink for whoever played one side. Nobody stands for a watcher, or for both.
func (r *Request) ReviewLinkFor(rec record.Record, l look.Look, you hexgame.Side) views.Link {
	link := r.ReviewLink(rec, l)
	if you != hexgame.Nobody {
		link.Address += "&" + YourSideParameter + "=" + you.String()
	}
	return link
}

// StudyPath returns the address of a saved study.
func StudyPath(id string) string { return "/studies/" + id }

// RoomParameter names the online game whose lines are being tried. It turns the engine off.
const RoomParameter = "room"

// PrivateLinesLink leads to a board with no engine, on which to try lines in an online game.
func (r *Request) PrivateLinesLink(rec record.Record, l look.Look, roomID string) views.Link {
	address := r.ReviewLink(rec, l).Address + "&" + RoomParameter + "=" + url.QueryEscape(roomID)
	return views.Link{Label: r.Text(words.TryLines), Address: address}
}
