package games

import (
	"net/url"
	"slices"
	"strconv"

	"hex/bot"
	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/internal/archive"
	"hex/internal/words"
	"hex/views"
)

const gentleLevel = bot.Easy

var columns = []struct {
	kind    archive.Kind
	heading words.Message
}{
	{archive.Even, words.GamesEvenColumn},
	{archive.Handicap, words.GamesHandicapColumn},
	{archive.Giving, words.GamesGivingColumn},
	{archive.Helped, words.GamesHelpedColumn},
}

func recordView(r *web.Request, record archive.Record) views.BoardRecord {
	say := r.Language
	view := views.BoardRecord{Board: say.Size(record.Size), Levels: make([]views.LevelScores, len(record.Levels))}
	if record.Beaten != 0 {
		view.Beaten = say.Level(record.Beaten.String())
	}
	view.Rank, view.Ranks = record.Beaten.Rank(), len(bot.Levels())
	view.RankText = say.RankOf(view.Rank, view.Ranks)
	if view.Rank < view.Ranks {
		next := bot.Levels()[view.Rank] // ranks count from 1
		// It takes a post, because a link would show the last game against that level even if it is over.
		start := withLook(r, "/play", gameQuery(next, record.Size))
		view.Next = views.Link{Label: say.GamesTryLevel(next.String()), Address: start}
	}
	for i, level := range record.Levels {
		view.Levels[i].Level = say.Level(level.Level.String())
	}
	for _, column := range columns {
		wasPlayed := func(level archive.LevelRecord) bool { return level.Scores[column.kind] != archive.Score{} }
		if !slices.ContainsFunc(record.Levels, wasPlayed) {
			continue
		}
		view.Columns = append(view.Columns, say.Text(column.heading))
		for i, level := range record.Levels {
			var cell views.WonAndLost
			if score, played := level.Scores[column.kind]; played {
				cell.Shown, cell.Spoken = say.WonAndLost(score.Won, score.Lost)
			}
			view.Levels[i].Scores = append(view.Levels[i].Scores, cell)
		}
	}
	return view
}

func gameQuery(level bot.Level, size int) url.Values {
	return url.Values{table.Difficulty.Name: {level.String()}, "size": {strconv.Itoa(size)}}
}
