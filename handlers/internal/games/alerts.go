package games

import (
	"context"
	"errors"
	"net/url"
	"slices"
	"strconv"
	"time"

	"hex/handlers/internal/web"
	"hex/internal/player"
	"hex/internal/room"
	"hex/views"
)

const (
	// alertsWait is how long a page that does not need the database waits for its line.
	alertsWait = 250 * time.Millisecond
	// rematchWait is how long a game is followed after its end, for an offer of another.
	rematchWait = 10 * time.Minute
)

// alerts is the site's [web.AlertSource].
func (p *Page) alerts(r *web.Request, following web.Following) (*views.Alerts, error) {
	ctx, cancel := context.WithTimeout(r.Context(), alertsWait)
	defer cancel()
	visitor, since := r.Player().ID, following.Since
	rooms, err := p.Keeper.Rooms.Followed(ctx, visitor, p.endedAfter(since))
	if err != nil {
		return &views.Alerts{Stream: alertsAddress(since)}, nil // the stream brings the line when the database answers
	}
	expects := p.Keeper.Rooms.Now().Before(following.Until)
	if len(rooms) == 0 && !expects {
		r.StopFollowing()
		return nil, nil
	}

	var here room.Room
	var elsewhere []room.Room
	hasResults := false
	for _, followed := range rooms {
		if followed.Over() && followed.Updated.After(following.Since) {
			following.Since = followed.Updated
		}
		switch isResult := hasResult(followed, visitor, since); {
		case r.HTTP().URL.Path == roomPath(followed.ID):
			here = followed
		case isResult && followed.Online.Of(followed.SideOf(visitor)):
			// The player has seen it in the room.
		default:
			elsewhere, hasResults = append(elsewhere, followed), hasResults || isResult
		}
	}
	if !hasResults { // otherwise the stream must go on showing them
		since = following.Since
	}
	line := &views.Alerts{Games: alertsOf(r, elsewhere, visitor, since), Stream: alertsAddress(since)}
	// A room tells of its own game, and a tournament's room of the next round too.
	if len(line.Games) == 0 && here.ID != "" && (!expects || here.Tournament != "") {
		line = nil
	}
	return line, r.SaveFollowing(following)
}

// endedAfter returns the time from which ended games still matter.
func (p *Page) endedAfter(since time.Time) time.Time {
	if lately := p.Keeper.Rooms.Now().Add(-rematchWait); lately.Before(since) {
		return lately
	}
	return since
}

func alertsAddress(since time.Time) string {
	return alertsPath + "?since=" + strconv.FormatInt(since.UnixMilli(), 10)
}

// streamAlerts sends the line at once, and whenever it changes.
func (p *Page) streamAlerts(r *web.Request) error {
	visitor, since := r.Player().ID, p.Keeper.Rooms.Now()
	if ms, err := strconv.ParseInt(r.Query.Values.Get("since"), 10, 64); err == nil {
		since = time.UnixMilli(ms)
	}
	r.Recent() // an update may not read cookies
	follower := p.Keeper.Rooms.Follow(visitor)
	var sent []views.Alert
	begun := false
	return r.Stream(visitor, follower, func() error {
		rooms, err := follower.Rooms(r.Context(), p.endedAfter(since))
		if errors.Is(err, room.ErrUnavailable) {
			return r.SendEvent("away", nil)
		}
		if err != nil {
			return err
		}
		games := alertsOf(r, rooms, visitor, since)
		if begun && slices.Equal(games, sent) {
			return nil
		}
		sent, begun = games, true
		return r.SendFragments(views.AlertList(r.Language, games))
	})
}

// alertsOf puts the games that need attention first. Results from before since are left out.
func alertsOf(r *web.Request, rooms []room.Room, visitor player.ID, since time.Time) []views.Alert {
	var news, quiet []views.Alert
	for _, followed := range rooms {
		say := r.Voice(r.Recent().Look).Among(followed.Seats.First.Name, followed.Seats.Second.Name)
		say.You = followed.SideOf(visitor)
		alert := views.Alert{Address: withLook(r, roomPath(followed.ID), url.Values{}), Sound: "move"}
		switch {
		case followed.OneScreen():
			continue // every move there is this browser's own
		case followed.AwaitsAnswer(say.You):
			alert.Text, alert.News = offerNews(followed, say), max(followed.Offer.Revision, followed.GameRevision)
			alert.Sound = views.OfferSound
		case hasResult(followed, visitor, since):
			alert.Text, alert.News, alert.Sound = resultNews(followed, say), followed.GameRevision, views.ResultSound
		case followed.Over():
			continue
		default:
			alert.Text, alert.News = gameNews(followed, say)
		}
		if alert.News != 0 {
			news = append(news, alert)
		} else {
			quiet = append(quiet, alert)
		}
	}
	return append(news, quiet...)
}

func roomPath(id room.ID) string { return "/rooms/" + string(id) }
