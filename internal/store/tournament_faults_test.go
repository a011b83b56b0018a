package store_test

import (
	"context"
	"fmt"
	"sync"
	"testing"
	"time"

	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/tournament"
)

func twoServersPairEachRoundOnce(t *testing.T, site *site) {
	servers, settings := []*clubServer{site.clubServer(), site.clubServer()}, clubNight(tournament.Swiss)
	settings.Auto = true
	night := servers[0].open(settings, 0)
	together(t, 8, nil, func(i int) error {
		join := tournament.Action{Kind: tournament.Join, Name: fmt.Sprint("Pupil ", i)}
		_, err := servers[i%2].Act(t.Context(), night.ID, pupil(tournament.EntrantID(i)), join)
		return err
	})
	var everybody []player.ID
	for e := range tournament.EntrantID(8) {
		everybody = append(everybody, pupil(e))
	}
	for round := 1; round <= 3; round++ {
		site.wait(tournament.AutoDelay)
		together(t, 8, nil, func(i int) (err error) {
			if i < 4 {
				return servers[i%2].CatchUp(t.Context())
			}
			_, err = servers[i%2].Act(t.Context(), night.ID, eve, nextRound(night))
			return err
		})
		night = servers[0].get(night)
		equal(t, "rounds", len(night.Rounds), round)
		equal(t, "rooms", site.rowsIn("rooms"), 4*round)
		servers[1].checkRooms(site, night)
		together(t, 4, nil, func(i int) error {
			servers[i%2].play(night.Current().Games[i], firstWins, everybody...)
			return servers[i%2].CatchUp(t.Context())
		})
	}
	equal(t, "state", servers[0].stored(night).State, tournament.Finished)
}

// Whichever joins share a write, each gets its own answer.
func aCrowdJoinsAtOnce(t *testing.T, site *site) {
	servers := []*clubServer{site.clubServer(), site.clubServer()}
	night := servers[0].open(clubNight(tournament.Swiss), 0)
	joined := together(t, 150, tournament.ErrFull, func(i int) error {
		p := pupil(tournament.EntrantID(i))
		after, err := servers[i%2].Act(t.Context(), night.ID, p, tournament.Action{Kind: tournament.Join, Name: fmt.Sprint(i)})
		_, entered := after.EntrantOf(p)
		equal(t, "entered", entered, err == nil)
		return err
	})
	equal(t, "joined", joined, tournament.MaxEntrants)
	equal(t, "stored", len(servers[0].stored(night).Entrants), tournament.MaxEntrants)
}

// messyEvening has every kind of work on rooms. Each step can be sent again, as an organiser would after an error.
var messyEvening = []func(tournament.Tournament) (player.ID, tournament.Action){
	func(t tournament.Tournament) (player.ID, tournament.Action) { return eve, nextRound(t) },
	func(t tournament.Tournament) (player.ID, tournament.Action) {
		return eve, onGame(tournament.Replay, t.Games()[0], "")
	},
	func(t tournament.Tournament) (player.ID, tournament.Action) {
		return eve, tournament.Action{Kind: tournament.IssueCode, Entrant: 1}
	},
	func(t tournament.Tournament) (player.ID, tournament.Action) {
		return ann, tournament.Action{Kind: tournament.TakePlace, Secret: t.CodeFor(eve, 1)}
	},
	func(t tournament.Tournament) (player.ID, tournament.Action) {
		return pupil(2), tournament.Action{Kind: tournament.Withdraw}
	},
	func(t tournament.Tournament) (player.ID, tournament.Action) {
		return eve, tournament.Action{Kind: tournament.End}
	},
}

