package rooms

import (
	"fmt"
	"strconv"
	"time"

	"hex/handlers/internal/table"
	"hex/internal/room"
	"hex/internal/words"
	"hex/views"
)

// A page without script begins its long poll after one of these pauses, in seconds. The first leaves time to read a new
// room, whose host counts as there anyway. The second is short enough for presence to last from one poll to the next.
const firstPause, laterPause = 8, 2

// seeking is for the host of a waiting room. It returns nil if no stranger can come.
func (q *roomRequest) seeking() *views.Seeking {
	r := q.room
	if !r.Settings.Listed || r.Settings.Clock.Days > 0 {
		return nil
	}
	pause := laterPause
	if q.now.Sub(r.Created) < laterPause*time.Second {
		pause = firstPause
	}
	revision := strconv.FormatInt(r.Revision, 10)
	seeking := &views.Seeking{
		Refresh: fmt.Sprintf("%d; url=%s&revision=%s", pause, q.addressOf("/wait"), revision),
		Form:    views.Form{Action: q.address(), Game: string(r.ID), Revision: revision},
		Stop:    table.Button(q.say, words.StopSeeking, closeRoom),
	}
	switch r.Seek {
	case room.SeekSame:
		seeking.Hint = q.r.Text(words.SeekingHint)
	case room.SeekAny:
		seeking.Hint = q.r.Text(words.SeekingAnyHint)
	}
	return seeking
}
