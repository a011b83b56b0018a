package archive

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"

	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/solo"
)

// Latest returns what a browser's copy of a game in progress should become, given what other devices have stored:
// the ended game, a game of its own, or itself. It returns [ErrNotFound] if the copy can go, since the game is
// deleted, or stored unfinished with further moves.
func (s *Service) Latest(ctx context.Context, p player.ID, held solo.Saved) (solo.Saved, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	t := held.Table
	stored, err := s.store.LocalGame(ctx, p.Key(), LocalID(t))
	switch {
	case errors.Is(err, ErrNotFound):
		return held, nil
	case err != nil:
		return held, err
	case stored.Deleted && t.Revision <= stored.Revision:
		return held, ErrNotFound
	case stored.endedOtherwise(t):
		return fork(held), nil
	case stored.Deleted:
		return held, nil
	case stored.Finished:
		return solo.Saved{Table: stored.Game.Table, At: stored.Game.Played}, nil
	case t.Revision < stored.Revision && leadsTo(t.Game, stored.Game.Game):
		return held, ErrNotFound
	}
	return held, nil
}

// toStore returns a game as it should be stored, and whether the database lacks it.
func (s *Service) toStore(ctx context.Context, p player.ID, saved solo.Saved) (solo.Saved, bool, error) {
	stored, err := s.store.LocalGame(ctx, p.Key(), LocalID(saved.Table))
	if err == nil && stored.endedOtherwise(saved.Table) {
		saved = fork(saved)
		stored, err = s.store.LocalGame(ctx, p.Key(), LocalID(saved.Table))
	}
	if errors.Is(err, ErrNotFound) {
		return saved, true, nil
	}
	return saved, err == nil && stored.isBehind(saved.Table), err
}

// endedOtherwise reports whether the stored game is over, and t is neither that game nor an earlier state of it.
func (s Stored) endedOtherwise(t solo.Table) bool {
	switch {
	case !s.Finished:
		return false
	case s.Deleted: // its moves are gone
		return t.Revision > s.Revision
	case t.Game.Over():
		return outcome(t) != outcome(s.Game.Table)
	}
	return !leadsTo(t.Game, s.Game.Game)
}

func leadsTo(earlier, later hexgame.Game) bool {
	return earlier.Ply() <= later.Ply() && slices.Equal(later.Moves()[:earlier.Ply()], earlier.Moves())
}

// outcome is a game's moves and winner. It leaves out a last move by the computer, which a replayed post may change.
func outcome(t solo.Table) string {
	moves := t.Game.Moves()
	if last := len(moves); last > 0 && t.Game.Mover(last) == t.Settings.Computer() {
		moves = moves[:last-1]
	}
	return fmt.Sprintf("%v %d", moves, t.Game.Winner())
}

// fork gives a game an id of its own. That is the same every time, so the game is stored once.
func fork(saved solo.Saved) solo.Saved {
	hash := fnv.New64a()
	fmt.Fprintln(hash, saved.Table.ID, outcome(saved.Table))
	saved.Table.ID = hash.Sum64()
	return saved
}
