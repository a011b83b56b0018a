package words

import (
	"strconv"

	"hex/hexgame"
)

// The study board: its tools, variations, comments, cards and refusals.
const (
	TurnBoard       Message = "study.turnBoard"
	BoardTurned     Message = "study.boardTurned"
	BoardTurnedBack Message = "study.boardTurnedBack"
	ToolsHeading    Message = "study.toolsHeading"
	PlayTool        Message = "study.playTool"
	RemoveTool      Message = "study.removeTool"
	CircleTool      Message = "study.circleTool"
	SquareTool      Message = "study.squareTool"
	TriangleTool    Message = "study.triangleTool"
	CrossTool       Message = "study.crossTool"
	LabelTool       Message = "study.labelTool"
	CircleMark      Message = "study.circleMark"
	SquareMark      Message = "study.squareMark"
	TriangleMark    Message = "study.triangleMark"
	CrossMark       Message = "study.crossMark"

	Pass            Message = "study.pass"
	DeleteMove      Message = "study.deleteMove"
	Promote         Message = "study.promote"
	Variation       Message = "study.variation"
	NewMoves        Message = "study.newMoves"
	InVariation     Message = "study.inVariation"
	VariationBegins Message = "study.variationBegins"
	NextMoves       Message = "study.nextMoves"
	OtherMoves      Message = "study.otherMoves"
	ListedSetUp     Message = "study.listedSetUp"
	ListedNote      Message = "study.listedNote"
	Promoted        Message = "study.promoted"
	Deleted         Message = "study.deleted"
	ResultDropped   Message = "study.resultDropped"
	EditUndone      Message = "study.editUndone"

	CommentLabel    Message = "study.commentLabel"
	CommentExample  Message = "study.commentExample"
	SaveComment     Message = "study.saveComment"
	CommentSaved    Message = "study.commentSaved"
	CommentNotSaved Message = "study.commentNotSaved"
	CommentReplaced Message = "study.commentReplaced"
	HasComment      Message = "study.hasComment"
	NoComment       Message = "study.noComment"

	StudyCardHeading   Message = "study.cardHeading"
	StudyTitle         Message = "study.title"
	SaveStudy          Message = "study.save"
	RenameStudy        Message = "study.rename"
	CopyStudy          Message = "study.copy"
	DeleteStudy        Message = "study.delete"
	DeleteStudyWarning Message = "study.deleteWarning"
	DeleteForGood      Message = "study.deleteForGood"
	TypeDeleteForGood  Message = "study.typeDeleteForGood"
	TypeComment        Message = "study.typeComment"
	TypeTitle          Message = "study.typeTitle"
	UnsavedHint        Message = "study.unsavedHint"
	OwnerHint          Message = "study.ownerHint"
	ReaderHint         Message = "study.readerHint"
	SavedAsStudy       Message = "study.saved"
	SavedAlready       Message = "study.savedAlready"
	StudyCopied        Message = "study.copied"
	TitleSaved         Message = "study.titleSaved"
	StudyDeleted       Message = "study.studyDeleted"

	PageLink           Message = "study.pageLink"
	CopyPageLink       Message = "study.copyLink"
	ShareLink          Message = "study.share"
	ExportLineSGF      Message = "study.exportLineSGF"
	ExportLineMoves    Message = "study.exportLineMoves"
	ExportLineHexWorld Message = "study.exportLineHexWorld"
	ExportLosses       Message = "study.exportLosses"
	BoardCardHeading   Message = "study.boardHeading"
	NewBoard           Message = "study.newBoard"
	PrivateLines       Message = "study.privateLines"
	BackToRoom         Message = "study.backToRoom"

	NoSuchPlace             Message = "study.noSuchPlace"
	NoVariation             Message = "study.noVariation"
	MainLineAlready         Message = "study.mainLineAlready"
	NoEditToUndo            Message = "study.noEditToUndo"
	BadLine                 Message = "study.badLine"
	NoEngineHere            Message = "study.noEngine"
	NotYourStudy            Message = "study.notYours"
	StudyChanged            Message = "study.changed"
	StudyNotSaved           Message = "study.notSaved"
	TooManyStudiesAtAddress Message = "study.tooManyAtAddress"
)

