package rooms

import (
	"strings"
	"time"

	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/room"
	"hex/internal/words"
	"hex/views"
)

// phraseShown is how long a phrase stays on its speaker's seat.
const phraseShown = 12 * time.Second

// sayPrefix and a phrase make the verb that says it.
const sayPrefix = "say-"

var phraseTexts = map[room.Phrase]words.Message{
	room.Hello:      words.PhraseHello,
	room.GoodLuck:   words.PhraseGoodLuck,
	room.OneMoment:  words.PhraseOneMoment,
	room.WellPlayed: words.PhraseWellPlayed,
	room.GoodGame:   words.PhraseGoodGame,
	room.Thanks:     words.PhraseThanks,
	room.HaveToGo:   words.PhraseHaveToGo,
}

// phraseOf returns the phrase that a verb says, if it says one.
func phraseOf(verb command.Verb) (room.Phrase, bool) {
	phrase, says := strings.CutPrefix(string(verb), sayPrefix)
	return room.Phrase(phrase), says
}

func (q *roomRequest) wantsPhrases() bool { return q.r.Preferences["phrases"] != "off" }

// heard returns what side said last, or nothing if it is not for this viewer. Watchers hear nothing.
func (q *roomRequest) heard(side hexgame.Side) room.Talk {
	talk := q.room.Seats.Of(side).Talk
	listens := q.seated() && q.wantsPhrases() && !q.room.Seats.Of(q.side).Talk.Muted
	if phraseTexts[talk.Phrase] == "" || side != q.side && !listens {
		return room.Talk{}
	}
	return talk
}

// phrasesSince reports what was said after a revision.
func (q *roomRequest) phrasesSince(revision int64) (said []string) {
	for _, side := range web.BothSides {
		if talk := q.heard(side); talk.Phrase != "" && talk.Revision > revision {
			said = append(said, q.say.Said(side, phraseTexts[talk.Phrase]))
		}
	}
	return said
}

// hasNews reports whether anything came after a revision that this viewer should be told.
func (q *roomRequest) hasNews(revision int64) bool {
	return revision > q.room.Revision || revision < q.room.Last().Revision || len(q.phrasesSince(revision)) > 0
}

// bubble is the phrase to show on a seat now, if any.
func (q *roomRequest) bubble(side hexgame.Side) string {
	if talk := q.heard(side); q.now.Sub(talk.At) < phraseShown {
		return q.say.Text(phraseTexts[talk.Phrase])
	}
	return ""
}

// phraseButtons is nil for a viewer who has nobody to talk to. It takes the focus if one of the buttons has it.
func (q *roomRequest) phraseButtons(o *table.Outcome) *views.Phrases {
	if !q.seated() || !q.room.CanTalk() || !q.wantsPhrases() {
		return nil
	}
	phrases := &views.Phrases{Mute: table.Button(q.say, words.Mute, command.Mute)}
	if q.room.Seats.Of(q.side).Talk.Muted {
		phrases.Mute = table.Button(q.say, words.Unmute, command.Unmute)
	}
	phrases.Mute.Focus = o.TakeFocus(string(command.Mute)) || o.TakeFocus(string(command.Unmute))
	phrases.Buttons = make([]views.Button, 0, len(room.Phrases))
	for _, phrase := range room.Phrases {
		button := table.Button(q.say, phraseTexts[phrase], command.Verb(sayPrefix+phrase))
		button.Focus = o.TakeFocus(button.Do)
		phrases.Buttons = append(phrases.Buttons, button)
	}
	return phrases
}
