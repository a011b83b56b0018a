package words

// A Key is a line in the list of keys.
type Key struct {
	// Names are keys whose names differ between languages. Letter is set instead for a letter key.
	Names  []Message
	Letter string
	Does   Message
}

// KeyNames returns what is printed on the keys of a line.
func (l *Language) KeyNames(k Key) []string {
	if k.Letter != "" {
		return []string{k.Letter}
	}
	return each(k.Names, l.Text)
}

// MovingKeys lists the keys that move over the board.
var MovingKeys = []Key{
	{Names: []Message{"keyName.left", "keyName.right"}, Does: "key.alongRow"},
	{Names: []Message{"keyName.up"}, Does: "key.upperLeft"},
	{Names: []Message{"keyName.down"}, Does: "key.lowerRight"},
	{Names: []Message{"keyName.pageUp"}, Does: "key.upperRight"},
	{Names: []Message{"keyName.pageDown"}, Does: "key.lowerLeft"},
	{Names: []Message{"keyName.home", "keyName.end"}, Does: "key.endsOfRow"},
	{Names: []Message{"keyName.enter", "keyName.space"}, Does: "key.play"},
	{Letter: "I", Does: "key.toBox"},
	{Names: []Message{"keyName.escape"}, Does: "key.toBoard"},
}

// A Question is asked by a key on the board, or by typing its Text, which package command reads.
type Question struct {
	Key, Text string
	// Label says what it does, and Word is Text in the reader's language.
	Label, Word Message
}

// Questions lists the questions that have a key.
var Questions = []Question{
	{"D", "describe", "key.describe", "keyWord.describe"},
	{"L", "last", "key.last", "keyWord.last"},
	{"T", "turn", "key.turn", "keyWord.turn"},
	{"N", "neighbours", "key.neighbours", "keyWord.neighbours"},
	{"R", "row", "key.row", "keyWord.row"},
	{"C", "column", "key.column", "keyWord.column"},
	{"M", "mine", "key.mine", "keyWord.mine"},
	{"O", "theirs", "key.theirs", "keyWord.theirs"},
	{"J", "jump", "key.jump", "keyWord.jump"},
	{"S", "next stone", "key.nextStone", "keyWord.nextStone"},
	{"K", "time", "key.time", "keyWord.time"},
	{"H", "help", "key.help", "keyWord.help"},
}

// StepKeys lists the keys that work only in a review.
var StepKeys = []Question{
	{"B", "back", "key.back", "keyWord.back"},
	{"F", "forward", "key.forward", "keyWord.forward"},
	{"A", "start", "key.start", "keyWord.start"},
	{"Z", "end", "key.end", "keyWord.end"},
	{"G", "return", "key.return", "keyWord.return"},
	{"V", "variation", "key.variation", "keyWord.variation"},
	{"Q", "comment", "key.comment", "keyWord.comment"},
	{"U", "undo", "key.undoEdit", "keyWord.undoEdit"},
	{"P", "pass", "key.pass", "keyWord.pass"},
	{"W", "best", "key.best", "keyWord.best"},
	{"E", "engine", "key.engine", "keyWord.engine"},
}

// KeyHelp reads out the keys that ask questions.
func (l *Language) KeyHelp() string {
	var said []string
	for _, q := range Questions {
		said = append(said, l.fill("key.spoken", "key", q.Key, "label", l.Text(q.Label)))
	}
	return l.Join(said...)
}
