package device

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"strings"

	"hex/handlers/internal/web"
	"hex/internal/learn"
	"hex/internal/solo"
)

// The cookies that hold a player's progress.
const (
	WinsCookie     = "hex_wins"
	ProgressCookie = "hex_learn"
)

// progress is what linked devices share besides their id.
type progress struct {
	solved learn.Progress
	wins   solo.Scores
}

// loadProgress also reports whether both cookies were there.
func loadProgress(r *web.Request) (p progress, whole bool) {
	err := errors.Join(r.LoadCookie(ProgressCookie, &p.solved), r.LoadCookie(WinsCookie, &p.wins))
	return p, err == nil
}

const progressVersion = "1"

var encoding = base64.RawURLEncoding

// pack gives the version, and then each part in its cookie's format, in base 64 and after a space.
func (p progress) pack() string {
	solved, _ := p.solved.MarshalBinary() // neither can fail
	wins, _ := solo.Scores{}.WithCountsOf(p.wins).MarshalBinary()
	return progressVersion + " " + encoding.EncodeToString(solved) + " " + encoding.EncodeToString(wins)
}

func unpackProgress(text string) (p progress, ok bool) {
	parts := strings.Split(text, " ")
	if len(parts) != 3 || parts[0] != progressVersion {
		return progress{}, false
	}
	solved, solvedErr := encoding.DecodeString(parts[1])
	wins, winsErr := encoding.DecodeString(parts[2])
	err := errors.Join(solvedErr, winsErr, p.solved.UnmarshalBinary(solved), p.wins.UnmarshalBinary(wins))
	return p, err == nil
}

// mergeInto returns a function that adds p to packed progress.
func (p progress) mergeInto(wins func(int, int) int) func(string) string {
	return func(packed string) string {
		shared, _ := unpackProgress(packed)
		return progress{shared.solved.Merge(p.solved), shared.wins.Merge(p.wins, wins)}.pack()
	}
}

func sum(a, b int) int { return a + b }

func larger(a, b int) int { return max(a, b) }

func digest(packed string) string {
	hash := sha256.Sum256([]byte(packed))
	return encoding.EncodeToString(hash[:9])
}

// exchangeProgress makes the cookies and the shared progress the same, and returns the new
// web.Player.Shared. If only one of them has changed since the last exchange, it replaces
// the other, so that forgetting reaches every device too. If both have, nothing is lost.
func (k *Keeper) exchangeProgress(ctx context.Context, r *web.Request, p web.Player, stored string) (string, error) {
	own, whole := loadProgress(r)
	packed := own.pack()
	_, readable := unpackProgress(stored)
	agreed := own.mergeInto(larger)(stored)
	switch {
	case whole && readable && digest(packed) == p.Shared:
		agreed = stored
	case whole && digest(stored) == p.Shared:
		agreed = packed
	}
	if agreed != stored {
		err := k.Archive.UpdateProgress(ctx, p.ID, func(current string) string {
			if current != stored { // another device got in first
				return own.mergeInto(larger)(current)
			}
			return agreed
		})
		if err != nil {
			return p.Shared, err
		}
	}
	next, _ := unpackProgress(agreed)
	err := errors.Join(
		r.SaveCookieIfRoom(WinsCookie, own.wins.WithCountsOf(next.wins)),
		r.SaveCookieIfRoom(ProgressCookie, next.solved))
	// What the cookies really hold, so that one which had no room counts as unchanged, and the next page replaces it.
	r.RefreshCookies()
	own, _ = loadProgress(r)
	return digest(own.pack()), err
}
