package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/tournament"
)

// tournamentVersion is the first byte of a tournament's record. JSON follows it.
const tournamentVersion = "1"

// A tournamentRecord has its own types so that a change to package tournament cannot change the format unnoticed.
// Times are milliseconds.
type tournamentRecord struct {
	ID          tournament.ID        `json:"id"`
	Revision    int64                `json:"revision"`
	State       tournament.State     `json:"state"`
	Title       string               `json:"title,omitzero"`
	Format      tournament.Format    `json:"format"`
	Size        int                  `json:"size"`
	Swap        bool                 `json:"swap,omitzero"`
	Clock       string               `json:"clock"`
	Length      int                  `json:"length,omitzero"`
	Handicaps   bool                 `json:"handicaps,omitzero"`
	Auto        bool                 `json:"auto,omitzero"`
	Paused      bool                 `json:"paused,omitzero"`
	Locked      bool                 `json:"locked,omitzero"`
	EndedEarly  bool                 `json:"ended_early,omitzero"`
	NextRoundAt int64                `json:"next_round_at,omitzero"`
	Created     int64                `json:"created"`
	Updated     int64                `json:"updated"`
	LinkHash    string               `json:"link_hash"`
	Organisers  []organiserRecord    `json:"organisers"`
	LastEntrant tournament.EntrantID `json:"last_entrant,omitzero"`
	Entrants    []entrantRecord      `json:"entrants,omitempty"`
	Rounds      []roundRecord        `json:"rounds,omitempty"`
	Retired     []room.ID            `json:"retired,omitempty"`
}

type organiserRecord struct {
	Player player.Key `json:"player"`
	Sealed string     `json:"sealed"`
}

type entrantRecord struct {
	ID        tournament.EntrantID `json:"id"`
	Name      string               `json:"name"`
	Player    player.Key           `json:"player,omitzero"`
	Grade     int                  `json:"grade,omitzero"`
	Withdrawn bool                 `json:"withdrawn,omitzero"`
	Removed   bool                 `json:"removed,omitzero"`
	Code      codeRecord           `json:"code,omitzero"`
}

type codeRecord struct {
	Hash   string `json:"hash,omitzero"`
	Sealed string `json:"sealed,omitzero"`
	Used   string `json:"used,omitzero"`
}

type roundRecord struct {
	Games []pairingRecord        `json:"games"`
	Byes  []tournament.EntrantID `json:"byes,omitempty"`
}

// A pairingRecord has short names, since a record may hold 16,000.
type pairingRecord struct {
	Round    int                  `json:"-"`
	Board    int                  `json:"-"`
	First    tournament.EntrantID `json:"a"`
	Second   tournament.EntrantID `json:"b"`
	Handicap int                  `json:"handicap,omitzero"`
	Result   tournament.Result    `json:"r,omitzero"`
	ByHand   bool                 `json:"hand,omitzero"`
	Room     room.ID              `json:"room,omitzero"`
	Opened   bool                 `json:"o,omitzero"`
	Pending  bool                 `json:"pending,omitzero"`
	Screen   player.Key           `json:"screen,omitzero"`
	Version  int                  `json:"v,omitzero"`
}

func packTournament(t tournament.Tournament) string {
	s := t.Settings
	rec := tournamentRecord{
		ID: t.ID, Revision: t.Revision, State: t.State,
		Title: s.Title, Format: s.Format, Size: s.Rules.Size, Swap: s.Rules.Swap, Clock: s.Clock.String(),
		Length: s.Rounds, Handicaps: s.Handicaps, Auto: s.Auto,
		Paused: t.Paused, Locked: t.Locked, EndedEarly: t.EndedEarly,
		NextRoundAt: millis(t.NextRoundAt), Created: millis(t.Created), Updated: millis(t.Updated),
		LinkHash: t.LinkHash, LastEntrant: t.LastEntrant, Retired: t.Retired,
	}
	for _, o := range t.Organisers {
		rec.Organisers = append(rec.Organisers, organiserRecord(o))
	}
	for _, e := range t.Entrants {
		rec.Entrants = append(rec.Entrants, entrantRecord{
			ID: e.ID, Name: e.Name, Player: e.Player, Grade: e.Grade,
			Withdrawn: e.Withdrawn, Removed: e.Removed, Code: codeRecord(e.Code),
		})
	}
	for _, r := range t.Rounds {
		round := roundRecord{Byes: r.Byes}
		for _, g := range r.Games {
			round.Games = append(round.Games, pairingRecord(g))
		}
		rec.Rounds = append(rec.Rounds, round)
	}
	text, _ := json.Marshal(rec) // numbers and strings cannot fail
	return tournamentVersion + string(text)
}

func unpackTournament(record []byte) (tournament.Tournament, error) {
	text, known := bytes.CutPrefix(record, []byte(tournamentVersion))
	if !known {
		return tournament.Tournament{}, errors.New("a tournament is stored in an unknown format")
	}
	var rec tournamentRecord
	jsonErr := json.Unmarshal(text, &rec)
	clock, clockErr := room.ParseClock(rec.Clock)
	if jsonErr != nil || clockErr != nil { // not wrapped: ErrClock would pass for a refusal
		return tournament.Tournament{}, fmt.Errorf("read tournament %s: %v", rec.ID, errors.Join(jsonErr, clockErr))
	}
	t := tournament.Tournament{
		ID: rec.ID, Revision: rec.Revision, State: rec.State,
		Settings: tournament.Settings{
			Title: rec.Title, Format: rec.Format, Rules: hexgame.Rules{Size: rec.Size, Swap: rec.Swap}, Clock: clock,
			Rounds: rec.Length, Handicaps: rec.Handicaps, Auto: rec.Auto,
		},
		Paused: rec.Paused, Locked: rec.Locked, EndedEarly: rec.EndedEarly,
		NextRoundAt: fromMillis(rec.NextRoundAt), Created: fromMillis(rec.Created), Updated: fromMillis(rec.Updated),
		LinkHash: rec.LinkHash, LastEntrant: rec.LastEntrant, Retired: rec.Retired,
	}
	for _, o := range rec.Organisers {
		t.Organisers = append(t.Organisers, tournament.Organiser(o))
	}
	for _, e := range rec.Entrants {
		t.Entrants = append(t.Entrants, tournament.Entrant{
			ID: e.ID, Name: e.Name, Player: e.Player, Grade: e.Grade,
			Withdrawn: e.Withdrawn, Removed: e.Removed, Code: tournament.Code(e.Code),
		})
	}
	for i, r := range rec.Rounds {
		round := tournament.Round{Byes: r.Byes}
		for j, g := range r.Games {
			g.Round, g.Board = i+1, j+1
			round.Games = append(round.Games, tournament.Game(g))
		}
		t.Rounds = append(t.Rounds, round)
	}
	return t, nil
}
