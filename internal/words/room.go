package words

import (
	"strconv"

	"hex/hexgame"
)

// The page of an online game.
const (
	WaitingForFriend Message = "room.waitingForFriend"
	WaitingHeadline  Message = "room.waitingHeadline"
	EmptySeat        Message = "room.emptySeat"
	SeatFree         Message = "room.seatFree"
	Watching         Message = "room.watching"
	Connected        Message = "room.connected"
	NotConnected     Message = "room.notConnected"
	NoResult         Message = "room.noResult"
	OfferHeadline    Message = "room.offerHeadline"
	NothingYet       Message = "room.nothingYet"

	InviteHeading Message = "room.inviteHeading"
	InviteLabel   Message = "room.inviteLabel"
	InviteHint    Message = "room.inviteHint"
	QRLabel       Message = "room.qrLabel"
	Copy          Message = "room.copy"
	Copied        Message = "room.copied"
	CopyByHand    Message = "room.copyByHand"
	LoopbackOnly  Message = "room.loopbackOnly"
	LoopbackLink  Message = "room.loopbackLink"

	NetworkLink Message = "room.networkLink"
	JoinHeading Message = "room.joinHeading"
	JoinGame    Message = "room.joinGame"
	NameLabel   Message = "room.nameLabel"

	AboutHeading    Message = "room.aboutHeading"
	ScoreHeading    Message = "room.scoreHeading"
	SeatLinkSummary Message = "room.seatLinkSummary"
	SeatLinkLabel   Message = "room.seatLinkLabel"
	SeatLinkHint    Message = "room.seatLinkHint"
	TakeSeat        Message = "room.takeSeat"
	ApplyLook       Message = "room.applyLook"

	TakeBack        Message = "room.takeBack"
	VoidQuestion    Message = "room.voidQuestion"
	RematchQuestion Message = "room.rematchQuestion"
	OfferVoid       Message = "room.offerVoid"
	Rematch         Message = "room.rematch"
	GoToRematch     Message = "room.goToRematch"
	Accept          Message = "room.accept"
	Decline         Message = "room.decline"
	Withdraw        Message = "room.withdraw"
	CloseRoom       Message = "room.closeRoom"
	WaitForMove     Message = "room.waitForMove"
	BackToLobby     Message = "room.backToLobby"
	ConnectionLost  Message = "room.connectionLost"
	ConnectionBack  Message = "room.connectionBack"
	ClockUncertain  Message = "room.clockUncertain"

	BackToTournament Message = "room.backToTournament"
	OrganiserDecided Message = "room.organiserDecided"
	OrganiserStopped Message = "room.organiserStopped"
	OnOneScreen      Message = "room.onOneScreen"
)

// Why something was refused in a room, or a room is over.
const (
	NotSeated             Message = "room.notSeated"
	NeedsCookies          Message = "room.needsCookies"
	SeatLinkUsed          Message = "room.seatLinkUsed"
	SeatLinkOfOpponent    Message = "room.seatLinkOfOpponent"
	SeatIsHere            Message = "room.seatIsHere"
	OfferReplaced         Message = "room.offerReplaced"
	TwoQuestions          Message = "room.twoQuestions"
	Restarting            Message = "room.restarting"
	AlreadySeated         Message = "room.alreadySeated"
	RoomFull              Message = "room.full"
	RoomExpired           Message = "room.expired"
	RoomClosed            Message = "room.closed"
	NotStarted            Message = "room.notStarted"
	AlreadyStarted        Message = "room.alreadyStarted"
	OfferPending          Message = "room.offerPending"
	NoOffer               Message = "room.noOffer"
	AskedEnough           Message = "room.askedEnough"
	AskOrganiser          Message = "room.askOrganiser"
	RematchBegun          Message = "room.rematchBegun"
	NameNotText           Message = "room.nameNotText"
	TooManyRooms          Message = "room.tooManyRooms"
	TooManyRoomsAtAddress Message = "room.tooManyRoomsAtAddress"
	Voided                Message = "room.voided"
	RematchSameSides      Message = "room.rematchAgreedSameSides"
	RematchAgreed         Message = "room.rematchAgreed"
)

// RoomHeading names an online game.
func (l *Language) RoomHeading(size int) string { return l.fill("room.heading", "size", l.Size(size)) }

// TournamentRound names the tournament that a game is part of.
func (l *Language) TournamentRound(title string, round int) string {
	if title == "" {
		return l.Text(BackToTournament)
	}
	return l.fill("room.tournamentRound", "title", title, "round", strconv.Itoa(round))
}

// Invitation tells a visitor who waits for them. It is empty for the host.
func (v Voice) Invitation(host hexgame.Side) string {
	if host == v.You {
		return ""
	}
	guest := host.Other()
	return v.fill("room.invitation", "name", v.nameOf(host), "colour", v.Colour(guest), "edges", v.Edges(guest))
}

// Joined reports that the open seat was taken.
func (v Voice) Joined(s hexgame.Side) string { return v.fillSide("room.joined", s) }

// NeverMoved reports a game that was cancelled because a side made no first move.
func (v Voice) NeverMoved(s hexgame.Side) string { return v.fillSide("room.neverMoved", s) }

// SeatMoved reports that a seat passed to another device.
func (v Voice) SeatMoved(s hexgame.Side) string { return v.fillSide("room.seatMoved", s) }

// Absent reports that a player has no page open on the game. It is empty for the listener.
func (v Voice) Absent(s hexgame.Side) string {
	if s == v.You {
		return ""
	}
	return v.fill("room.absent", "name", v.nameOf(s))
}

// SeatQuestion asks before a private link is used.
func (v Voice) SeatQuestion(s hexgame.Side) string {
	return v.fill("room.seatQuestion", "colour", v.Colour(s))
}

// AsksTakeback names the moves that a takeback would remove.
func (v Voice) AsksTakeback(by hexgame.Side, moves []hexgame.Move) string {
	return v.fillSide("room.asksTakeback", by, "moves", v.moves(moves))
}

// TakebackQuestion stands beside the buttons that answer a request to take back the moves.
func (v Voice) TakebackQuestion(moves []hexgame.Move) string {
	return v.fill("room.takebackQuestion", "moves", v.moves(moves))
}

// OffersVoid reports an offer to end the game with no result.
func (v Voice) OffersVoid(by hexgame.Side) string { return v.fillSide("room.offersVoid", by) }

// OffersRematch reports an offer of another game.
func (v Voice) OffersRematch(by hexgame.Side) string { return v.fillSide("room.offersRematch", by) }

// Declined reports that an offer was refused.
func (v Voice) Declined(by hexgame.Side) string { return v.fillSide("room.declined", by) }

// Withdrew reports that an offer was withdrawn.
func (v Voice) Withdrew(by hexgame.Side) string { return v.fillSide("room.withdrew", by) }
