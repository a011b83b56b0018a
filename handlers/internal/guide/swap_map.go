package guide

import (
	"net/http"
	"slices"

	"hex/bot"
	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/look"
	"hex/internal/words"
	"hex/views"
)

// showSwapMap makes no search: the openings are stored.
func showSwapMap(r *web.Request) error {
	size, chosenLook := r.Query.Size(), web.Look.Read(r.Query)
	empty, err := hexgame.New(hexgame.Rules{Size: size, Swap: true})
	if err != nil {
		return err
	}
	if cell, err := hexgame.ParseCell(r.Query.Get("cell")); err == nil && cell.On(size) {
		return r.Redirect(studyAddress(empty, cell, chosenLook))
	}
	openings, err := bot.Openings(size)
	if err != nil {
		return err
	}
	page := views.SwapMapPage{
		Frame: r.Frame(r.Language.SwapMapHeading(size), web.SwapMapAddress(size, chosenLook)),
		Say:   r.Voice(chosenLook), Empty: empty, Action: web.SwapMapPath,
		Size: r.SizeMenu(size), Look: r.LookMenu(chosenLook),
		Notes: openingNotes(r.Language, openings), Groups: openingGroups(r.Language, openings),
		Basis: r.Text(words.SwapMapProved),
	}
	if openings[0].Winner == hexgame.Nobody {
		page.Basis, page.Fairest = r.Text(words.SwapMapEstimate), fairestOpenings(r.Language, size)
	}
	page.Notices = r.Query.Notices
	return r.Render(http.StatusOK, views.SwapMap(page))
}

// studyAddress shows the engine's answers to a first stone.
func studyAddress(empty hexgame.Game, cell hexgame.Cell, l look.Look) string {
	game, _ := empty.Play(hexgame.Place(cell)) // the cell is on the board
	query := record.Query(record.Record{Game: game})
	query.Set("engine", "on")
	if l != web.Look.Default() {
		query.Set(web.Look.Name, l.String())
	}
	return web.ReviewPath + "?" + record.EncodeQuery(query)
}

func openingNotes(lang *words.Language, openings []bot.Opening) map[hexgame.Cell]views.CellNote {
	notes := map[hexgame.Cell]views.CellNote{}
	for _, o := range openings {
		p := words.Prospect{Mover: hexgame.First, Chance: o.Chance, Winner: o.Winner}
		notes[o.Cell] = views.CellNote{
			Text: lang.ProspectMark(p), Tint: int(o.Standing()), Spoken: lang.OpeningLabel(table.Standing(o), p),
		}
	}
	return notes
}

// openingGroups puts the strongest first.
func openingGroups(lang *words.Language, openings []bot.Opening) (groups []views.OpeningGroup) {
	for _, standing := range []bot.Standing{bot.Strong, bot.SlightlyStrong, bot.Fair, bot.SlightlyWeak, bot.Weak} {
		alike := slices.DeleteFunc(slices.Clone(openings), func(o bot.Opening) bool { return o.Standing() != standing })
		if len(alike) == 0 {
			continue
		}
		said := table.Standing(alike[0])
		groups = append(groups, views.OpeningGroup{
			Tint: int(standing), Name: lang.Text(said.Name), Advice: lang.Text(said.Advice),
			Cells: lang.CellRuns(cellsOf(alike)),
		})
	}
	return groups
}

func fairestOpenings(lang *words.Language, size int) string {
	const named = 3
	return lang.FairestOpenings(size, cellsOf(bot.FairestOpenings(size)[:named]))
}

func cellsOf(openings []bot.Opening) (cells []hexgame.Cell) {
	for _, o := range openings {
		cells = append(cells, o.Cell)
	}
	return cells
}
