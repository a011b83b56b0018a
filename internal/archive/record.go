package archive

import (
	"cmp"
	"context"
	"slices"

	"hex/bot"
	"hex/internal/player"
)

// A Score is the results against one level on one board, in games of one kind.
type Score struct {
	Size      int
	Level     bot.Level
	Kind      Kind
	Won, Lost int
}

// A Record is a player's results against the computer on one board.
type Record struct {
	Size int
	// Levels are those that were played, the strongest first.
	Levels []LevelRecord
	// Beaten is the highest level beaten in an even game, or 0.
	Beaten bot.Level
}

// A LevelRecord is the results against one level, by kind.
type LevelRecord struct {
	Level  bot.Level
	Scores map[Kind]Score
}

// Records returns a player's record on each board played, the largest first.
func (s *Service) Records(ctx context.Context, p player.ID) ([]Record, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	scores, err := s.store.Scores(ctx, p.Key())
	slices.SortFunc(scores, func(a, b Score) int { return cmp.Or(b.Size-a.Size, b.Level.Rank()-a.Level.Rank()) })
	var records []Record
	for i, score := range scores {
		if i == 0 || score.Size != scores[i-1].Size {
			records = append(records, Record{Size: score.Size})
		}
		records[len(records)-1].add(score)
	}
	return records, err
}

// add takes scores with the strongest level first.
func (r *Record) add(score Score) {
	if len(r.Levels) == 0 || r.Levels[len(r.Levels)-1].Level != score.Level {
		r.Levels = append(r.Levels, LevelRecord{Level: score.Level, Scores: map[Kind]Score{}})
	}
	r.Levels[len(r.Levels)-1].Scores[score.Kind] = score
	if r.Beaten == 0 && score.Kind == Even && score.Won > 0 {
		r.Beaten = score.Level
	}
}
