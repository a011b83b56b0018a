package room_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/room"
)

func TestNames(t *testing.T) {
	for name, want := range map[string]error{
		"": nil, " Zoë\t": nil, "<b>&": nil, "👩\u200d🚀": nil, "دانا": nil,
		strings.Repeat("é", 40): nil, strings.Repeat("é", 41): player.ErrNameTooLong,
		"a\nb": player.ErrNameNotText, "a\x00": player.ErrNameNotText, "\xff": player.ErrNameNotText,
		"a\u202eb": player.ErrNameNotText, "a\u2066b": player.ErrNameNotText, "a\u2028b": player.ErrNameNotText,
	} {
		g := waiting(t, "none")
		r, err := g.Join(bob, name, g.now, g.random)
		wantError(t, err, want)
		if want == nil {
			equal(t, "name", r.Seats.Second.Name, strings.TrimSpace(name))
		}
	}
}

func TestBadSettingsAreRefused(t *testing.T) {
	for want, spoil := range map[error]func(*room.Settings){
		room.ErrSize:    func(s *room.Settings) { s.Rules.Size = 2 },
		room.ErrClock:   func(s *room.Settings) { s.Clock = room.Clock{Minutes: 5, Days: 1} },
		hexgame.ErrSide: func(s *room.Settings) { s.Side = 3 },
	} {
		s := settings(t, "none")
		spoil(&s)
		_, err := room.New(s, ann, "", start, rand.NewPCG(1, 2))
		wantError(t, err, want)
	}
}

func TestLotsFallOnBothSides(t *testing.T) {
	s, random := settings(t, "none"), rand.NewPCG(1, 2)
	s.Side = hexgame.Nobody
	drawn := map[hexgame.Side]bool{}
	for range 20 {
		r, err := room.New(s, ann, "", start, random)
		must(t, err)
		equal(t, "creator's side", r.Settings.Side, r.SideOf(ann))
		drawn[r.SideOf(ann)] = true
	}
	equal(t, "sides drawn", drawn, map[hexgame.Side]bool{hexgame.First: true, hexgame.Second: true})
}

func TestJoiningIsRefusedWithTheReason(t *testing.T) {
	expired, closed := waiting(t, "none"), waiting(t, "none")
	expired.wait(room.WaitLimit)
	closed.do(ann, "close")
	for _, c := range []struct {
		table  *table
		player player.ID
		want   error
	}{
		{waiting(t, "none"), ann, room.ErrSeated},
		{waiting(t, "none"), "", room.ErrNoPlayer},
		{playing(t, "none", ""), bob, room.ErrSeated},
		{playing(t, "none", ""), eve, room.ErrFull},
		{expired, bob, room.ErrExpired},
		{closed, bob, room.ErrClosed},
	} {
		after, err := c.table.Join(c.player, "", c.table.now, c.table.random)
		wantError(t, err, c.want)
		equal(t, "room after a refusal", after, c.table.Room)
	}
}

func TestAPrivateLinkMovesASeatOnce(t *testing.T) {
	const phone player.ID = "ann's phone"
	g := playing(t, "none", "")
	secret := g.SeatSecret(ann)
	transfer := func(secret string, to player.ID) (err error) {
		g.Room, err = g.Transfer(secret, to, g.now, g.random)
		return err
	}
	wantError(t, transfer(secret, bob), room.ErrSeated)
	wantError(t, transfer("", eve), room.ErrSecret)
	must(t, transfer(secret, phone))
	wantError(t, transfer(secret, eve), room.ErrSecret)
	g.wantLast(room.Transferred, hexgame.First)
	g.refuses(ann, g.form("play a1"), room.ErrNotSeated)
	g.do(phone, "play a1")
	equal(t, "name", g.Seats.First.Name, "Ann")
}

func TestASecretFitsOnlyItsOwnSeat(t *testing.T) {
	g := playing(t, "none", "")
	other, err := room.New(settings(t, "none"), ann, "", start, g.random)
	must(t, err)
	secret := g.SeatSecret(ann)
	equal(t, "side of Ann's secret", g.SideWithSecret(secret), hexgame.First)
	equal(t, "side of Bob's secret", g.SideWithSecret(g.SeatSecret(bob)), hexgame.Second)
	equal(t, "a watcher's secret", g.SeatSecret(eve), "")
	long := strings.Repeat("2", 20001)
	for _, wrong := range []string{other.SeatSecret(ann), secret[1:], secret + "A", "2", "2%", long} {
		equal(t, "side of a wrong secret", g.SideWithSecret(wrong), hexgame.Nobody)
	}
	equal(t, "side of an empty seat's secret", other.SideWithSecret("2"), hexgame.Nobody)
}
