package learn

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"hex/bot"
	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/internal/archive"
	"hex/internal/words"
	"hex/views"
)

const (
	// latestLosses is how many lost games are looked through.
	latestLosses = 12
	// lookingTime is how long one request goes on to older games. The analyst remembers each, so the next gets further.
	lookingTime = 2 * time.Second
)

func (p *Page) showMistakes(r *web.Request) error {
	l := loadLearner(r)
	page := views.MistakesPage{
		Frame: r.Frame(r.Text(words.MistakesHeading), l.link(mistakesPath)), Say: l.say, Learn: l.link(learnPath),
	}
	page.Notices = r.Query.Notices
	games, loadErr := p.Keeper.Losses(r, latestLosses)
	if loadErr != nil {
		page.News = r.Text(words.MistakesGamesAway)
	}
	found, err := table.Search(r, func(ctx context.Context) (findings, error) { return p.lookThrough(ctx, games) })
	if err != nil && !errors.Is(err, bot.ErrBusy) {
		return err
	}
	for _, m := range found.mistakes {
		page.Mistakes = append(page.Mistakes, l.mistakeCard(m))
	}
	switch left := len(games) - found.games; {
	case left > 0 && err != nil:
		page.News, page.Unfinished = l.say.Join(page.News, r.Text(words.MistakesBusy)), true
	case left > 0:
		page.News, page.Unfinished = l.say.Join(page.News, l.say.GamesLeft(left)), true
	case len(games) == 0 && loadErr == nil:
		page.Empty = r.Text(words.NoLostGames)
	case len(games) > 0 && len(found.mistakes) == 0:
		page.Empty = l.say.NoProvedMistakes(len(games))
	}
	page.Unfinished = page.Unfinished || loadErr != nil
	return r.Render(http.StatusOK, views.Mistakes(page))
}

// findings are the mistakes in the first so many games.
type findings struct {
	games    int
	mistakes []*ownMistake
}

// add takes in one more game. A mistake that was made again in a later game is listed once.
func (f *findings) add(mistakes []*ownMistake) {
	f.games++
	for _, m := range mistakes {
		if !slices.ContainsFunc(f.mistakes, func(listed *ownMistake) bool { return listed.ID == m.ID }) {
			f.mistakes = append(f.mistakes, m)
		}
	}
}

// lookThrough returns what it has found with an error too. It always finishes a game that it has begun.
func (p *Page) lookThrough(ctx context.Context, games []archive.Game) (findings, error) {
	var found findings
	for began := p.Now(); found.games < len(games); {
		mistakes, err := p.mistakesIn(ctx, games[found.games])
		if err != nil {
			return found, err
		}
		found.add(mistakes)
		if p.Now().Sub(began) > lookingTime {
			break
		}
	}
	return found, nil
}

func (l *learner) mistakeCard(m *ownMistake) views.MistakeCard {
	return views.MistakeCard{
		Title: l.say.MistakeName(m.Ply()), Source: l.source(m), Address: l.link(m.path()),
		Game: m.Start, Solved: l.progress.Has(m.ID),
	}
}
