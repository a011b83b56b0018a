package command

// A phrase is the ways to say a verb, as a regular expression over whole words.
// Spaces only part the words, and a name in braces stands for one of the parts.
type phrase struct {
	verb    Verb
	pattern string
}

var parts = map[string]string{
	"{cell}": `( {letter} {number} | {number} {letter}
		| row {letter} {column} {number} | {column} {letter} row {number}
		| row {number} {column} {letter} | {column} {number} row {letter} )`,
	"{column}": `( column | col )`,
	// {tell} opens a question that is put as a request.
	"{tell}":   `( read out? | list | say | tell me | show me? | give me | what (is | are | was | were)? )? the?`,
	"{whose}":  `( {mine} | {opponents} | {computers} | {colour} )`,
	"{latest}": `( it | that | (my | the | that | a)? last? move )`,
	"{stones}": `( stones | pieces )`,
}

// owners are the parts that set Command.Whose.
var owners = map[string]string{
	"mine":      `my own? | mine`,
	"opponents": `their | theirs | (my | the)? (opponent | opponents)`,
	"computers": `the? (computer | computers)`,
}

var gamePhrases = []phrase{
	{Place, `( i? (play | place | put | move | take) (it | (a | the | my)? stone)? (at | on | to | in)? )? {cell}`},
	{Place, `a? stone (at | on) {cell}`},
	{Swap, `( i | play the? )? swap ( it | the? stone )?`},
	{Undo, `( undo | takeback | take back ) {latest}? | take {latest} back | offer a? (takeback | take back) | back`},
	{Hint, `( give me )? a? hint`},
	{NewGame, `( (start | play)? a? new game? ) | restart ( the? game )?`},
	{ResignNow, `i? resign now`},
	{Resign, `i? resign ( (the | this)? game )?`},
	{Rematch, `( (offer | play) a? )? rematch | play again`},
	{Void, `( offer (to | a)? )? void ( it | (the | this)? game )?`},
	{Void, `( (ask | offer) to )? call ( off ( (the | this)? game )? | (it | (the | this)? game) off )`},
	{Accept, `i? accept ( it | the? offer )?`},
	{Decline, `i? decline ( it | the? offer )?`},
	{Withdraw, `i? withdraw ( it | (my | the)? offer )? | cancel (my | the) offer`},
	{Yes, `yes`},
	{No, `no | cancel | keep`},
	{Cancel, `keep playing`},
}

var questionPhrases = []phrase{
	{Help, `help | {tell} keys`},
	{Last, `repeat (it | that)? | ( repeat the? | {tell} ) {whose}? last (move | stone)?`},
	{History, `{tell} ( (list of)? moves | (game | move)? history | move list ) | list of moves`},
	{Turn, `turn | whose (turn | move)? (is it)? | is it my (turn | move) | {tell} my? edges`},
	{Time, `{tell} my? ( time | clock | clocks ) left? (on the clock)? | what time is it`},
	{Time, `how much time ( (is | do i have)? left? )`},
	{Describe, `describe ( it | (the | this)? (position | board | game) )? | {tell} position`},
	{Stones, `{tell} ( {whose} {stones}? | all? {stones} ) | list of {stones}`},
	{Contents, `( what is? (on | at | in)? | read ) (the? cell)? {cell} | cell {cell}`},
	{Contents, `is {cell} ( empty | free | taken )`},
	{Contents, `what ( is? (this | here) )? | ( (what is?) | read )? this? cell | where am i`},
	{Neighbours, `{tell} ( (neighbours | neighbors | neighbour | neighbor) (of | to)? | around ) ({cell} | this cell)?`},
	{Neighbours, `{cell} ( neighbours | neighbors )`},
	{Row, `{tell} {stones}? (in | on)? this? row ( {letter} | {number} )?`},
	{Column, `{tell} {stones}? (in | on)? this? {column} ( {letter} | {number} )?`},
	{Jump, `( jump | go | goto ) to? ( cell? {cell} | the? last (move | stone)? ) | jump`},
	{NextStone, `( (jump | go | goto) to? the? )? next stone?`},
}

// withQuestionMark is what these mean with a question mark, as an action never has one.
var withQuestionMark = []phrase{
	{Contents, `{cell}`},
	{Turn, `( (can | may) i )? swap | my (turn | move)`},
}

var reviewPhrases = []phrase{
	{Start, `( go to? )? the? ( start | beginning | first move? )`},
	{Back, `go? back (one move?)? | one move? back | ( go to? )? the? previous move?`},
	{Forward, `go? forward (one move?)? | one move? forward | ( go to? )? the? next move?`},
	{End, `( go to? )? the? end`},
	{GoTo, `( go to? )? move? {ply}`},
	{Return, `return ( to the? game )?`},
	{Keep, `keep ( (the | my | this)? line )? | save ( as? (a | the | this)? study )?`},
	{Numbers, `numbers | number | move numbers`},
	{Analyse, `( analyse | analyze ) ( the? game )? | analysis`},
	{PlayOn, `play on`},
	{Engine, `the? engine view?`},
	{NextVariation, `( go to? )? the? next? ( variation | branch )`},
	{PreviousVariation, `( go to? )? the? previous ( variation | branch )`},
	{TurnBoard, `turn the? board | ( rotate | flip ) ( the? board )?`},
	{Copy, `( make (a | my)? )? copy | copy (the | this)? study`},
	{Pass, `i? pass`},
	{Promote, `promote ( (the | this)? (line | variation) )? | make (it | this)? the? main line`},
	{SetComment, `( delete | remove ) (the | this)? comment`},
	{Delete, `delete ( (the | this)? (move | line | variation) | from here )?`},
	{AddStone, `( add | place | put | set )? a? {colour} stone? (at | on)? {cell}`},
	{Unmark, `( unmark | (remove | erase) the? (mark | label) (at | on | from)? ) {cell}`},
	{RemoveStone, `( remove | erase | clear ) ( the? stone (at | on | from)? )? {cell}`},
	{GiveTurn, `{colour} ( to (move | play) | moves | plays )`},
	{Mark, `( mark with? a? )? {shape} (at | on)? {cell} | mark {cell} ( with? a? {shape} )?`},
}

var reviewQuestions = []phrase{
	{Best, `{tell} best move? | hint`},
	{ReadComment, `{tell} comment`},
}

var exercisePhrases = []phrase{
	{Retry, `try again | retry`},
	{NewGame, `start again`},
	{Computer, `play it? out | play on`},
	{Continue, `continue | skip | next ( step | lesson | puzzle )`},
}
