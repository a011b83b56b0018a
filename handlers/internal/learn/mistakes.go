package learn

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"hex/bot"
	"hex/handlers/internal/device"
	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/internal/archive"
	"hex/internal/learn"
	"hex/internal/review"
	"hex/views"
)

// mistakesPerGame keeps one long game from filling the list.
const mistakesPerGame = 2

// An ownMistake is a mistake, and the game in which the player made it.
type ownMistake struct {
	*learn.Mistake
	game archive.Game
}

// path names the game and the move, and so leads nowhere for anybody else.
func (m *ownMistake) path() string {
	return mistakesPath + "/" + string(m.game.ID) + "-" + strconv.Itoa(m.Ply())
}

// mistakesIn returns a lost game's latest mistakes. A winning move that was missed twice counts once.
func (p *Page) mistakesIn(ctx context.Context, lost archive.Game) ([]*ownMistake, error) {
	misses, err := p.Engine.Analyst.ProvedMistakes(ctx, lost.Game, lost.Side)
	var mistakes []*ownMistake
	for i, miss := range misses {
		repeated := slices.ContainsFunc(misses[:i], func(later review.Miss) bool { return later.Better == miss.Better })
		if !repeated && len(mistakes) < mistakesPerGame {
			mistakes = append(mistakes, &ownMistake{learn.NewMistake(lost.Game, miss.Ply, miss.Better), lost})
		}
	}
	return mistakes, err
}

// findMistake returns the one whose path ends in name.
func (p *Page) findMistake(r *web.Request, name string) (*ownMistake, error) {
	id := name[:max(0, strings.LastIndex(name, "-"))]
	game, err := p.Keeper.Game(r, r.Player().ID, archive.ID(id))
	switch {
	case errors.Is(err, archive.ErrNotFound), err == nil && !game.Lost():
		return nil, errNoMistake
	case err != nil:
		return nil, errGamesAway
	}
	mistakes, err := table.Search(r, func(ctx context.Context) ([]*ownMistake, error) {
		return p.mistakesIn(ctx, game)
	})
	i := slices.IndexFunc(mistakes, func(m *ownMistake) bool { return m.path() == mistakesPath+"/"+name })
	switch {
	case errors.Is(err, bot.ErrBusy):
		return nil, errSolverBusy
	case err != nil:
		return nil, err
	case i < 0:
		return nil, errNoMistake
	}
	return mistakes[i], nil
}

// source says which game a mistake is from.
func (l *learner) source(m *ownMistake) string {
	return l.say.MistakeSource(device.GameTitle(l.say, m.game), m.Start.Rules().Size, m.game.Played)
}

// reviewLink leads to the mistake in its game's review.
func (l *learner) reviewLink(m *ownMistake) views.Link {
	link := l.r.ReviewLinkFor(device.GameRecord(l.r.Language, m.game), l.say.Look, m.game.Side)
	link.Address += "&ply=" + strconv.Itoa(m.Ply())
	if m.game.Level != 0 { // so that trying again from the review meets the same level
		link.Address += "&" + table.Difficulty.Pair(m.game.Level)
	}
	return link
}