// The problems that leave no study to show.
const (
	StudyUnknown    ProblemID = "problem.studyUnknown"
	StudiesAway     ProblemID = "problem.studiesAway"
	StudyNotChanged ProblemID = "problem.studyNotChanged"
)

// StudyHeading names a board with no players and no title.
func (l *Language) StudyHeading(size int) string {
	return l.fill("study.heading", "size", l.Size(size))
}

// PreviewOf opens the description of a shared link.
func (l *Language) PreviewOf(size int) string { return l.fill("study.preview", "size", l.Size(size)) }

// StoneTool names the tool that sets up a side's stones.
func (v Voice) StoneTool(s hexgame.Side) string {
	return v.fill("study.stoneTool", "colour", v.Colour(s))
}

// ToolChosen says what pressing a cell does from now on.
func (l *Language) ToolChosen(name string) string { return l.fill("study.toolChosen", "tool", name) }

// GiveTurn is the button that gives a side the next move.
func (v Voice) GiveTurn(s hexgame.Side) string {
	return v.fill("study.giveTurn", "colour", v.Colour(s))
}

// PositionSetUp describes a position that no move led to.
func (l *Language) PositionSetUp(stones int) string { return l.plural("study.positionSetUp", stones) }

// WaitsForHandicap reports a pass between two handicap stones.
func (v Voice) WaitsForHandicap(s hexgame.Side) string {
	return v.fillSide("study.waitsForHandicap", s)
}

// VariationsAhead counts the variations that begin with the next move, and is empty for none.
func (l *Language) VariationsAhead(count int) string {
	if count == 0 {
		return ""
	}
	return l.plural("study.variationsAhead", count)
}

// WithVariations adds to the label of a listed move that others were tried in its place.
func (l *Language) WithVariations(label string) string {
	return l.fill("study.withVariations", "label", label)
}

// WithNotes adds to the label of a listed move that it has a comment or marks.
func (l *Language) WithNotes(label string) string { return l.fill("study.withNotes", "label", label) }

// LabelMark ends the label of a cell that has text on it.
func (l *Language) LabelMark(text string) string { return l.fill("study.labelMark", "text", text) }

// MarkedCell says what mark a cell has, if any.
func (v Voice) MarkedCell(c hexgame.Cell, mark string) string {
	if mark == "" {
		return v.fill("study.unmarkedCell", "cell", v.brief(c))
	}
	return v.fill("study.markedCell", "cell", v.brief(c), "mark", mark)
}

// FormatLoses names a format before what it cannot hold.
func (l *Language) FormatLoses(format, losses string) string {
	return l.fill("study.formatLoses", "format", format, "losses", losses)
}

// UnsavedComment gives back a comment that could not be saved.
func (l *Language) UnsavedComment(text string) string {
	return l.fill("study.unsavedComment", "text", text)
}

// TextTooLong refuses a comment, a label or a title.
func (l *Language) TextTooLong(most int) string { return l.plural("study.textTooLong", most) }

// TooManyStudies refuses a player's study beyond the limit.
func (l *Language) TooManyStudies(most int) string { return l.plural("study.tooMany", most) }

// StudyTooLarge refuses a study beyond any of its limits.
func (l *Language) StudyTooLarge(nodes, depth, bytes int) string {
	return l.fill("study.tooLarge",
		"moves", strconv.Itoa(nodes), "depth", strconv.Itoa(depth), "kilobytes", strconv.Itoa(bytes>>10))
}

// CopyOf is the title of a copy of one's own study.
func (l *Language) CopyOf(title string) string { return l.fill("study.copyOf", "title", title) }
