package room

// A Seek says which games the host of a room that was opened by [Service.PlayNow] will take.
// It is empty for any other room.
type Seek string

// The values are stored, and must not change.
const (
	SeekSame Seek = "same" // only the room's own board and clock
	SeekAny  Seek = "any"
)
