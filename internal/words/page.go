package words

// The frame around every page.
const (
	Product       Message = "page.product"
	Tagline       Message = "page.tagline"
	SkipToContent Message = "page.skipToContent"
	SkipToBoard   Message = "page.skipToBoard"
	MainNav       Message = "page.mainNav"
	NavPlay       Message = "page.navPlay"
	NavRooms      Message = "page.navRooms"
	NavLearn      Message = "page.navLearn"
	NavStudy      Message = "page.navStudy"
	NavGames      Message = "page.navGames"
	HelpNav       Message = "page.helpNav"
	NavGuide      Message = "page.navGuide"
	NavPrefs      Message = "page.navPrefs"
	PlayComputer  Message = "page.playComputer"
	PlayOnline    Message = "page.playOnline"
	TryAgain      Message = "page.tryAgain"
	Cancel        Message = "page.cancel"
)

// Headings and buttons of any page with a game on it.
const (
	PlayersHeading Message = "page.playersHeading"
	BoardHeading   Message = "page.boardHeading"
	ActionsHeading Message = "page.actionsHeading"
	AskHeading     Message = "page.askHeading"
	MovesHeading   Message = "page.movesHeading"
	LeaveHeading   Message = "page.leaveHeading"
	KeysHeading    Message = "page.keysHeading"

	AskExample  Message = "page.askExample"
	AskButton   Message = "page.askButton"
	Describe    Message = "page.describe"
	ShowMore    Message = "page.showMore"
	ShowLess    Message = "page.showLess"
	WholeBoard  Message = "page.wholeBoard"
	LargerCells Message = "page.largerCells"
	ToMove      Message = "page.toMove"
	Thinking    Message = "page.thinking"
	Winner      Message = "page.winner"
	NewGame     Message = "page.newGame"
	PlayAgain   Message = "page.playAgain"
	Undo        Message = "page.undo"
	Swap        Message = "page.swap"
	Resign      Message = "page.resign"
	ResignNow   Message = "page.resignNow"
	KeepPlaying Message = "page.keepPlaying"
	KeysIntro   Message = "page.keysIntro"
	KeysMoving  Message = "page.keysMoving"
	KeysAsking  Message = "page.keysAsking"
)

// Title is the text of a browser tab.
func (l *Language) Title(subject string) string { return l.fill("page.title", "subject", subject) }

// NarrowScreen offers a board that fits.
func (l *Language) NarrowScreen(size int) string {
	return l.fill("page.narrowScreen", "size", l.Size(size))
}
