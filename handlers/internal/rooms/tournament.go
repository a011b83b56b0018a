package rooms

import (
	"net/url"
	"time"
)

// resultShown is how long a tournament's player stays with a result: enough to hear it read out.
const resultShown = 6 * time.Second

// tournamentAddress names the room, so that the tournament does not send the player straight back to it.
func (q *roomRequest) tournamentAddress() string {
	return "/tournaments/" + url.PathEscape(q.room.Tournament) + "?from=" + url.QueryEscape(string(q.id))
}

// planReturn sets when a player goes back to their tournament: soon after their game ends or their seat moves away.
// Somebody who opens the game later stays.
func (s *roomStream) planReturn() {
	r := s.room
	if r.Tournament == "" {
		return
	}
	s.wasSeated = s.wasSeated || s.drawnInPlay || s.seated()
	// The page may have had the result from its own move, or from a stream that has broken since.
	justEnded := r.Over() && (s.revision < r.GameRevision || s.now.Sub(r.Updated) < resultShown)
	switch {
	case s.seated() && !r.Over():
		s.leaveAt = time.Time{}
	case s.leaveAt.IsZero() && s.drawnInPlay && s.seated() && s.revision >= r.GameRevision:
		s.leaveAt = r.Updated.Add(resultShown) // the page has shown the result, however long its stream was away
	case s.leaveAt.IsZero() && s.wasSeated && (justEnded || !s.seated()):
		s.leaveAt = s.now.Add(resultShown)
	}
}
