package tournaments

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"hex/handlers/internal/device"
	"hex/handlers/internal/web"
	"hex/hexgame/record"
	"hex/internal/words"
)

// byteOrderMark makes Excel read the file as UTF-8.
const byteOrderMark = "\ufeff"

// exportResults has a row for each player. Results are words, since a spreadsheet takes "1-0" for a date.
func (q *request) exportResults() error {
	header := slices.Concat(
		[]string{q.r.Text(words.PlaceColumn), q.r.Text(words.PlayerColumn)}, q.scoreColumns(),
		[]string{q.r.Text(words.WinsColumn), q.r.Text(words.LossesColumn), q.r.Text(words.ByesColumn)},
	)
	for i := range q.t.Rounds {
		header = append(header, q.say.RoundColumns(i+1)...)
	}
	rows := [][]string{header}
	for _, s := range q.t.Standings() {
		row := slices.Concat(numbers(s.Rank), []string{asText(s.Name)}, scores(s), numbers(s.Wins, s.Losses, s.Byes))
		for _, entry := range s.Rounds {
			_, outcome := outcomeOf(entry)
			row = append(row, asText(q.name(entry.Opponent)), q.r.Text(outcome))
		}
		rows = append(rows, row)
	}
	file := bytes.NewBufferString(byteOrderMark)
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	if err := writer.WriteAll(rows); err != nil {
		return err
	}
	return q.r.Download(q.fileName()+".csv", "text/csv; charset=utf-8", file.Bytes())
}

// notText finds what a spreadsheet would take for a formula, a number or a date. In many
// languages a spreadsheet splits lines at semicolons, so a cell may begin after one too.
var notText = regexp.MustCompile(`(^|;)([\s"]*[-=+@－＝＋＠])|^(\d[\d\s.,:/%eE+-]*)$`)

// asText marks a name as text with an apostrophe, as OWASP advises against CSV injection.
func asText(name string) string { return notText.ReplaceAllString(name, "$1'$2$3") }

// exportGames gathers the whole file first, so that a failure cannot pass for a shorter tournament.
func (q *request) exportGames() error {
	var file bytes.Buffer
	for _, round := range q.t.Rounds {
		rooms, err := q.Tournaments.Rooms(q.r.Context(), round.Games...)
		if err != nil {
			return err
		}
		for _, g := range round.Games {
			played, ok := rooms[g.Room]
			if !ok || played.Game.Ply() == 0 {
				continue
			}
			rec := device.RoomRecord(q.say, played)
			rec.First, rec.Second = q.name(g.First), q.name(g.Second) // a finished room keeps the names that it had
			facts := nonEmpty(q.title(), q.say.Round(g.Round), q.say.BoardNumber(g.Board), q.result(g))
			rec.Comment = strings.Join(nonEmpty(q.say.GameFacts(facts), q.byHand(g), rec.Comment), "\n")
			if err := record.WriteSGF(&file, rec); err != nil {
				return err
			}
		}
	}
	if file.Len() == 0 {
		return web.Problem{Status: http.StatusNotFound, Text: words.TournamentEmpty}
	}
	return q.r.Download(q.fileName()+".sgf", web.SGFType, file.Bytes())
}

// fileName keeps only the title's letters and digits, which every file system allows.
func (q *request) fileName() string {
	const longestTitle = 40
	unsafe := func(c rune) bool { return !unicode.In(c, unicode.Letter, unicode.Mark, unicode.Digit) }
	title := strings.FieldsFunc(fmt.Sprintf("%.*s", longestTitle, q.t.Settings.Title), unsafe)
	return strings.Join(slices.Concat([]string{"hex", q.t.Created.Format(time.DateOnly)}, title), "-")
}
