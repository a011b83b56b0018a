package study

import (
	"bytes"
	"cmp"
	"net/http"
	"slices"

	"hex/handlers/internal/web"
	"hex/hexgame/record"
	"hex/internal/study"
	"hex/internal/words"
	"hex/views"
)

const exportPath = "/export"

// The parts of a tree that can be exported.
const wholeGame, lineOnly = "game", "line"

var partParameter = web.Parameter[string]{
	Name: "part", Values: []string{wholeGame, lineOnly}, Format: func(part string) string { return part },
}

// export sends a file: the whole tree as SGF, the game as a move list, or the board as a picture.
func (v *reviewRequest) export() error {
	r := v.r
	refuse := func(reason string) error {
		return r.ShowProblem(http.StatusUnprocessableEntity, r.Language.CannotExport(reason))
	}
	tree, game := v.titledTree(), v.cursor.Game()
	format := cmp.Or(r.Query.Get("to"), "sgf")
	if partParameter.Read(r.Query) == lineOnly {
		game = v.lineRecord()
		tree = record.NewTree(game)
	}
	// Unlike a page, a file cannot say that it stops short of a bad move. A study's record needs no place in it.
	isWholeStudy := v.saved != nil && !r.Query.Values.Has(partParameter.Name) && (format == "sgf" || format == "moves")
	if len(r.Query.Notices) > 0 && !isWholeStudy {
		return refuse(r.Query.Notices[0])
	}
	var file bytes.Buffer
	send := func(extension, contentType string, err error) error {
		if err != nil {
			return err
		}
		return r.Download(web.FileName(game)+extension, contentType, file.Bytes())
	}
	switch format {
	case "sgf":
		return send(".sgf", web.SGFType, record.WriteTree(&file, tree))
	case "moves":
		file.WriteString(record.FullMoveList(game))
		return send(".txt", "text/plain; charset=UTF-8", nil)
	case "svg":
		return send(".svg", "image/svg+xml", views.SVG(v.picture()).Render(r.Context(), &file))
	case "png":
		return v.sendPreview()
	}
	return refuse(r.Language.BadFormat([]string{"sgf", "moves", "svg", "png"}))
}

// titledTree returns the tree with the study's title as the game's name. It adds none if an import
// brought one, or if the title only repeats the players, the event and the date.
func (v *reviewRequest) titledTree() *record.Tree {
	const gameName = "GN"
	tree, root := *v.cursor.Tree, *v.cursor.Tree.Root // copies, since other requests share the tree
	var event string
	for _, p := range root.Other {
		switch p.Name {
		case gameName:
			return v.cursor.Tree
		case "EV":
			event = p.Values[0]
		}
	}
	repeats := func(event string) bool { return v.saved.Title == v.r.Language.RecordTitle(v.cursor.Game(), event) }
	if v.saved == nil || v.saved.Title == "" || repeats("") || repeats(event) {
		return v.cursor.Tree
	}
	root.Other = append(slices.Clip(root.Other), record.Property{Name: gameName, Values: []string{v.saved.Title}})
	tree.Root = &root
	return &tree
}

// sendPreview sends the picture that goes with a shared link.
func (v *reviewRequest) sendPreview() error {
	file, err := views.PNG(v.r.Context(), v.picture())
	if err != nil {
		return err
	}
	if v.saved == nil { // a study may change, or be deleted
		v.r.Header().Set("Cache-Control", "public, max-age=604800")
	}
	return v.r.SendImage("image/png", file)
}

func (v *reviewRequest) picture() views.Picture {
	return views.Picture{Say: v.voice(), Game: v.shown(), Board: v.drawing()}
}

// lineRecord returns the moves that lead to the board, without the players, who did not play them.
func (v *reviewRequest) lineRecord() record.Record { return record.Record{Game: v.cursor.Line()} }

func (v *reviewRequest) exportAddress(format, part string) string {
	path, q := exportPath, v.sharedQuery()
	if v.saved != nil {
		path = v.path() + exportPath
	}
	q.Set("to", format)
	if part != wholeGame {
		q.Set(partParameter.Name, part)
	}
	return path + "?" + record.EncodeQuery(q)
}

func (v *reviewRequest) exportLinks() []views.Link {
	return []views.Link{
		{Label: v.r.Text(words.ExportSGF), Address: v.exportAddress("sgf", wholeGame)},
		{Label: v.r.Text(words.ExportMoves), Address: v.exportAddress("moves", wholeGame)},
		{Label: v.r.Text(words.ExportPicture), Address: v.exportAddress("svg", wholeGame)},
		{Label: v.r.Text(words.ExportHexWorld), Address: record.HexWorldLink(v.cursor.Game())},
	}
}

func (v *reviewRequest) lineExportLinks() []views.Link {
	if !v.cursor.InVariation() {
		return nil
	}
	return []views.Link{
		{Label: v.r.Text(words.ExportLineSGF), Address: v.exportAddress("sgf", lineOnly)},
		{Label: v.r.Text(words.ExportLineMoves), Address: v.exportAddress("moves", lineOnly)},
		{Label: v.r.Text(words.ExportLineHexWorld), Address: record.HexWorldLink(v.lineRecord())},
	}
}

// losses say what the move list and HexWorld's link leave out.
func (v *reviewRequest) losses() []string {
	var losses study.Losses
	if v.saved != nil {
		losses = v.saved.Losses()
	} else {
		losses = study.LossesOf(v.cursor.Tree)
	}
	var sentences []string
	add := func(name words.Message, format record.Format) {
		if lang := v.r.Language; len(losses[format]) > 0 {
			sentences = append(sentences, lang.FormatLoses(lang.Text(name), lang.RecordLosses(losses[format])))
		}
	}
	add(words.ExportMoves, record.FormatMoves)
	add(words.ExportHexWorld, record.FormatHexWorld)
	return sentences
}
