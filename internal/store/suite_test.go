package store_test

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hex/hexgame"
	"hex/internal/player"
	"hex/internal/room"
	"hex/internal/store"
	"hex/internal/testkit/pgtest"
)

// suite drives the store through the service, as the product does.
var suite = map[string]func(*testing.T, *site){
	"RoomsComeBackAsSaved":                     roomsComeBackAsSaved,
	"UnknownAndExpiredRoomsDiffer":             unknownAndExpiredRoomsDiffer,
	"OnlyOldUnusedRoomsAreForgotten":           onlyOldUnusedRoomsAreForgotten,
	"OneOfTwoRacingMovesStands":                oneOfTwoRacingMovesStands,
	"ConcurrentGamesLoseNoMove":                concurrentGamesLoseNoMove,
	"RematchExchangesColours":                  rematchExchangesColours,
	"WaitingRoomsAreCapped":                    waitingRoomsAreCapped,
	"ServersMigrateAtOnce":                     serversMigrateAtOnce,
	"ServersUpgradeAtOnce":                     serversUpgradeAtOnce,
	"NewerSchemaIsRefused":                     newerSchemaIsRefused,
	"FormatOneStaysReadable":                   formatOneStaysReadable,
	"NoMoveIsMissed":                           noMoveIsMissed,
	"SweeperTellsOfTimeouts":                   sweeperTellsOfTimeouts,
	"PresenceOutlastsAReload":                  presenceOutlastsAReload,
	"AStoppedServerGivesTheTimeBack":           stoppedServerGivesTheTimeBack,
	"AnOutagePostponesEveryDeadline":           outagePostponesEveryDeadline,
	"AFlagThatFellBeforeAnOutageStands":        flagThatFellBeforeAnOutageStands,
	"AnOutageJustBeforeTheFlagIsNoticed":       outageJustBeforeTheFlagIsNoticed,
	"ARestartBesideAHealthyServerGivesNothing": restartBesideAHealthyServerGivesNothing,
	"RacingServersGiveTimeBackOnce":            racingServersGiveTimeBackOnce,
	"ListsJudgeNobodyForAnOutage":              listsJudgeNobodyForAnOutage,
	"WatchersHearOfTimeGivenBack":              watchersHearOfTimeGivenBack,
	"ALockedDatabaseIsAnOutage":                lockedDatabaseIsAnOutage,
	"AReadOnlyDatabaseIsAnOutage":              readOnlyDatabaseIsAnOutage,
	"AFullDiskIsAnOutage":                      fullDiskIsAnOutage,
	"ChecksAndReadsWriteNothing":               checksAndReadsWriteNothing,
	"DeadlinesFollowTheRooms":                  deadlinesFollowTheRooms,
	"AQuietSpellIsNoOutage":                    quietSpellIsNoOutage,
	"AShortOutageCountsOnALongClock":           shortOutageCountsOnALongClock,
	"ACheckFindsAReadOnlyDatabase":             checkFindsAReadOnlyDatabase,
	"ASeatLinkBringsTheWholeSeries":            seatLinkBringsTheWholeSeries,
	"AnUpdateOfSeveralRoomsIsAllOrNothing":     updateOfSeveralRoomsIsAllOrNothing,
	"NoSecretIsStored":                         noSecretIsStored,
	"VersionOneMigratesWhole":                  versionOneMigratesWhole,
	"MigratedMasksAreRandom":                   migratedMasksAreRandom,
	"AnotherProgramKeepsItsGooseTable":         anotherProgramKeepsItsGooseTable,
	"AGooseTableSharedWithVersionOneStays":     gooseTableSharedWithVersionOneStays,
	"TheCookieKeyIsRecognised":                 cookieKeyIsRecognised,

	"GamesAreListedUnfinishedFirstThenNewestFirst": gamesAreListedUnfinishedFirstThenNewestFirst,
	"PagesHoldEveryGameOnce":                       pagesHoldEveryGameOnce,
	"GameKeepsOneRowAndItsFirstResult":             gameKeepsOneRowAndItsFirstResult,
	"DeletedGameStaysDeleted":                      deletedGameStaysDeleted,
	"RecordKeepsBoardsAndKindsApart":               recordKeepsBoardsAndKindsApart,
	"StoredGamesAreCapped":                         storedGamesAreCapped,
	"GamesGoTwoYearsAfterThePlayersLast":           gamesGoTwoYearsAfterThePlayersLast,
	"LockedDatabaseHoldsUpNoSave":                  lockedDatabaseHoldsUpNoSave,
	"LinkMergesTwoPlayers":                         linkMergesTwoPlayers,
	"LinkWorksOnceAndForADay":                      linkWorksOnceAndForADay,
	"NoIDOrLinkIsStored":                           noIDOrLinkIsStored,
	"SeatsMoveExceptOppositeEachOther":             seatsMoveExceptOppositeEachOther,

	"OneOfTwoServersEditsStands":    oneOfTwoServersEditsStands,
	"StudiesAreCapped":              studiesAreCapped,
	"StudiesMoveToAnotherPlayer":    studiesMoveToAnotherPlayer,
	"StudyFormatOneStaysReadable":   studyFormatOneStaysReadable,
	"ATreeBeyondTheLimitsIsRefused": treeBeyondTheLimitsIsRefused,
}

