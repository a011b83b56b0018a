package words

import "hex/hexgame"

// The page of an online game.
const (
	WaitingForFriend = "Waiting for your opponent. Send them the invitation."
	WaitingHeadline  = "Waiting for an opponent"
	EmptySeat        = "Free"
	SeatFree         = "Nobody yet"
	Watching         = "You are watching."
	Connected        = "Connected"
	NotConnected     = "Not connected"
	NoResult         = "No result"
	OfferHeadline    = "An offer awaits your answer"
	NothingYet       = "Nothing has happened yet."
	SeatMovedHere    = "Your seat is now on this device."

	InviteHeading = "Invite a friend"
	InviteLabel   = "Invitation link"
	InviteHint    = "The first person to press “Join game” plays you. Anyone after that watches."
	QRLabel       = "QR code of the invitation link"
	Copy          = "Copy link"
	Copied        = "Link copied."
	CopyByHand    = "The link is selected. Copy it with your keyboard or menu."
	LoopbackOnly  = "A friend on another device cannot open this link, because the server listens on this computer only. " +
		"Restart it with a flag such as --addr=:8080, and open it by this computer’s network address."
	LoopbackLink = "This link only works on this computer. To invite another device, open this page by this computer’s network address."

	JoinHeading = "Take the open seat"
	JoinGame    = "Join game"
	NameLabel   = "Your name (optional)"

	AboutHeading    = "About this game"
	ScoreHeading    = "Score"
	SeatLinkSummary = "Continue on another device"
	SeatLinkLabel   = "Your private link"
	SeatLinkHint    = "Open it on the other device to move your seat there. Keep it to yourself: whoever uses it plays as you."
	TakeSeat        = "Move my seat here"
	ApplyLook       = "Apply look"

	TakeBack       = "Take back"
	OfferVoid      = "Offer to void"
	Rematch        = "Rematch"
	GoToRematch    = "Go to the rematch"
	Accept         = "Accept"
	Decline        = "Decline"
	Withdraw       = "Withdraw"
	CloseRoom      = "Close room"
	WaitForMove    = "Wait for the move"
	BackToLobby    = "Back to the lobby"
	ConnectionLost = "The connection is lost. This page will catch up by itself when it is back."
	ConnectionBack = "The connection is back."
	ClockUncertain = "Time uncertain"
)

// Why something was refused in a room, or a room is over.
const (
	NotSeated      = "You are watching this game, so you cannot act in it."
	NeedsCookies   = "Your browser sent no cookie. Hex needs one to keep your seat: allow cookies and try again."
	SeatLinkUsed   = "That private link has been used, or is wrong. Get a new one from the device that has the seat."
	AlreadySeated  = "You already have a seat in this game."
	RoomFull       = "This room is full: somebody else took the seat. You can watch."
	RoomExpired    = "This room has expired, because nobody joined within a day."
	RoomClosed     = "This room was closed before anybody joined."
	NotStarted     = "The game has not started: the other seat is still open."
	AlreadyStarted = "The game is in progress."
	OfferPending   = "An offer is already waiting for its answer."
	NoOffer        = "There is no such offer to answer."
	AskedEnough    = "You have asked for that already. Leave it to your opponent for now."
	RematchBegun   = "The rematch has already begun."
	NameNotText    = "A name must be plain text on one line."
	TooManyRooms   = "You have too many rooms waiting. Close one, or wait for somebody to join."
	Voided         = "The game is void by agreement, with no result."
	RematchAgreed  = "The rematch is on, with colours exchanged."
)

// The problems that only online games can meet.
var (
	RoomUnknown = Problem{"There is no such room", "Check that the whole link was copied, or ask your friend to send it again."}
	RoomsAway   = Problem{"Online games are unavailable just now", "Your games are safe, and will come back by themselves. You can still play the computer."}
	NotDone     = Problem{RoomsAway.Title, "What you sent may not have arrived. Check when they are back, and send it again if need be."}
	TooManyTabs = Problem{"Too many games are open", "Close some tabs, and try again."}
)

// RoomHeading names an online game.
func RoomHeading(size int) string { return fill("Hex online, {size}", "size", Size(size)) }

// Invitation tells a visitor who waits for them.
func (v Voice) Invitation(host hexgame.Side) string {
	return v.about(host, "", "{Who} is waiting for an opponent. Join to play {other}, joining {otherEdges}.",
		"other", v.Colour(host.Other()), "otherEdges", v.Edges(host.Other()))
}

// Joined reports that the open seat was taken.
func (v Voice) Joined(s hexgame.Side) string {
	return v.about(s, "You joined the game.", "{Who} joined the game.")
}

// NeverMoved reports a game cancelled for want of a first move.
func (v Voice) NeverMoved(s hexgame.Side) string {
	return v.about(s, "The game is cancelled, with no result, because you made no first move.",
		"The game is cancelled, with no result, because {who} made no first move.")
}

// SeatMoved reports that a seat passed to another device.
func (v Voice) SeatMoved(s hexgame.Side) string {
	return v.about(s, SeatMovedHere, "{colour}’s seat moved to another device.")
}

// Absent reports that a player has no page open on the game.
func (v Voice) Absent(s hexgame.Side) string { return v.about(s, "", "{Who} is not connected.") }

// SeatQuestion asks before a private link is used.
func (v Voice) SeatQuestion(s hexgame.Side) string {
	return fill("Play {colour} on this device? The other device will only watch.", "colour", v.Colour(s))
}

// AsksTakeback names the moves that a takeback would remove.
func (v Voice) AsksTakeback(by hexgame.Side, moves []hexgame.Move) string {
	return v.about(by, "You asked to take back {moves}.", "{Who} asks to take back {moves}.", "moves", v.moves(moves))
}

// OffersVoid reports an offer to end the game with no result.
func (v Voice) OffersVoid(by hexgame.Side) string {
	return v.about(by, "You offered to void the game.", "{Who} offers to void the game, with no result.")
}

// OffersRematch reports an offer of another game.
func (v Voice) OffersRematch(by hexgame.Side) string {
	return v.about(by, "You offered a rematch.", "{Who} offers a rematch.")
}

// Declined reports that an offer was refused.
func (v Voice) Declined(by hexgame.Side) string {
	return v.about(by, "You declined.", "{Who} declined the offer.")
}

// Withdrew reports that an offer was taken off the table.
func (v Voice) Withdrew(by hexgame.Side) string {
	return v.about(by, "You withdrew your offer.", "{Who} withdrew the offer.")
}
