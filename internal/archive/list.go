package archive

import (
	"context"
	"errors"
	"math"
	"slices"

	"hex/internal/player"
)

// PageSize is the number of stored games on a page.
const PageSize = 20

const (
	maxPage = 1 << 20 // keeps an offset from overflowing
	// lossesAmong is how many of the latest games Losses looks through.
	lossesAmong = 100
)

// A Page is part of a player's games: the unfinished ones first, and each part newest first.
type Page struct {
	Games  []Game
	Number int  // from 1
	More   bool // whether there is a next page
}

// Page returns one page of a player's games. The first page also has
// the games held in the browser's cookies, unless the database knows better.
func (s *Service) Page(ctx context.Context, p player.ID, number int, held []Game) (Page, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	number = max(1, min(number, maxPage))
	games, more, err := s.games(ctx, p, held, (number-1)*PageSize, PageSize)
	return Page{Games: games, Number: number, More: more}, err
}

// All returns every page at once.
func (s *Service) All(ctx context.Context, p player.ID, held []Game) ([]Game, error) {
	ctx, cancel := context.WithTimeout(ctx, 5*storeTimeout)
	defer cancel()
	games, _, err := s.games(ctx, p, held, 0, math.MaxInt32-1)
	return games, err
}

// Losses returns up to limit of the player's latest lost games, local and online, newest first.
// With an error, it returns those among the held games.
func (s *Service) Losses(ctx context.Context, p player.ID, held []Game, limit int) ([]Game, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	games, _, err := s.games(ctx, p, held, 0, lossesAmong)
	if err != nil {
		games = slices.Clone(held)
	}
	games = slices.DeleteFunc(games, func(g Game) bool { return !g.Lost() })
	return games[:min(limit, len(games))], err
}

func (s *Service) games(
	ctx context.Context, p player.ID, held []Game, offset, limit int,
) (games []Game, more bool, err error) {
	if p == "" { // its key is that of every empty seat
		return held, false, nil
	}
	if held, err = s.upToDate(ctx, p, held); err != nil {
		return nil, false, err
	}
	if games, err = s.store.Games(ctx, p.Key(), offset, limit+1); err != nil {
		return nil, false, err
	}
	more = len(games) > limit
	games = slices.DeleteFunc(games[:min(len(games), limit)], func(g Game) bool {
		return slices.ContainsFunc(held, func(h Game) bool { return h.ID == g.ID })
	})
	if offset == 0 {
		games = append(games, held...)
		Sort(games)
	}
	return games, more, nil
}

// upToDate leaves out the games that are stored as finished, or that another device has played on or deleted.
func (s *Service) upToDate(ctx context.Context, p player.ID, held []Game) ([]Game, error) {
	var current []Game
	for _, g := range held {
		stored, err := s.store.LocalGame(ctx, p.Key(), g.ID)
		if err != nil && !errors.Is(err, ErrNotFound) {
			return nil, err
		}
		sameInProgress := !stored.Finished && !stored.Deleted && stored.Revision == g.Table.Revision
		if err != nil || sameInProgress || stored.isBehind(g.Table) {
			current = append(current, g)
		}
	}
	return current, nil
}

// Sort puts games in the order of a Page.
func Sort(games []Game) {
	slices.SortStableFunc(games, func(a, b Game) int {
		switch {
		case a.Finished == b.Finished:
			return b.Played.Compare(a.Played)
		case a.Finished:
			return 1
		}
		return -1
	})
}

// Game returns a stored local game or an ended online one, or [ErrNotFound]. Any text will do as an id.
func (s *Service) Game(ctx context.Context, p player.ID, id ID) (Game, error) {
	if p == "" || !id.wellFormed() {
		return Game{}, ErrNotFound
	}
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	stored, err := s.store.LocalGame(ctx, p.Key(), id)
	switch {
	case errors.Is(err, ErrNotFound):
		return s.store.OnlineGame(ctx, p.Key(), id)
	case stored.Deleted:
		return Game{}, ErrNotFound
	}
	return stored.Game, err
}