func TestSQLite(t *testing.T) {
	t.Parallel()
	for name, test := range suite {
		t.Run(name, func(t *testing.T) { test(t, sqliteSite(t)) })
	}
}

func TestPostgres(t *testing.T) {
	t.Parallel()
	pg := pgtest.New(t)
	for name, test := range suite {
		t.Run(name, func(t *testing.T) { test(t, &site{t: t, source: pg.NewDatabase(t)}) })
	}
}

// sql reaches the database behind the store's back.
func (s *site) sql() *sql.DB {
	driver, source := "pgx", s.source
	if !s.postgres() {
		driver, source = "sqlite", "file:"+url.PathEscape(filepath.ToSlash(source))
	}
	db, err := sql.Open(driver, source)
	must(s.t, err)
	s.t.Cleanup(func() { db.Close() })
	return db
}

func roomsComeBackAsSaved(t *testing.T, site *site) {
	s := site.server()
	check := func(r room.Room) room.Room {
		t.Helper()
		got := s.get(r.ID)
		equal(t, "stored room", fmt.Sprintf("%+v", got), fmt.Sprintf("%+v", r))
		site.wait(1234567 * time.Microsecond)
		return r
	}
	r := check(s.create(ann, blitz))
	r = check(s.join(r, bob))
	r = check(s.play(r, "c2 swap"))
	r = check(s.play(r, "a1 e5"))
	r = check(s.act(r, ann, room.Action{Kind: room.Propose, Offer: room.Takeback}))
	r = check(s.act(r, bob, room.Action{Kind: room.Accept}))
	r = check(s.act(r, ann, room.Action{Kind: room.Resign}))
	r, err := s.Transfer(t.Context(), r.ID, r.SeatSecret(ann), eve)
	must(t, err)
	equal(t, "winner", check(r).Game.Winner(), hexgame.Second)

	var players string
	row := site.sql().QueryRow(`SELECT first_player || second_player FROM rooms WHERE address_hash IS NULL`)
	must(t, row.Scan(&players))
	equal(t, "stored players", players, string(eve.Key()+bob.Key()))
}

func unknownAndExpiredRoomsDiffer(t *testing.T, site *site) {
	s := site.server()
	for _, id := range []room.ID{"", "AAAAAAAAAAAAAAAAAAAAAA", "AAAAAAAAAAAAAAAAAAAA\x00\xff"} {
		_, err := s.Get(t.Context(), id)
		wantError(t, err, room.ErrNotFound)
	}
	r := s.create(ann, blitz)
	site.wait(room.WaitLimit)
	r, err := s.Join(t.Context(), r.ID, bob, "")
	wantError(t, err, room.ErrExpired)
	equal(t, "state", r.State, room.Expired)
	stored, err := s.store.Room(t.Context(), r.ID)
	must(t, err)
	equal(t, "stored state", stored.State, room.Expired)
}

