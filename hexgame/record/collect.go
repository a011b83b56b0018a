package record

// A format adds every game that it finds in text to games. Its error is about the input as a whole.
type format func(text string, options settings, games *collection) error

// A collection counts the games of one input, and keeps the first of them.
type collection struct {
	readings []Reading
	keep     int
	count    int
}

// fewGames is how many readings are made before the games have been counted.
const fewGames = 16

// collect reads an input with many games twice, the first time to count them. A Reading takes over
// a kilobyte, for as little as five bytes of input. So none is made for an input that is refused
// for its number of games, beyond the first few, and the list is never copied to grow.
func collect(read format, text string, options settings) ([]Reading, error) {
	games := collection{keep: fewGames}
	err := read(text, options, &games)
	if err == nil && games.count > games.keep {
		games = collection{keep: games.count, readings: make([]Reading, 0, games.count)}
		err = read(text, options, &games)
	}
	if err != nil {
		return nil, err
	}
	return games.readings, nil
}

// add counts a game, and calls read at once if the game is to be kept.
func (c *collection) add(read func() Reading) error {
	if c.count++; c.count > MaxGames {
		return fault(ErrTooMany, 0, "")
	}
	if c.count <= c.keep {
		c.readings = append(c.readings, read())
	}
	return nil
}
