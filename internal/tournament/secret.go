package tournament

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"strings"

	"hex/internal/player"
)

const (
	maxOrganisers = 8 // devices; one more replaces the oldest but the first
	tokenBytes    = 16
	secretVersion = "1" // the first character of the secret in an organiser's link

	codeLetters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ" // Crockford's base 32
	codeLength  = 12                                 // 60 bits
	codeGroup   = 4
)

// An Organiser is a device that manages a tournament.
type Organiser struct {
	Player player.Key
	Sealed string // the link's secret, which only this device's id opens
}

// A Code is what is stored of the one-use code that moves an entrant to another device.
type Code struct {
	Hash   string
	Sealed string // the code, which only the id that asked for it opens
	Used   string // the hash of the code that brought the entrant to the present device
}

func newToken(random rand.Source) string {
	raw := make([]byte, 0, tokenBytes)
	for len(raw) < tokenBytes {
		raw = binary.LittleEndian.AppendUint64(raw, random.Uint64())
	}
	return base64.RawURLEncoding.EncodeToString(raw)
}

func (id ID) wellFormed() bool {
	raw, err := base64.RawURLEncoding.DecodeString(string(id))
	return err == nil && len(raw) == tokenBytes && len(id) == base64.RawURLEncoding.EncodedLen(tokenBytes)
}

func digest(text string) string {
	if text == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(text))
	return base64.RawURLEncoding.EncodeToString(sum[:tokenBytes])
}

// hash is salted, so that one guess cannot be tried against many tournaments.
func (t Tournament) hash(secret string) string { return digest(string(t.ID) + secret) }

func (t Tournament) organiserIndex(p player.ID) int {
	key := p.Key()
	return slices.IndexFunc(t.Organisers, func(o Organiser) bool { return o.Player == key })
}

// IsOrganiser reports whether p may manage the tournament.
func (t Tournament) IsOrganiser(p player.ID) bool { return t.organiserIndex(p) >= 0 }

// OrganiserSecret returns the URL-safe secret of the link that lets another device manage, or "" unless p does.
func (t Tournament) OrganiserSecret(p player.ID) string {
	i := t.organiserIndex(p)
	if i < 0 {
		return ""
	}
	secret, _ := p.Unseal(t.Organisers[i].Sealed)
	return secret
}

// IsOrganiserSecret reports whether [Organise] would accept secret.
func (t Tournament) IsOrganiserSecret(secret string) bool { return t.hash(secret) == t.LinkHash }

func (t *Tournament) renewLink(p player.ID, random rand.Source) {
	secret := secretVersion + newToken(random)
	t.LinkHash, t.Organisers = t.hash(secret), []Organiser{{Player: p.Key(), Sealed: p.Seal(secret)}}
	for i := range t.Entrants { // whoever had the old link may have asked for codes
		code := &t.Entrants[i].Code
		code.Hash, code.Sealed = "", ""
	}
}

func (t *Tournament) organise(p player.ID, secret string) error {
	switch {
	case t.IsOrganiser(p):
		return nil
	case !t.IsOrganiserSecret(secret):
		return ErrSecret
	case len(t.Organisers) == maxOrganisers:
		t.Organisers = slices.Delete(t.Organisers, 1, 2)
	}
	t.Organisers = append(t.Organisers, Organiser{Player: p.Key(), Sealed: p.Seal(secret)})
	return nil
}

// CodeFor returns the unused code that p asked for with [IssueCode], or "". It looks
// like "7GQ2-M4XD-9KTB", so it can be typed as well as put in a link.
func (t Tournament) CodeFor(p player.ID, e EntrantID) string {
	code, _ := p.Unseal(t.Entrant(e).Code.Sealed)
	return code
}

// EntrantWithCode returns whom [TakePlace] would move. Case, spaces and hyphens do not matter.
func (t Tournament) EntrantWithCode(code string) (Entrant, bool) {
	hash := t.hash(plainCode(code))
	for _, e := range t.Entrants {
		if e.Code.Hash == hash {
			return e, true
		}
	}
	return Entrant{}, false
}

var codeSlips = strings.NewReplacer("-", "", " ", "", "O", "0", "I", "1", "L", "1")

func plainCode(code string) string { return codeSlips.Replace(strings.ToUpper(code)) }

func (t *Tournament) issueCode(e *Entrant, p player.ID, random rand.Source) {
	if t.CodeFor(p, e.ID) != "" {
		return
	}
	var code []byte
	for i := range codeLength {
		if i > 0 && i%codeGroup == 0 {
			code = append(code, '-')
		}
		code = append(code, codeLetters[random.Uint64()%uint64(len(codeLetters))])
	}
	e.Code = Code{Hash: t.hash(plainCode(string(code))), Sealed: p.Seal(string(code))}
}

func (t *Tournament) takePlace(p player.ID, code string, random rand.Source) error {
	me, entered := t.EntrantOf(p)
	wanted, found := t.EntrantWithCode(code)
	switch {
	case entered && me.Code.Used == t.hash(plainCode(code)):
		return nil // sent twice
	case !found:
		return ErrSecret
	case me.ID == wanted.ID:
		return nil
	case entered && t.WasPaired(me.ID):
		return ErrEntered
	case entered: // somebody whose phone died often joins again first
		t.remove(&me)
	}
	e := t.entrant(wanted.ID)
	e.Code = Code{Used: e.Code.Hash}
	t.changeDevice(e, p.Key(), random)
	return nil
}