func onlyOldUnusedRoomsAreForgotten(t *testing.T, site *site) {
	s := site.server()
	expired, closed := s.create(ann, blitz), s.act(s.create(ann, blitz), ann, room.Action{Kind: room.Close})
	cancelled, finished := s.game(""), s.act(s.game("c3"), bob, room.Action{Kind: room.Resign})
	site.wait(room.WaitLimit)
	s.get(expired.ID)
	s.get(cancelled.ID)
	site.wait(31 * 24 * time.Hour)
	recent := s.act(s.create(ann, blitz), ann, room.Action{Kind: room.Close})

	s.run()
	until(t, time.Tick(20*time.Millisecond), "the deletion", func() bool {
		_, err := s.Get(t.Context(), expired.ID)
		return errors.Is(err, room.ErrNotFound)
	})
	_, err := s.Get(t.Context(), closed.ID)
	wantError(t, err, room.ErrNotFound)
	for _, kept := range []room.Room{cancelled, finished, recent} {
		s.get(kept.ID)
	}
}

func oneOfTwoRacingMovesStands(t *testing.T, site *site) {
	servers := []*server{site.server(), site.server()}
	for range 10 {
		r := servers[0].game("")
		var told [2]hexgame.Move
		stood := together(t, 2, room.ErrStale, func(i int) error {
			move := hexgame.Place(hexgame.Cell{Letter: i + 1, Number: 1})
			action := room.Action{Kind: room.Play, Revision: r.Revision, Move: move}
			after, err := servers[i].Act(t.Context(), r.ID, ann, action)
			told[i] = after.Game.LastMove()
			return err
		})
		equal(t, "moves that stood", stood, 1)
		stored := servers[1].get(r.ID).Game
		equal(t, "moves stored", stored.Ply(), 1)
		equal(t, "what both were told", told, [2]hexgame.Move{stored.LastMove(), stored.LastMove()})
	}
}

// Each move is sent twice, so that batches mix writes with refusals.
func concurrentGamesLoseNoMove(t *testing.T, site *site) {
	s := site.server()
	games := make([]room.Room, 16)
	for i := range games {
		games[i] = s.game("a1 b2")
	}
	c3 := hexgame.Place(hexgame.Cell{Letter: 3, Number: 3})
	move := room.Action{Kind: room.Play, Revision: games[0].Revision, Move: c3}
	stood := together(t, 2*len(games), room.ErrStale, func(i int) error {
		_, err := s.Act(t.Context(), games[i/2].ID, ann, move)
		return err
	})
	equal(t, "moves that stood", stood, len(games))
	other := site.server()
	for _, r := range games {
		equal(t, "moves", fmt.Sprint(other.get(r.ID).Game.Moves()), "[a1 b2 c3]")
	}
}

func rematchExchangesColours(t *testing.T, site *site) {
	s := site.server()
	old := s.act(s.game("a1"), bob, room.Action{Kind: room.Resign})
	old = s.act(old, bob, room.Action{Kind: room.Propose, Offer: room.Rematch})
	agreed := together(t, 2, room.ErrNoOffer, func(int) error {
		_, err := s.Act(t.Context(), old.ID, ann, room.Action{Kind: room.Accept, Revision: old.Revision})
		return err
	})
	equal(t, "rematches agreed", agreed, 1)

	next := s.get(s.get(old.ID).Rematch)
	equal(t, "previous room", next.Previous, old.ID)
	equal(t, "Bob's side", next.SideOf(bob), hexgame.First)
	equal(t, "Ann's name", next.Seats.Second.Name, old.Seats.First.Name)
	equal(t, "old link's side", next.SideWithSecret(old.SeatSecret(ann)), hexgame.Second)
	equal(t, "score carried over", next.Score, room.BySide[int]{Second: 1})
	next = s.act(s.play(next, "b2"), ann, room.Action{Kind: room.Resign})
	equal(t, "running score", next.Score, room.BySide[int]{First: 1, Second: 1})
}

