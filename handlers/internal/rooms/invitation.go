package rooms

import (
	"hex/hexgame"
	"hex/internal/words"
	"hex/views"
)

func (q *roomRequest) invitation() *views.Invitation {
	origin, warning := q.Origins.ForOtherDevice(q.r)
	return &views.Invitation{Link: origin + roomPath(q.id), Warning: q.r.Text(warning)}
}

// seatLinkNotice says why the address's seat link offers nothing here, if that is so.
func (q *roomRequest) seatLinkNotice() words.Message {
	switch side := q.room.SideWithSecret(q.secret); {
	case q.secret == "", q.offeredSeat() != hexgame.Nobody:
		return ""
	case side == hexgame.Nobody && !q.seated():
		return words.SeatLinkUsed
	case side == q.say.You.Other():
		return words.SeatLinkOfOpponent
	}
	return words.SeatIsHere
}

func (q *roomRequest) seatLink() string {
	origin, _ := q.Origins.ForOtherDevice(q.r)
	return origin + roomPath(q.id) + "?seat=" + q.room.SeatSecret(q.player.ID)
}
