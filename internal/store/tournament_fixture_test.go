package store_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"testing"

	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/store"
	"hex/internal/testkit/hextest"
	"hex/internal/testkit/pgtest"
	"hex/internal/testkit/roomtest"
	"hex/internal/tournament"
)

var tournamentSuite = map[string]func(*testing.T, *site){
	"ComesBackAsSaved":                 tournamentComesBackAsSaved,
	"FormatOneStaysReadable":           tournamentFormatOneStaysReadable,
	"CreationIsCapped":                 tournamentsAreCapped,
	"OldOnesExpire":                    oldTournamentsExpire,
	"DeletingStopsTheGames":            deletingStopsTheGames,
	"ResultsComeFromTheRooms":          resultsComeFromTheRooms,
	"AReaderSeesWhatAnotherTookIn":     readerSeesWhatAnotherTookIn,
	"TheOrganiserOverrulesARoom":       organiserOverrulesARoom,
	"ASeatMovesToAnotherDevice":        seatMovesToAnotherDevice,
	"OneScreenServesTwoWithNoDevice":   oneScreenServesTwoWithNoDevice,
	"EntriesFollowLinkedDevices":       entriesFollowLinkedDevices,
	"ACrowdJoinsAtOnce":                aCrowdJoinsAtOnce,
	"TwoServersPairEachRoundOnce":      twoServersPairEachRoundOnce,
	"AServerMayStopAtAnyWrite":         serverMayStopAtAnyWrite,
	"ASlowServerLeavesNoRoomOutOfStep": slowServerLeavesNoRoomOutOfStep,
	"WatchersFollowAWholeEvening":      watchersFollowAWholeEvening,
}

func TestTournamentsInSQLite(t *testing.T) {
	t.Parallel()
	for name, test := range tournamentSuite {
		t.Run(name, func(t *testing.T) { test(t, sqliteSite(t)) })
	}
}

func TestTournamentsInPostgres(t *testing.T) {
	t.Parallel()
	pg := pgtest.New(t)
	for name, test := range tournamentSuite {
		t.Run(name, func(t *testing.T) { test(t, &site{t: t, source: pg.NewDatabase(t)}) })
	}
}

// A clubServer is a server with tournaments. Eve organises them, and entrant n plays on pupil(n).
type clubServer struct {
	*tournament.Service
	t     *testing.T
	rooms *room.Service
	db    *interruptedStore
}

// An interruptedStore calls beforeWrite, if it is set, before each write that a tournament makes.
type interruptedStore struct {
	*store.Store
	beforeWrite func() error
	// beforeResults is the same for each look at which rooms have ended.
	beforeResults func()
}

func (s *interruptedStore) EndedRooms(ctx context.Context, id tournament.ID) ([]room.ID, error) {
	if s.beforeResults != nil {
		s.beforeResults()
	}
	return s.Store.EndedRooms(ctx, id)
}

func (s *interruptedStore) interrupt() error {
	if s.beforeWrite == nil {
		return nil
	}
	return s.beforeWrite()
}

func (s *interruptedStore) UpdateTournament(ctx context.Context, before, after tournament.Tournament) error {
	if err := s.interrupt(); err != nil {
		return err
	}
	return s.Store.UpdateTournament(ctx, before, after)
}

func (s *interruptedStore) InsertMissing(ctx context.Context, rooms []room.Room) ([]room.Room, error) {
	if err := s.interrupt(); err != nil {
		return nil, err
	}
	return s.Store.InsertMissing(ctx, rooms)
}

func (s *interruptedStore) Update(ctx context.Context, rooms []room.Room, rematch *room.Room) error {
	if err := s.interrupt(); err != nil {
		return err
	}
	return s.Store.Update(ctx, rooms, rematch)
}

func (s *site) clubServer() *clubServer {
	db := &interruptedStore{Store: s.server().store.Store}
	rooms := room.NewService(roomtest.WithoutOutages(db), room.Config{Now: s.now, Logger: quiet})
	seed, changes := s.seeds, new(atomic.Uint64)
	config := tournament.Config{
		Limits: tournament.Limits(s.limits), Logger: quiet,
		Random: func() rand.Source { return rand.NewPCG(seed, changes.Add(1)) },
	}
	return &clubServer{Service: tournament.NewService(db, rooms, config), t: s.t, rooms: rooms, db: db}
}

func pupil(e tournament.EntrantID) player.ID { return player.ID(fmt.Sprint("device ", e)) }

