package room

import (
	"context"
	"slices"
	"time"

	"hex/hexgame"
	"hex/internal/player"
)

// A Phrase is one of the few things that a player can say to their opponent.
type Phrase string

// The phrases. Their values are stored, and must not change.
const (
	Hello      Phrase = "hello"
	GoodLuck   Phrase = "good-luck"
	OneMoment  Phrase = "one-moment"
	WellPlayed Phrase = "well-played"
	GoodGame   Phrase = "good-game"
	Thanks     Phrase = "thanks"
	HaveToGo   Phrase = "have-to-go"
)

// Phrases lists them in the order in which a game needs them.
var Phrases = []Phrase{Hello, GoodLuck, OneMoment, WellPlayed, GoodGame, Thanks, HaveToGo}

// A player may say phraseBurst phrases at once, and one more after each phraseInterval.
const (
	phraseBurst    = 3
	phraseInterval = 30 * time.Second
)

// Talk is a seat's part in the phrases. It is kept out of [Room.Events], so that chatter pushes no move out of them.
type Talk struct {
	Phrase   Phrase    // the latest said, if any
	Revision int64     // that it brought about
	At       time.Time // when it was said
	Rested   time.Time // when the player has a whole burst again
	Muted    bool      // whether the player has chosen not to hear the opponent
}

// CanTalk reports whether the room has two players at two screens, and they have not moved on to a rematch.
func (r Room) CanTalk() bool {
	players := r.players()
	hasNoBrowser := func(key player.Key) bool { return key == "" || key == NoDevice }
	return !slices.ContainsFunc(players[:], hasNoBrowser) && !r.OneScreen() && r.Rematch == ""
}

// Say has p say a phrase, from a page that showed the given revision. It makes no
// action stale, and a second copy changes nothing. It refuses with [ErrSaidEnough].
func (s *Service) Say(ctx context.Context, id ID, p player.ID, phrase Phrase, revision int64) (Room, error) {
	return s.changeTalk(ctx, id, p, func(talk *Talk, next int64, now time.Time) error {
		rested := latest(talk.Rested, now).Add(phraseInterval)
		switch {
		case !slices.Contains(Phrases, phrase):
			return ErrAction
		case talk.Phrase == phrase && talk.Revision > revision && now.Sub(talk.At) < phraseInterval:
			return errNoChange
		case rested.Sub(now) > phraseBurst*phraseInterval:
			return ErrSaidEnough
		}
		talk.Phrase, talk.Revision, talk.At, talk.Rested = phrase, next, now, rested
		return nil
	})
}

// Mute sets whether p is spared the opponent's phrases, in this game and its rematches.
func (s *Service) Mute(ctx context.Context, id ID, p player.ID, muted bool) (Room, error) {
	return s.changeTalk(ctx, id, p, func(talk *Talk, _ int64, _ time.Time) error {
		if talk.Muted == muted {
			return errNoChange
		}
		talk.Muted = muted
		return nil
	})
}

// changeTalk changes p's Talk at the next revision, which has no event.
func (s *Service) changeTalk(
	ctx context.Context, id ID, p player.ID, change func(talk *Talk, next int64, now time.Time) error,
) (Room, error) {
	return s.changeOnce(ctx, id, func(r Room, now time.Time) (Room, error) {
		side := r.SideOf(p)
		switch {
		case side == hexgame.Nobody:
			return r, ErrNotSeated
		case !r.CanTalk():
			return r, ErrNobodyListens
		}
		if err := change(&r.Seats.at(side).Talk, r.Revision+1, now); err != nil {
			return r, err
		}
		r.Revision++
		return r, nil
	})
}
