package words

// A Problem is a request that cannot be answered with the page that it asked for.
type Problem struct {
	Title, Advice string
}

// A ProblemID names a Problem. Its messages have this id, followed by ".title" and ".advice".
type ProblemID string

// The problems that any address can meet.
const (
	PageNotFound ProblemID = "problem.pageNotFound"
	WrongMethod  ProblemID = "problem.wrongMethod"
	ForeignForm  ProblemID = "problem.foreignForm"
	BadForm      ProblemID = "problem.badForm"
	LongForm     ProblemID = "problem.longForm"
	SlowForm     ProblemID = "problem.slowForm"
	LongAddress  ProblemID = "problem.longAddress"
	ServerFull   ProblemID = "problem.serverFull"
	TooFast      ProblemID = "problem.tooFast"
	ServerFault  ProblemID = "problem.serverFault"
)

// The problems that only online games can meet.
const (
	RoomUnknown     ProblemID = "problem.roomUnknown"
	RoomsAway       ProblemID = "problem.roomsAway"
	NotDone         ProblemID = "problem.notDone"
	TooManyTabs     ProblemID = "problem.tooManyTabs"
	NoGamesToExport ProblemID = "problem.noGamesToExport"
)

// ExerciseUnknown is for an address under /learn that names nothing.
const ExerciseUnknown ProblemID = "problem.exerciseUnknown"

// Problem returns a problem's text.
func (l *Language) Problem(id ProblemID) Problem {
	return Problem{Title: l.Text(Message(id + ".title")), Advice: l.Text(Message(id + ".advice"))}
}

// Sentence is a problem as the status line gives it.
func (l *Language) Sentence(p Problem) string {
	return l.fill("problem.sentence", "title", p.Title, "advice", p.Advice)
}
