package tournaments

import (
	"fmt"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"hex/handlers/internal/device"
	"hex/internal/tournament"
	"hex/internal/words"
	"hex/views"
)

// cellsPerPage splits the table of a very large round robin. A Swiss tournament always fits.
const cellsPerPage = tournament.MaxEntrants * tournament.MaxRounds

// showCrossTable has a column for each opponent in a round robin, and for each round in a Swiss tournament.
func (q *request) showCrossTable() error {
	standings, address := q.t.Standings(), q.path()+crossPath
	page := views.CrossTablePage{
		Frame: q.r.Frame(q.say.GameFacts([]string{q.r.Text(words.CrossTable), q.title()}), address),
		Back:  views.Link{Label: q.title(), Address: q.path()}, Key: q.r.Text(words.CrossKey),
	}
	cells := q.cellsByOpponent
	if q.t.Settings.Format == tournament.Swiss {
		cells, page.Key = q.cellsByRound, q.say.Join(page.Key, q.r.Text(words.CrossKeyByRound))
		for i := range q.t.Rounds {
			page.Columns = append(page.Columns, views.CrossCell{Sign: q.say.Round(i + 1), Spoken: q.say.Round(i + 1)})
		}
	} else {
		for i, s := range standings {
			page.Columns = append(page.Columns, views.CrossCell{Sign: strconv.Itoa(i + 1), Spoken: s.Name})
		}
	}
	rows := cellsPerPage / max(1, len(page.Columns))
	number := min(max(1, q.r.Query.Number("page")), 1+max(0, len(standings)-1)/rows)
	end := min(number*rows, len(standings))
	for i := (number - 1) * rows; i < end; i++ {
		s := standings[i]
		page.Rows = append(page.Rows, views.CrossRow{
			Standing: q.standing(s), Number: i + 1, Points: s.Points, Cells: cells(s, standings),
		})
	}
	page.Pages = pageLinks(q.r, address, number, end < len(standings))
	return q.r.Render(http.StatusOK, views.CrossTable(page))
}

func (q *request) cellsByOpponent(s tournament.Standing, all []tournament.Standing) [][]views.CrossCell {
	cells := make([][]views.CrossCell, len(all))
	for i, opponent := range all {
		for _, entry := range s.Against(opponent.ID) {
			cells[i] = append(cells[i], q.crossCell(entry))
		}
	}
	return cells
}

func (q *request) cellsByRound(s tournament.Standing, all []tournament.Standing) [][]views.CrossCell {
	cells := make([][]views.CrossCell, len(s.Rounds))
	for i, entry := range s.Rounds {
		if entry.Bye {
			cells[i] = []views.CrossCell{{Sign: q.r.Text(words.Bye), Spoken: q.r.Text(words.Bye), Won: true}}
		}
		for row := range all {
			if all[row].ID == entry.Opponent {
				cell := q.crossCell(entry)
				cell.Opponent = fmt.Sprintf("(%d)", row+1)
				cells[i] = []views.CrossCell{cell}
			}
		}
	}
	return cells
}

func (q *request) crossCell(e tournament.Entry) views.CrossCell {
	sign, outcome := outcomeOf(e)
	return views.CrossCell{
		Sign: sign, Spoken: q.say.CrossResult(e.Game.Round, q.name(e.Opponent), outcome),
		Address: q.gameLink(e.Game).Address, Won: e.Won(),
	}
}

// outcomeOf is zero for a round that the player missed.
func outcomeOf(e tournament.Entry) (sign string, outcome words.Message) {
	switch forfeit := e.Game.Result.Forfeit(); {
	case e.Bye:
		return "", words.Bye
	case e.Opponent == 0:
		return "", ""
	case e.Won() && forfeit:
		return "+", words.OutcomeWonByForfeit
	case e.Won():
		return "1", words.OutcomeWon
	case e.Lost() && forfeit:
		return "−", words.OutcomeLostByForfeit
	case e.Lost():
		return "0", words.OutcomeLost
	case e.Game.Result == tournament.NotPlayed:
		return "×", words.GameNotPlayed
	}
	return "…", words.GamePlaying
}

// review leads to a finished game's review, and to the room of one that is unfinished or has no moves.
func (q *request) review() error {
	g, found := q.gameInAddress()
	if !found || !g.HasRoom() {
		return echo.ErrNotFound
	}
	played, err := q.Rooms.Get(q.r.Context(), g.Room)
	switch {
	case err != nil:
		return err
	case !played.Over() || played.Game.Ply() == 0:
		return q.r.Redirect(q.roomAddress(g.Room))
	}
	link := q.r.ReviewLinkFor(device.RoomRecord(q.say, played), q.r.Recent().Look, g.SideOf(q.me.ID))
	return q.r.Redirect(link.Address)
}
