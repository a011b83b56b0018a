package web

import (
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
