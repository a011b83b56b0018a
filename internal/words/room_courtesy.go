package words

import "hex/hexgame"

// The set phrases of an online game, and their controls.
const (
	PhraseHello      Message = "room.phrase.hello"
	PhraseGoodLuck   Message = "room.phrase.goodLuck"
	PhraseOneMoment  Message = "room.phrase.oneMoment"
	PhraseWellPlayed Message = "room.phrase.wellPlayed"
	PhraseGoodGame   Message = "room.phrase.goodGame"
	PhraseThanks     Message = "room.phrase.thanks"
	PhraseHaveToGo   Message = "room.phrase.haveToGo"

	SayHeading    Message = "room.sayHeading"
	Mute          Message = "room.mute"
	Unmute        Message = "room.unmute"
	Muted         Message = "room.muted"
	Unmuted       Message = "room.unmuted"
	SaidEnough    Message = "room.saidEnough"
	NobodyListens Message = "room.nobodyListens"
)

// Said reports a set phrase.
func (v Voice) Said(s hexgame.Side, phrase Message) string {
	return v.fillSide("room.said", s, "phrase", v.Text(phrase))
}
