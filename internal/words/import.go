package words

import (
	"strconv"

	"hex/hexgame"
	"hex/hexgame/record"
)

// The page that imports a record.
const (
	ImportHeading   = "Import a game"
	ImportIntro     = "Bring a game from another site or program, to step through it and analyse it."
	ImportTextLabel = "Paste a record or a link"
	ImportTextHint  = "SGF from HexGui, Little Golem or PlayHex, a HexWorld or trmph link, or moves such as “c2 swap f6”."
	ImportFileLabel = "Or choose a file"
	ImportSizeLabel = "Board size of a list of moves"
	ImportAnySize   = "Smallest that fits"
	ImportButton    = "Import"
	ImportOpen      = "Open"
	ImportOpenPart  = "Open in part"
	ImportUnread    = "Unreadable"

	Imported        = "The game was imported."
	ImportedNoted   = "The game was imported; see the notice at the top."
	NothingToImport = "Paste a record or choose a file first."
	ImportBusy      = "Other large files are being read just now. Try again in a moment."
)

// ImportFileHint stands under the file's field.
func ImportFileHint() string {
	return fill("Up to {n} MB, with one game or many. A file is read instead of pasted text.", "n", strconv.Itoa(record.MaxBytes>>20))
}

// ChooseGame heads the list of a record's games.
func ChooseGame(games int) string { return fill("Choose one of {n} games", "n", strconv.Itoa(games)) }

// OpenGoodPart offers the moves before a fault.
func OpenGoodPart(moves int) string {
	return fill("Open the game up to move {n}", "n", strconv.Itoa(moves))
}

// Downloads.
const (
	DownloadGame = "Download SGF"
	DownloadMine = "Download all your games"
)

// NoGamesToExport is for a visitor who has played no move online.
var NoGamesToExport = Problem{"There are no games to download", "Online games that you play in this browser can be downloaded once they have a move."}

// CannotExport refuses an address that would give a file other than the one meant.
func CannotExport(reason string) Problem { return Problem{"That game cannot be exported", reason} }

// BadFormat names the formats of an export.
func BadFormat(allowed []string) string {
	return fill("In the address, “to” must be {allowed}.", "allowed", oneOf(allowed))
}

// Legend names a side under a picture of the board.
func (v Voice) Legend(s hexgame.Side) string {
	if v.Names[s] == "" {
		return v.ColourAndGoal(s)
	}
	return fill("{name} ({goal})", "name", v.Names[s], "goal", v.ColourAndGoal(s))
}

// PictureTitle names a picture of the board.
func PictureTitle(g hexgame.Game) string {
	return SoFar(fill("Hex, {size}", "size", Size(g.Rules().Size)), g.Ply())
}
