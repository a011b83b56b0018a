package store_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"hex/hexgame/record"
	"hex/internal/player"
	"hex/internal/store"
	"hex/internal/study"
	"hex/internal/testkit/hextest"
)

// studies returns a service over its own store, as another server has.
func (s *site) studies() (*study.Service, *store.Store) {
	db := s.server().store.Store
	return study.NewService(db, s.now), db
}

func studyDraft(t *testing.T, owner player.ID, title string) study.Draft {
	tree := record.NewTree(record.Record{Game: hextest.Game(t, 5, "c3")})
	return study.Draft{Owner: owner.Key(), Title: title, Tree: tree}
}

func oneOfTwoServersEditsStands(t *testing.T, site *site) {
	first, _ := site.studies()
	second, _ := site.studies()
	servers := []*study.Service{first, second}
	id, err := first.Create(t.Context(), studyDraft(t, ann, "Zoë's; --"))
	must(t, err)

	var edits sync.WaitGroup
	failures := make([]error, len(servers))
	for i, server := range servers {
		saved, err := server.Load(t.Context(), id)
		must(t, err)
		next, _ := saved.Cursor().SetComment(fmt.Sprint("by ", i))
		edits.Go(func() {
			by := study.Editor{Player: ann.Key(), Revision: 1}
			_, _, failures[i] = server.Edit(t.Context(), by, saved, saved.Cursor(), next)
		})
	}
	edits.Wait()
	winner := 0
	if failures[0] != nil {
		winner = 1
	}
	if failures[winner] != nil || !errors.Is(failures[1-winner], study.ErrStale) {
		t.Fatalf("the edits gave %v", failures)
	}

	loser := servers[1-winner]
	saved, err := loser.Load(t.Context(), id)
	must(t, err)
	if got := saved.Cursor().Node.Comment; got != fmt.Sprint("by ", winner) || saved.Title != "Zoë's; --" {
		t.Errorf("the other server has %q in %q", got, saved.Title)
	}
	undone, at, err := loser.Undo(t.Context(), study.Editor{Player: ann.Key(), Revision: 2}, saved)
	if must(t, err); at.Node.Comment != "" || undone.Revision != 3 {
		t.Errorf("Undo leaves %q at revision %d", at.Node.Comment, undone.Revision)
	}
	err = first.Delete(t.Context(), study.Editor{Player: ann.Key(), Revision: 2}, saved)
	if !errors.Is(err, study.ErrStale) {
		t.Errorf("deleting an old revision: %v", err)
	}
	must(t, first.Delete(t.Context(), study.Editor{Player: ann.Key(), Revision: 3}, undone))
	if _, err := second.Load(t.Context(), id); !errors.Is(err, study.ErrNotFound) {
		t.Errorf("loading a deleted study: %v", err)
	}
}

func studiesAreCapped(t *testing.T, site *site) {
	_, db := site.studies()
	for i, step := range []struct {
		owner            player.ID
		address, content string
		wait             time.Duration
		want             error
	}{
		{ann, "home", "a", 0, nil}, {ann, "home", "b", 0, nil},
		{ann, "home", "b", 0, nil}, // the same again is no new study
		{ann, "work", "c", 0, study.ErrTooMany},
		{bob, "home", "a", 0, nil},
		{eve, "home", "a", 0, study.ErrTooManyAtAddress},
		{eve, "", "a", 0, nil},
		{eve, "home", "b", 2 * time.Hour, nil},
	} {
		site.wait(step.wait)
		row := study.Row{Owner: step.owner.Key(), Revision: 1, Content: []byte(step.content)}
		row.ID, row.Updated = study.ID(fmt.Sprint(i)), site.now()
		quota := study.Quota{Address: step.address, Since: site.now().Add(-time.Hour), PerPlayer: 2, PerAddress: 3}
		if _, err := db.InsertStudy(t.Context(), row, quota); !errors.Is(err, step.want) {
			t.Errorf("step %d: %v, want %v", i, err, step.want)
		}
	}
}

func studiesMoveToAnotherPlayer(t *testing.T, site *site) {
	studies, _ := site.studies()
	for i, owner := range []player.ID{ann, bob, eve, ann} {
		site.wait(time.Second)
		id, err := studies.Create(t.Context(), studyDraft(t, owner, fmt.Sprint(i)))
		must(t, err)
		_, err = studies.Load(t.Context(), id) // so that the server remembers its first owner
		must(t, err)
	}
	must(t, studies.Transfer(t.Context(), ann.Key(), bob.Key()))
	owned, err := studies.Owned(t.Context(), bob.Key())
	must(t, err)
	var titles string
	for _, summary := range owned {
		saved, err := studies.Load(t.Context(), summary.ID)
		if titles += summary.Title; err != nil || saved.Owner != bob.Key() || summary.Size != 5 {
			t.Errorf("%+v belongs to %s: %v", summary, saved.Owner, err)
		}
	}
	if titles != "310" {
		t.Errorf("Bob has %q", titles)
	}
}

func studyFormatOneStaysReadable(t *testing.T, site *site) {
	const stored = `1[{"at":19,"length":5,"old":"","place":"1"}]` + "\n(;GM[11]SZ[5];B[c3]C[hi])"
	studies, db := site.studies()
	row := study.Row{Owner: ann.Key(), Revision: 1, Content: []byte(stored)}
	row.ID = "abcdefghijklmnop"
	_, err := db.InsertStudy(t.Context(), row, study.Quota{PerPlayer: 1, PerAddress: 1})
	must(t, err)
	saved, err := studies.Load(t.Context(), "ABCDEFGHIJKLMNOP")
	must(t, err)
	_, at, err := studies.Undo(t.Context(), study.Editor{Player: ann.Key(), Revision: 1}, saved)
	if must(t, err); saved.Cursor().Node.Comment != "hi" || at.Node.Comment != "" || at.Line().Ply() != 1 {
		t.Errorf("the comment is %q, and %q after Undo", saved.Cursor().Node.Comment, at.Node.Comment)
	}
}

func treeBeyondTheLimitsIsRefused(t *testing.T, site *site) {
	studies, _ := site.studies()
	wordy, wide := studyDraft(t, ann, ""), studyDraft(t, ann, "")
	wordy.Tree.Root.Comment = strings.Repeat("x", study.MaxBytes)
	for range study.MaxNodes - 2 {
		wide.Tree.Root.Add(&record.Node{Comment: "x"})
	}
	_, err := studies.Create(t.Context(), wide)
	must(t, err)
	wide.Tree.Root.Add(&record.Node{Comment: "x"})
	for _, draft := range []study.Draft{wordy, wide} {
		if _, err := studies.Create(t.Context(), draft); !errors.Is(err, study.ErrTooLarge) {
			t.Errorf("got %v", err)
		}
	}
}
