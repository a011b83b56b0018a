package study

import (
	"context"
	"time"

	"hex/internal/player"
)

// A Store keeps studies for a [Service]. A write is durable when it returns nil.
type Store interface {
	// Study returns a study as stored, or ErrNotFound. It leaves Content out if the revision is the known one.
	Study(ctx context.Context, id ID, known int64) (Row, error)
	// InsertStudy adds a study and returns its id, or ErrTooMany or ErrTooManyAtAddress. If the owner has
	// an unchanged study with the same title and content, it adds nothing and returns that one's id.
	InsertStudy(ctx context.Context, row Row, quota Quota) (ID, error)
	// UpdateStudy replaces the revision before the row's, if the owner is the same, or returns ErrStale.
	UpdateStudy(ctx context.Context, row Row) error
	// DeleteStudy deletes a study if the row's revision and owner are the stored ones, or returns ErrStale.
	DeleteStudy(ctx context.Context, row Row) error
	// OwnedStudies returns a player's studies, the latest changed first.
	OwnedStudies(ctx context.Context, owner player.Key) ([]Summary, error)
	// TransferStudies gives all of one player's studies to another.
	TransferStudies(ctx context.Context, from, to player.Key) error
}

// A Summary is what a list shows of a study.
type Summary struct {
	ID ID
	// Title is empty until the owner gives one.
	Title string
	// Size is the board's.
	Size    int
	Updated time.Time
}

// A Row is a study as stored.
type Row struct {
	Summary
	Owner player.Key
	// Revision counts from 1, and rises with each change.
	Revision int64
	Content  []byte
}

// A Quota is what a new study is counted against.
type Quota struct {
	// Address is the hash of the owner's network, or empty if addresses are not limited.
	// A study counts against it, and keeps it, only if it was made after Since.
	Address               string
	Since                 time.Time
	PerPlayer, PerAddress int
}
