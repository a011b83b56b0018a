package archive

import (
	"context"
	"fmt"
	"strings"
	"time"

	"hex/internal/player"
)

// LinkLasts is how long a link to another device can be used.
const LinkLasts = 24 * time.Hour

const linkVersion = "1" // the first character of a link's secret

// A Link offers a player's identity to another device, once.
type Link struct {
	// Owner is whose link it is. It is all that is left of a link that was used.
	Owner player.Key
	ID    player.ID
	Name  string

	stored StoredLink
}

// Used reports whether a device has taken the link.
func (l Link) Used() bool { return l.ID == "" }

// CreateLink returns the URL-safe secret of a new link, which replaces any earlier one of p's.
// The database holds the secret's hash, and p encrypted under the secret, so it can neither make nor use the link.
func (s *Service) CreateLink(ctx context.Context, p player.ID, name string) (secret string, err error) {
	key := linkVersion + player.NewID()
	link := StoredLink{
		Player: p.Key(), Hash: key.Key(), Sealed: key.Seal(string(p) + " " + name), Expires: s.now().Add(LinkLasts),
	}
	return string(key), write(ctx, func(ctx context.Context) error { return s.store.PutLink(ctx, link) })
}

// CancelLink ends p's link.
func (s *Service) CancelLink(ctx context.Context, p player.ID) error {
	return write(ctx, func(ctx context.Context) error { return s.store.DeleteLink(ctx, p.Key()) })
}

// Link returns the link with the given secret, in either letter case, or [ErrNotFound]. It changes nothing.
func (s *Service) Link(ctx context.Context, secret string) (Link, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	key := player.ID(strings.ToUpper(secret))
	stored, err := s.store.Link(ctx, key.Key())
	if err != nil {
		return Link{}, err
	}
	if !s.now().Before(stored.Expires) {
		return Link{}, ErrNotFound
	}
	text, _ := key.Unseal(stored.Sealed) // a used link has nothing to unseal
	id, name, _ := strings.Cut(text, " ")
	return Link{Owner: stored.Player, ID: player.ID(id), Name: name, stored: stored}, nil
}

// Merge uses a link: p's games become those of the link's player, whom [Service.Identity] gives
// from then on in place of p. The function adds p's progress to that player's. It refuses with
// [ErrNotFound] if the link has been used or ended.
func (s *Service) Merge(ctx context.Context, link Link, p player.ID, progress func(string) string) error {
	if link.Used() || p == "" || p == link.ID {
		return ErrNotFound
	}
	m := Merge{Link: link.stored, From: p.Key(), SealedSuccessor: p.Seal(string(link.ID)), Progress: progress}
	return write(ctx, func(ctx context.Context) error { return s.store.Merge(ctx, m, s.now()) })
}

// An Identity is who a player is, after any merges.
type Identity struct {
	ID player.ID
	// Former are the ids that were merged on the way to ID.
	Former []player.ID
	// Progress is what the player's devices last shared, or empty.
	Progress string
}

// Identity follows p through its merges. Only a holder of p can, since each step is sealed by the id before it.
func (s *Service) Identity(ctx context.Context, p player.ID) (Identity, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	identity := Identity{ID: p}
	for { // Store.Merge joins only players that have no successor, so there is no cycle
		stored, err := s.store.Player(ctx, identity.ID.Key())
		if err != nil || stored.SealedSuccessor == "" {
			identity.Progress = stored.Progress
			return identity, err
		}
		next, ok := identity.ID.Unseal(stored.SealedSuccessor)
		if !ok {
			return identity, fmt.Errorf("the successor of player %s is unreadable", identity.ID.Key())
		}
		identity.Former, identity.ID = append(identity.Former, identity.ID), player.ID(next)
	}
}

// UpdateProgress replaces what p's devices share with what update makes of it.
func (s *Service) UpdateProgress(ctx context.Context, p player.ID, update func(string) string) error {
	return write(ctx, func(ctx context.Context) error { return s.store.UpdateProgress(ctx, p.Key(), update, s.now()) })
}
