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
	Label     Message
}

// Questions lists the questions that have a key.
var Questions = []Question{
	{"D", "describe", "key.describe"},
	{"L", "last", "key.last"},
	{"T", "turn", "key.turn"},
	{"N", "neighbours", "key.neighbours"},
	{"R", "row", "key.row"},
	{"C", "column", "key.column"},
	{"M", "mine", "key.mine"},
	{"O", "theirs", "key.theirs"},
	{"J", "jump", "key.jump"},
	{"S", "next stone", "key.nextStone"},
	{"K", "time", "key.time"},
	{"H", "help", "key.help"},
}

// StepKeys lists the keys that work only in a review.
var StepKeys = []Question{
	{"B", "back", "key.back"},
	{"F", "forward", "key.forward"},
	{"A", "start", "key.start"},
	{"Z", "end", "key.end"},
	{"G", "return", "key.return"},
	{"V", "variation", "key.variation"},
	{"Q", "comment", "key.comment"},
	{"U", "undo", "key.undoEdit"},
	{"P", "pass", "key.pass"},
	{"W", "best", "key.best"},
	{"E", "engine", "key.engine"},
}

// KeyHelp reads out the keys that ask questions.
func (l *Language) KeyHelp() string {
	var said []string
	for _, q := range Questions {
		said = append(said, l.fill("key.spoken", "key", q.Key, "label", l.Text(q.Label)))
	}
	return l.Join(said...)
}
