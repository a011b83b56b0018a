// Package study moves through and edits a tree of variations with a [Cursor], and keeps such
// trees for their owners with a [Service].
//
// The database is the truth about a study. Every load asks it for the revision, and every change names the
// revision that it replaces. A server only remembers the trees that it has parsed.
package study

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	lru "github.com/hashicorp/golang-lru/v2"

	"hex/hexgame/record"
	"hex/internal/player"
)

// The limits on how many studies there are. docs/study.md states them.
const (
	PerPlayer  = 200
	PerAddress = 100 // in a day
)

const (
	storeTimeout = 3 * time.Second
	cachedTrees  = 32 // of about 3 MB at most
	idLength     = 16
)

// An ID names a study: 80 random bits, as 16 letters and digits.
type ID string

var wellFormed = regexp.MustCompile(`^[a-z2-7]+$`)

// A Study is one revision of a saved tree.
type Study struct {
	Summary
	Owner    player.Key
	Revision int64

	content *content
}

// Cursor returns the end of the main line.
func (s Study) Cursor() Cursor { return NewCursor(s.content.tree) }

// CanUndo reports whether an edit is remembered.
func (s Study) CanUndo() bool { return len(s.content.history) > 0 }

// Losses say what the formats of export cannot hold of the study.
func (s Study) Losses() Losses { return s.content.losses }

// A Service keeps studies. It is safe for concurrent use, and any number of them may share a database.
type Service struct {
	store Store
	now   func() time.Time
	cache *lru.Cache[ID, Study]
}

// NewService returns a service that keeps its studies in store.
func NewService(store Store, now func() time.Time) *Service {
	cache, _ := lru.New[ID, Study](cachedTrees) // it fails only for a size below 1
	return &Service{store: store, now: now, cache: cache}
}

// A Draft is a study that is not saved yet.
type Draft struct {
	Owner player.Key
	// Network is the owner's address, or empty if addresses are not limited.
	Network string
	Title   string
	Tree    *record.Tree
	// Earlier are the trees that Undo leads back through, the oldest first.
	Earlier []Cursor
}

// Create saves a study. The same draft again, as from a double click, gives the same one.
func (s *Service) Create(ctx context.Context, d Draft) (ID, error) {
	if d.Owner == "" {
		return "", ErrNotOwner
	}
	title, err := cleanTitle(d.Title)
	if err != nil {
		return "", err
	}
	c, err := d.content()
	if err != nil {
		return "", err
	}
	now := s.now()
	row := Row{Owner: d.Owner, Revision: 1, Content: c.encode()}
	row.Summary = Summary{ID(strings.ToLower(rand.Text()[:idLength])), title, d.Tree.Rules.Size, now}
	quota := Quota{Since: now.Add(-24 * time.Hour), PerPlayer: PerPlayer, PerAddress: PerAddress}
	if d.Network != "" {
		sum := sha256.Sum256([]byte(d.Network))
		quota.Address = base64.RawURLEncoding.EncodeToString(sum[:16])
	}
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	id, err := s.store.InsertStudy(ctx, row, quota)
	return id, fromStore(err)
}

func (d Draft) content() (*content, error) {
	var history History
	var before []byte
	for i, version := range append(d.Earlier[:len(d.Earlier):len(d.Earlier)], Cursor{Tree: d.Tree}) {
		sgf, err := toSGF(version.Tree)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			history = history.After(before, sgf, d.Earlier[i-1].Place())
		}
		before = sgf
	}
	return newContent(before, history)
}

// FitTitle cuts a title that nobody typed to the longest that a study takes.
func FitTitle(title string) string {
	runes := []rune(cleanLine(title))
	if len(runes) > MaxTitle {
		runes = append(runes[:MaxTitle-1], '…')
	}
	return string(runes)
}

func cleanTitle(title string) (string, error) {
	if title = cleanLine(title); utf8.RuneCountInString(title) > MaxTitle {
		return "", ErrLongTitle
	}
	return title, nil
}

// Load returns a study's latest revision. The id may be in either letter case.
func (s *Service) Load(ctx context.Context, id ID) (Study, error) {
	if id = ID(strings.ToLower(string(id))); len(id) != idLength || !wellFormed.MatchString(string(id)) {
		return Study{}, ErrNotFound
	}
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	known, _ := s.cache.Get(id)
	row, err := s.store.Study(ctx, id, known.Revision)
	if err != nil {
		return Study{}, fromStore(err)
	}
	loaded := Study{row.Summary, row.Owner, row.Revision, known.content}
	if row.Revision != known.Revision {
		if loaded.content, err = decodeContent(row.Content); err != nil {
			return Study{}, err
		}
		s.cache.Add(id, loaded)
	}
	return loaded, nil
}

// Owned returns all of a player's studies, the latest changed first.
func (s *Service) Owned(ctx context.Context, owner player.Key) ([]Summary, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	owned, err := s.store.OwnedStudies(ctx, owner)
	return owned, fromStore(err)
}

// Transfer gives all of one player's studies to another, even beyond the limit. It may be repeated.
func (s *Service) Transfer(ctx context.Context, from, to player.Key) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	return fromStore(s.store.TransferStudies(ctx, from, to))
}