func waitingRoomsAreCapped(t *testing.T, site *site) {
	site.limits = room.Limits{PerPlayer: 2, PerAddress: 3}
	s := site.server()
	opened := func(player func(int) player.ID, address string) int {
		return together(t, 8, room.ErrTooManyRooms, func(i int) error {
			_, err := s.Create(t.Context(), player(i), "", address, blitz)
			return err
		})
	}
	onlyAnn := func(int) player.ID { return ann }
	pupil := func(i int) player.ID { return player.ID(fmt.Sprint("pupil ", i)) }
	s.game("") // a game in progress does not count
	equal(t, "rooms for one player", opened(onlyAnn, "192.0.2.1"), 2)
	equal(t, "rooms for one address", opened(pupil, "192.0.2.2"), 3)
	_, err := s.Create(t.Context(), eve, "", "192.0.2.2", blitz)
	wantError(t, err, room.ErrTooManyRoomsAtAddress)
	_, err = s.Create(t.Context(), ann, "", "192.0.2.2", blitz)
	equal(t, "refusal of a player at their own cap", err, room.ErrTooManyRooms)
	equal(t, "rooms with no address", opened(pupil, ""), 8)
	site.wait(room.WaitLimit)
	equal(t, "rooms a day later", opened(onlyAnn, "192.0.2.2"), 2)
}

func ids(rooms ...room.Room) (ids []room.ID) {
	for _, r := range rooms {
		ids = append(ids, r.ID)
	}
	return ids
}

// Never edit this record: databases hold it.
const formatOne = `1{"size":5,"swap":true,"creator":1,"clock":"5+3",` +
	`"seats":[{"name":"Ann","secret":"a","clock":300000},` +
	`{"name":"Bob","secret":"b","clock":300000,"score":1,"asked":[0,0,1]}],"moves":"c2 swap","spent":[1500,2500],` +
	`"left":[300000,300000],"ending":"resign","winner":2,"turn_began":1767268804000,"game_revision":5,` +
	`"offer":{"revision":6,"side":2,"offer":"rematch"},` +
	`"events":[{"revision":4,"kind":"moved","side":2,"moves":"swap","ply":2}]}`

func formatOneStaysReadable(t *testing.T, site *site) {
	s, db := site.server(), site.sql()
	id := s.game("").ID
	read := func(record string) (room.Room, error) {
		_, err := db.Exec(`UPDATE rooms SET record = $1, state = 'finished'`, store.UpgradeRecord(record))
		must(t, err)
		return s.Get(t.Context(), id)
	}
	r, err := read(formatOne)
	must(t, err)
	got := fmt.Sprint(r.Settings, r.Game.Moves(), r.Game.Winner(), r.Game.Ending(), r.Times, r.Clocks, r.Score,
		r.Seats.Second.Asked, r.Offer, r.Events, r.GameRevision, r.TurnBegan)
	equal(t, "room", got, "{{5 true} 0 first 5+3 0 true} [c2 swap] second resign "+
		"[{1.5s 5m0s} {2.5s 5m0s}] {5m0s 5m0s} {0 1} "+
		"{0 0 1} {rematch second 6 [] 0} [{4 moved second  [swap] 2 0s}] 5 2026-01-01 12:00:04 +0000 UTC")
	equal(t, "seat", fmt.Sprintln(r.SideOf(ann), r.Seats.First.Name, r.SideWithSecret("a")), "first Ann first\n")

	ending := func(fields string) string {
		return strings.Replace(formatOne, `"ending":"resign","winner":2`, fields, 1)
	}
	r, err = read(ending(`"ending":"forfeit","winner":1`))
	must(t, err)
	equal(t, "forfeit", fmt.Sprint(r.Game.Ending(), r.Game.Winner()), "forfeit first")

	for _, damaged := range []string{
		"", "9" + formatOne[1:], formatOne[:40], strings.Replace(formatOne, "c2 swap", "c2 c2", 1),
		ending(`"ending":"forfeit"`), ending(`"ending":"resign"`), ending(`"ending":"time","winner":3`),
		ending(`"ending":"chain","winner":1`), ending(`"ending":"none"`), ending(`"ending":"draw"`),
	} {
		if _, err := read(damaged); err == nil || !strings.Contains(err.Error(), "read room") {
			t.Errorf("record %q gave %v", damaged, err)
		}
	}
}