func clubNight(format tournament.Format) tournament.Settings {
	return tournament.Settings{Title: "Zoë's \"<&>\"", Format: format, Rules: hexgame.Rules{Size: 3, Swap: true}}
}

func (s *clubServer) open(settings tournament.Settings, players tournament.EntrantID) tournament.Tournament {
	s.t.Helper()
	t, err := s.Create(s.t.Context(), eve, "192.0.2.1", settings)
	must(s.t, err)
	for e := range players {
		t = s.do(t, pupil(e+1), tournament.Action{Kind: tournament.Join, Name: fmt.Sprint("Pupil ", e+1)})
	}
	return t
}

func (s *clubServer) do(t tournament.Tournament, p player.ID, a tournament.Action) tournament.Tournament {
	s.t.Helper()
	t, err := s.Act(s.t.Context(), t.ID, p, a)
	must(s.t, err)
	return t
}

func nextRound(t tournament.Tournament) tournament.Action {
	return tournament.Action{Kind: tournament.NextRound, Round: len(t.Rounds) + 1}
}

func onGame(kind tournament.Kind, g tournament.Game, result tournament.Result) tournament.Action {
	return tournament.Action{Kind: kind, Round: g.Round, Board: g.Board, Version: g.Version, Result: result}
}

func (s *clubServer) start(t tournament.Tournament) tournament.Tournament {
	s.t.Helper()
	return s.do(t, eve, nextRound(t))
}

func (s *clubServer) get(t tournament.Tournament) tournament.Tournament {
	s.t.Helper()
	t, err := s.Get(s.t.Context(), t.ID)
	must(s.t, err)
	return t
}

// stored reads a tournament with no cache, and without catching up.
func (s *clubServer) stored(t tournament.Tournament) tournament.Tournament {
	s.t.Helper()
	t, err := s.db.Tournament(s.t.Context(), t.ID, tournament.Tournament{})
	must(s.t, err)
	return t
}

func (s *clubServer) room(g tournament.Game) room.Room {
	s.t.Helper()
	r, err := s.rooms.Get(s.t.Context(), g.Room)
	must(s.t, err)
	return r
}

// play makes moves for the pupils of a game, or for whoever else is given and holds the seat.
func (s *clubServer) play(g tournament.Game, moves string, others ...player.ID) {
	s.t.Helper()
	r := s.room(g)
	for _, m := range hextest.Moves(s.t, moves) {
		mover := pupil(g.Entrant(r.Turn()))
		for _, p := range others {
			if r.Seats.Of(r.Turn()).Player == p.Key() {
				mover = p
			}
		}
		var err error
		r, err = s.rooms.Act(s.t.Context(), r.ID, mover, room.Action{Kind: room.Play, Move: m, Revision: r.Revision})
		must(s.t, err)
	}
}

const firstWins, secondWins = "a1 b1 a2 b2 a3", "a1 a2 b1 b2 a3 c2"

func (s *clubServer) listed(p player.ID) (ids []tournament.ID) {
	s.t.Helper()
	list, err := s.Of(s.t.Context(), p, 0, 100)
	must(s.t, err)
	for _, summary := range list {
		ids = append(ids, summary.ID)
	}
	return ids
}

func (s *site) rowsIn(tableAndCondition string) (n int) {
	s.t.Helper()
	db := s.sql()
	defer db.Close()
	must(s.t, db.QueryRow(`SELECT COUNT(*) FROM `+tableAndCondition).Scan(&n))
	return n
}

// checkRooms fails unless the rooms in play are just the undecided games of t, with the right players.
func (s *clubServer) checkRooms(site *site, t tournament.Tournament) {
	s.t.Helper()
	equal(s.t, "work left", t.Due().IsZero(), true)
	equal(s.t, "rooms in play", site.rowsIn(`rooms WHERE state = 'playing'`), t.Current().Unfinished())
	for _, g := range t.Current().Games {
		if g.Result != tournament.NoResult {
			continue
		}
		equal(s.t, "live", g.Live(), true)
		for _, side := range []hexgame.Side{hexgame.First, hexgame.Second} {
			seat, e := s.room(g).Seats.Of(side), t.Entrant(g.Entrant(side))
			equal(s.t, "seat", room.Entrant{Player: seat.Player, Name: seat.Name}, room.Entrant{Player: e.Player, Name: e.Name})
		}
	}
}
