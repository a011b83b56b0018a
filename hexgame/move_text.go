package hexgame

// MarshalText returns the move's name, as [Move.String] does. The zero Move is empty.
func (m Move) MarshalText() ([]byte, error) {
	if m == (Move{}) {
		return nil, nil
	}
	return []byte(m.String()), nil
}

// UnmarshalText reads what MarshalText wrote.
func (m *Move) UnmarshalText(text []byte) (err error) {
	*m = Move{}
	if len(text) > 0 {
		*m, err = ParseMove(string(text))
	}
	return err
}
