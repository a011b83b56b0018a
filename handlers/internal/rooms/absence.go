package rooms

import (
	"time"

	"hex/handlers/internal/table"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/room"
	"hex/internal/words"
	"hex/views"
)

// An absenceStage is how far the wait for an opponent has come.
type absenceStage uint8

const (
	notAbsent absenceStage = iota
	leftOutOfTurn
	awaited
	stayedAway
)

func (q *roomRequest) absenceStage() absenceStage {
	switch a := q.absence; {
	case a.Side == hexgame.Nobody:
		return notAbsent
	case a.Until.IsZero():
		return leftOutOfTurn
	case a.Lapsed(q.now):
		return stayedAway
	}
	return awaited
}

// absenceNews is empty unless the viewer's opponent has left.
func (q *roomRequest) absenceNews() string {
	switch a := q.absence; q.absenceStage() {
	case leftOutOfTurn:
		return q.say.LeftOutOfTurn(a.Side)
	case awaited:
		return q.say.Left(a.Side, a.Until.Sub(q.now))
	case stayedAway:
		return q.say.StayedAway(a.Side)
	}
	return ""
}

// absencePrompt shows the wait, and then the ways to end the game.
func (q *roomRequest) absencePrompt() (prompt views.Prompt) {
	a, say := q.absence, q.say
	if !a.Lapsed(q.now) {
		left := a.Until.Sub(q.now)
		countdown := &views.Countdown{Text: say.ClockFace(left), Left: left, End: a.Until}
		return views.Prompt{Text: say.Text(words.TimeToComeBack), Countdown: countdown}
	}
	if a.CanClaim {
		prompt.Buttons = append(prompt.Buttons, table.PrimaryButton(say, words.Claim, command.Claim))
	}
	if a.CanCancel {
		prompt.Buttons = append(prompt.Buttons, table.Button(say, words.CancelGame, command.CancelGame))
	}
	return prompt
}

// endedForAbsence says why a game was ended for an absence.
func (q *roomRequest) endedForAbsence() string {
	r, say := q.room, q.say
	if r.State == room.Finished {
		return say.Join(say.Abandoned(r.Absent), say.Next(r.Game))
	}
	return say.CancelledForAbsence(r.Absent)
}

// wakeForTimedChanges has the watch yield whenever the page will change with time alone.
func (q *roomRequest) wakeForTimedChanges(watch *room.Watch) {
	r := q.room
	for _, t := range []time.Time{
		q.absence.Until,
		r.ExpectedUntil(hexgame.First), r.ExpectedUntil(hexgame.Second),
		q.heard(hexgame.First).At.Add(phraseShown), q.heard(hexgame.Second).At.Add(phraseShown),
	} {
		if t.After(q.now) {
			watch.WakeAt(t)
		}
	}
}
