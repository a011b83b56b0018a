package learn

// Merge returns p with all that other has solved.
func (p Progress) Merge(other Progress) Progress {
	for _, id := range other.solved {
		p = p.With(id)
	}
	return p
}
