package bot_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"hex/bot"
	"hex/hexgame"
	"hex/internal/testkit/hextest"
)

// A heldPool is a pool whose searches keep their workers until the test lets them end.
type heldPool struct {
	*bot.Pool
	t       *testing.T
	pos     hexgame.Position
	release chan struct{}

	mu             sync.Mutex
	began, refused []string // the searches' names, in order
}

func newHeldPool(t *testing.T, workers, queue int) *heldPool {
	pos := hextest.Game(t, 3, "b2").Position()
	return &heldPool{Pool: bot.NewPool(workers, queue), t: t, pos: pos, release: make(chan struct{})}
}

var searchKinds = []string{"quick", "master", "proof", "assessment"}

// ask starts searches of one kind. The client of "a1" and "a2" is "a".
func (p *heldPool) ask(ctx context.Context, kind, names string) {
	for name := range strings.FieldsSeq(names) {
		go func() {
			err := p.search(bot.WithClient(ctx, name[:1]), kind, name)
			if errors.Is(err, bot.ErrBusy) {
				p.note(&p.refused, name)
			} else if err != nil && ctx.Err() == nil {
				p.t.Errorf("%s: %v", name, err)
			}
		}()
		synctest.Wait()
	}
}

func (p *heldPool) search(ctx context.Context, kind, name string) (err error) {
	// A search first reads its clock when it has a worker.
	clock := sync.OnceValue(func() time.Time {
		p.note(&p.began, name)
		<-p.release
		return time.Time{}
	})
	switch kind {
	case "quick":
		_, err = p.Choose(ctx, p.pos, bot.Options{Level: bot.Easy, Now: clock})
	case "master":
		_, err = p.Choose(ctx, p.pos, bot.Options{Level: bot.Master, Now: clock})
	case "proof":
		_, err = p.Solve(ctx, p.pos, bot.SolveOptions{Now: clock})
	case "assessment":
		_, err = p.Assess(ctx, p.pos, bot.AssessOptions{Now: clock})
	}
	return err
}

func (p *heldPool) note(list *[]string, name string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	*list = append(*list, name)
}

// finishOne lets one running search end, and reports whether there was one.
func (p *heldPool) finishOne() bool {
	if running, _ := p.Load(); running == 0 {
		return false
	}
	p.release <- struct{}{}
	synctest.Wait()
	return true
}

func (p *heldPool) finishAll() {
	for p.finishOne() {
	}
}

func numbered(client string, count int) (names string) {
	for i := range count {
		names += fmt.Sprint(" ", client, i+1)
	}
	return names
}

func TestClientsShareEveryQueue(t *testing.T) {
	for _, c := range []struct{ name, asked, began, refused string }{
		{"they take turns", "a1 a2 a3 b1 b2", "a1 a2 b1 a3 b2", ""},
		{"one alone may fill the queue", "a1 a2 a3 a4 a5 a6", "a1 a2 a3 a4 a5", "a6"},
		{"the client with the most makes room", "a1 b1 a2 a3 a4 c1 d1", "a1 b1 a2 c1 d1", "a4 a3"},
		{"equal shares stay equal", "a1 a2 a3 a4 a5 b1 b2 b3 a6", "a1 a2 b1 a3 b2", "a5 a4 b3 a6"},
		{"nobody loses their only place", "a1 b1 c1 d1 e1 f1", "a1 b1 c1 d1 e1", "f1"},
	} {
		for _, kind := range searchKinds {
			synctest.Test(t, func(t *testing.T) {
				p := newHeldPool(t, 1, 4)
				p.ask(t.Context(), kind, c.asked)
				p.finishAll()
				began, refused := strings.Join(p.began, " "), strings.Join(p.refused, " ")
				if began != c.began || refused != c.refused {
					t.Errorf("%s, %s: ran %s, and refused %s", c.name, kind, began, refused)
				}
			})
		}
	}
}

func TestAClassBehindOneAddressPassesAFloodOfSlowSearches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newHeldPool(t, 2, 32)
		p.ask(t.Context(), "master", numbered("f", 40))
		p.ask(t.Context(), "assessment", numbered("f", 40))
		p.ask(t.Context(), "quick", numbered("c", 30))
		p.finishAll()
		if slices.ContainsFunc(p.refused, func(name string) bool { return name[0] == 'c' }) {
			t.Errorf("refused %v", p.refused)
		}
		// Two moves were running, and one assessment was ahead.
		if last := slices.Index(p.began, "c30"); last != 3+29 {
			t.Errorf("the searches ran in the order %v", p.began)
		}
	})
}

func TestPoolLosesNoWorkerAndNoSearchWhateverIsCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const workers, queue = 3, 4
		p, random := newHeldPool(t, workers, queue), rand.New(rand.NewPCG(1, 2))
		var cancels []context.CancelFunc
		for range 1000 {
			switch action := random.IntN(5); {
			case action == 0:
				p.finishOne()
			case action == 1 && len(cancels) > 0:
				cancels[max(0, len(cancels)-1-random.IntN(6))]()
				synctest.Wait()
			default:
				ctx, cancel := context.WithCancel(t.Context())
				cancels = append(cancels, cancel)
				p.ask(ctx, searchKinds[random.IntN(len(searchKinds))], fmt.Sprint(random.IntN(4)))
			}
			if running, waiting := p.Load(); running > workers || waiting > 3*(workers+queue) {
				t.Fatalf("%d running and %d waiting", running, waiting)
			}
		}
		p.finishAll()
		if _, waiting := p.Load(); waiting != 0 {
			t.Errorf("%d searches wait for idle workers", waiting)
		}
		p.ask(t.Context(), "master", numbered("z", workers+queue))
		if running, waiting := p.Load(); running != workers || waiting != queue {
			t.Errorf("afterwards the pool holds %d running and %d waiting", running, waiting)
		}
		p.finishAll()
	})
}
