package records

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hex/handlers/internal/web"
	"hex/hexgame/record"
	"hex/internal/study"
	"hex/internal/words"
	"hex/views"
)

// An imported game has a main line, which fits in an address, and perhaps more.
type imported struct {
	record.TreeReading
	line record.Record
	// cursor has the parameters for the move that a link showed, and for any line that it tried.
	cursor string
	// losses are what the address cannot hold.
	losses []record.Loss
}

func newImported(reading record.TreeReading) imported {
	game := imported{TreeReading: reading}
	tree := reading.Tree
	if tree == nil {
		return game
	}
	game.line, _ = tree.Record(tree.Root.End()) // a tree that was read is legal
	if reading.Current == tree.Root.End() || reading.Err != nil {
		game.losses = tree.Losses(record.FormatLink)
		return game
	}
	// Only a link stands anywhere but at the end, and all that it holds fits in ours.
	path, ply := reading.Current.Path()[1:], 0
	for ply < len(path) && path[ply] == path[ply].Parent.Children[0] {
		ply++
	}
	game.cursor = "&ply=" + strconv.Itoa(ply)
	separator := "&try="
	for _, n := range path[ply:] {
		game.cursor, separator = game.cursor+separator+n.Move.String(), ","
	}
	return game
}

// open leads to the game's study if it needs one and can have one, and otherwise to the review of its main line.
func (im *importer) open(r *web.Request, game imported, notices []string) error {
	address, note := game.address(r), words.Imported
	if len(game.losses) > 0 {
		saved, err := im.save(r, game)
		if status, reason := Refusals.Explain(err, r.Language); status != 0 {
			notices = append(notices, r.Language.Join(
				reason, r.Text(words.ImportLineOnly), r.Language.RecordLosses(game.losses)))
		} else if err != nil {
			return err
		} else {
			address, note = saved, words.ImportedAsStudy
		}
	}
	if len(notices) > 0 && note == words.Imported {
		note = words.ImportedNoted
	} else if len(notices) > 0 {
		note = words.ImportedAsStudyNoted
	}
	return r.SeeOther(address, web.Flash{Note: r.Text(note), Notices: notices})
}

// save returns the address of a new study.
func (im *importer) save(r *web.Request, game imported) (string, error) {
	owner, err := r.EnsurePlayer()
	if err != nil {
		return "", err
	}
	id, err := im.studies.Create(r.Context(), study.Draft{
		Owner: owner.ID.Key(), Network: r.LimitedNetwork(), Title: game.title(r.Language), Tree: game.Tree,
	})
	return web.StudyPath(string(id)), err
}

// title tells the game from others in My games.
func (g imported) title(language *words.Language) string {
	var event string
	for _, p := range g.Tree.Root.Other {
		// Little Golem's games outside tournaments have the event "null".
		if (p.Name == "GN" || p.Name == "EV") && p.Values[0] != "null" {
			event = cmp.Or(event, strings.TrimSpace(p.Values[0]))
		}
	}
	return study.FitTitle(cmp.Or(language.RecordTitle(g.line, event), language.DefaultTitle(g.line.Game)))
}

// address leads to the review of the main line.
func (g imported) address(r *web.Request) string {
	return r.ReviewLink(g.line, r.Recent().Look).Address + g.cursor
}

// hasGoodPart reports whether anything could be read before a fault.
func (g imported) hasGoodPart() bool {
	return g.line.Game.Ply() > 0 || g.line.Game.Position().Stones() > 0
}

// remarks are the fault, if there is one, and then the notes.
func (g imported) remarks(language *words.Language) []string {
	notes := language.RecordNotes(g.Notes, g.line.Game.Rules().Size)
	if g.Err == nil {
		return notes
	}
	return slices.Insert(notes, 0, language.RecordFault(g.Err))
}

// rest offers what the game's address leaves out. Its form carries the game, as nothing is stored until it is sent.
func (g imported) rest(language *words.Language) views.ImportedRest {
	if len(g.losses) == 0 {
		return views.ImportedRest{}
	}
	rest := views.ImportedRest{LeftOut: language.RecordLosses(g.losses)}
	var sgf strings.Builder
	if err := record.WriteTree(&sgf, g.Tree); err == nil && sgf.Len() <= study.MaxBytes {
		rest.SGF = sgf.String()
	}
	return rest
}