func serverMayStopAtAnyWrite(t *testing.T, site *site) {
	dying, survivor := site.clubServer(), site.clubServer()
	// The most writes of a step: the record, a room stopped, a room opened, and the record again.
	const mostWrites = 4
	for allowed := range mostWrites {
		night, stops := survivor.open(clubNight(tournament.RoundRobin), 4), 0
		for _, step := range messyEvening {
			writes := 0
			dying.db.beforeWrite = func() error {
				if writes++; writes > allowed {
					stops++
					return room.ErrUnavailable
				}
				return nil
			}
			p, action := step(night)
			if _, err := dying.Act(t.Context(), night.ID, p, action); err != nil {
				wantError(t, err, room.ErrUnavailable)
				equal(t, "after an error", survivor.stored(night), night)
				survivor.do(night, p, action)
			}
			site.wait(time.Second)
			must(t, survivor.CatchUp(t.Context()))
			night = survivor.stored(night)
			survivor.checkRooms(site, night)
			equal(t, "after sending it again", survivor.do(night, p, action), night)
		}
		equal(t, "was stopped", stops > 0, true)
		equal(t, "rooms", site.rowsIn("rooms"), 3*(allowed+1))
	}
}

// The reader has read the tournament, and finds no ended room because the other has just taken in its result.
func readerSeesWhatAnotherTookIn(t *testing.T, site *site) {
	reader, other := site.clubServer(), site.clubServer()
	night := other.start(other.open(clubNight(tournament.RoundRobin), 4))
	other.play(night.Games()[0], firstWins)
	reader.db.beforeResults = func() { other.get(night) }
	equal(t, "result", reader.get(night).Games()[0].Result, tournament.FirstWon)
}

// The slow server has stored a round, and opens its rooms only after the other has changed them all.
func slowServerLeavesNoRoomOutOfStep(t *testing.T, site *site) {
	slow, quick := site.clubServer(), site.clubServer()
	for overtakenAt := 2; overtakenAt <= 3; overtakenAt++ {
		night, writes := slow.open(clubNight(tournament.RoundRobin), 6), 0
		slow.db.beforeWrite = func() error {
			if writes++; writes == overtakenAt {
				games := quick.stored(night).Games()
				quick.do(night, eve, onGame(tournament.Replay, games[0], ""))
				quick.do(night, eve, tournament.Action{Kind: tournament.Edit, Entrant: games[1].First, Name: "Ann"})
				quick.do(night, eve, onGame(tournament.SetResult, games[2], tournament.BothAbsent))
			}
			return nil
		}
		slow.start(night)
		equal(t, "was overtaken", quick.stored(night).Current().Unfinished(), 2)
		quick.checkRooms(site, quick.stored(night))
		quick.do(night, eve, tournament.Action{Kind: tournament.End})
	}
}

func (s *clubServer) run() {
	ctx, cancel := context.WithCancel(s.t.Context())
	var wg sync.WaitGroup
	wg.Go(func() { s.Run(ctx) })
	wg.Go(func() { s.rooms.Run(ctx) })
	s.t.Cleanup(func() { cancel(); wg.Wait() })
}

func watchersFollowAWholeEvening(t *testing.T, site *site) {
	s, settings := site.clubServer(), clubNight(tournament.DoubleRoundRobin)
	s.run()
	far := s
	if site.postgres() {
		far = site.clubServer()
		far.run()
	}
	settings.Auto = true
	night := s.open(settings, 2)
	page, projector := far.Watch(night.ID), far.WatchBoards(night.ID)
	defer page.Close()
	defer projector.Close()
	await := func(what string, wanted func() bool) {
		t.Helper()
		until(t, page.Changed(), what, func() (seen bool) {
			var err error
			night, err = page.Tournament(t.Context())
			return err == nil && wanted()
		})
	}
	await("the players", func() bool { return len(night.Entrants) == 2 })
	s.start(night)
	for round := 1; round <= 2; round++ {
		await("the round", func() bool { return len(night.Rounds) == round && night.Current().Games[0].Live() })
		g := night.Current().Games[0]
		s.play(g, "a1")
		until(t, projector.Changed(), "the move", func() bool {
			boards, err := projector.Boards(t.Context())
			return err == nil && boards[g.Room].Game.Ply() == 1
		})
		s.play(g, "b1 a2 b2 a3")
		await("the result", func() bool { return night.Current().Unfinished() == 0 })
		site.wait(tournament.AutoDelay)
	}
	equal(t, "state", night.State, tournament.Finished)
}
