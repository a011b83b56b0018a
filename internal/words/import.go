package words

import (
	"strconv"

	"hex/hexgame"
	"hex/hexgame/record"
)

// The page that imports a record.
const (
	ImportHeading   Message = "import.heading"
	ImportIntro     Message = "import.intro"
	ImportTextLabel Message = "import.textLabel"
	ImportTextHint  Message = "import.textHint"
	ImportFileLabel Message = "import.fileLabel"
	ImportSizeLabel Message = "import.sizeLabel"
	ImportAnySize   Message = "import.anySize"
	ImportButton    Message = "import.button"
	ImportOpen      Message = "import.open"
	ImportOpenPart  Message = "import.openPart"
	ImportFromText  Message = "import.fromText"
	ImportKeepAll   Message = "import.keepAll"
	ImportUnread    Message = "import.unread"

	Imported             Message = "import.imported"
	ImportedNoted        Message = "import.importedNoted"
	ImportedAsStudy      Message = "import.importedAsStudy"
	ImportedAsStudyNoted Message = "import.importedAsStudyNoted"
	ImportLineOnly       Message = "import.lineOnly"
	ImportNotSaved       Message = "import.notSaved"
	NothingToImport      Message = "import.nothingToImport"
	ImportBusy           Message = "import.busy"
)

// Downloads.
const (
	DownloadGame Message = "export.downloadGame"
	DownloadMine Message = "export.downloadMine"
)

// ImportFileHint stands under the file's field.
func (l *Language) ImportFileHint() string {
	return l.fill("import.fileHint", "megabytes", strconv.Itoa(record.MaxBytes>>20))
}

// ChooseGame heads the list of a record's games.
func (l *Language) ChooseGame(games int) string { return l.plural("import.chooseGame", games) }

// OpenGoodPart offers the moves before a fault.
func (l *Language) OpenGoodPart(moves int) string {
	if moves == 0 {
		return l.Text("import.openPosition")
	}
	return l.fill("import.openGoodPart", "number", strconv.Itoa(moves))
}

// KeepAllOf is the spoken name of [ImportKeepAll] for one of several games. The game may be empty.
func (l *Language) KeepAllOf(game string) string {
	if game == "" {
		return l.Text(ImportKeepAll)
	}
	return l.fill("record.facts", "first", l.Text(ImportKeepAll), "second", game)
}

// TextUnused says why the text that came with a file gave no game.
func (l *Language) TextUnused(fault error) string {
	return l.fill("import.textUnused", "reason", l.RecordFault(fault))
}

// CannotExport refuses an address that would give a file other than the one meant.
func (l *Language) CannotExport(reason string) Problem {
	return Problem{Title: l.Text("export.refused"), Advice: reason}
}

// BadFormat names the formats of an export.
func (l *Language) BadFormat(allowed []string) string {
	return l.fill("export.badFormat", "allowed", l.oneOf(allowed))
}

// Legend names a side under a picture of the board.
func (v Voice) Legend(s hexgame.Side) string {
	if v.Names[s] == "" {
		return v.ColourAndGoal(s)
	}
	return v.fill("export.legend", "name", v.Names[s], "goal", v.ColourAndGoal(s))
}

// PictureTitle names a picture of the board.
func (l *Language) PictureTitle(g hexgame.Game) string {
	return l.SoFar(l.fill("export.pictureTitle", "size", l.Size(g.Rules().Size)), g.Ply())
}
