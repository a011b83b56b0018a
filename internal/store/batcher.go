package store

import (
	"context"
	"slices"
	"sync"
)

// A batcher is SQLite's one writer, with group commit: the writes that queue up
// during one sync to disk share the next. It has no goroutine. Whichever caller
// gets the turn commits for all who are waiting.
type batcher struct {
	turn chan struct{} // full while conn is in use
	conn *statements

	mu    sync.Mutex
	queue []*queuedWrite // bounded by its callers, who each wait for their own
}

type queuedWrite struct {
	write write
	done  chan error
}

func newBatcher(conn *statements) *batcher {
	return &batcher{turn: make(chan struct{}, 1), conn: conn}
}

// commit returns once w is durable or has failed. The context can only end the
// wait for a turn, so the outcome is never in doubt.
func (b *batcher) commit(ctx context.Context, w write) error {
	mine := &queuedWrite{write: w, done: make(chan error, 1)}
	b.mu.Lock()
	b.queue = append(b.queue, mine)
	b.mu.Unlock()

	select {
	case err := <-mine.done:
		return err
	case <-ctx.Done():
		if b.withdraw(mine) {
			return ctx.Err()
		}
	case b.turn <- struct{}{}:
		b.flush()
		<-b.turn
	}
	return <-mine.done
}

// withdraw reports whether w was still queued, and so will never run.
func (b *batcher) withdraw(w *queuedWrite) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	i := slices.Index(b.queue, w)
	if i >= 0 {
		b.queue = slices.Delete(b.queue, i, i+1)
	}
	return i >= 0
}

func (b *batcher) flush() {
	b.mu.Lock()
	batch := b.queue
	b.queue = nil
	b.mu.Unlock()
	if len(batch) == 0 {
		return
	}
	refusals, failure := b.transact(batch)
	for i, w := range batch {
		if failure != nil {
			w.done <- failure
		} else {
			w.done <- refusals[i]
		}
	}
}

func (b *batcher) transact(batch []*queuedWrite) (refusals []error, failure error) {
	ctx := context.Background() // the batch is nobody's to cancel; the busy timeout bounds it
	if _, err := b.conn.ExecContext(ctx, "BEGIN IMMEDIATE"); err != nil {
		return nil, err
	}
	defer func() {
		if failure != nil {
			b.conn.ExecContext(ctx, "ROLLBACK") // fails only if SQLite has rolled back by itself
		}
	}()
	for _, w := range batch {
		_, err := w.write(ctx, b.conn)
		if err != nil && !refused(err) {
			return nil, err
		}
		refusals = append(refusals, err)
	}
	_, failure = b.conn.ExecContext(ctx, "COMMIT")
	return refusals, failure
}

func (b *batcher) close() error {
	b.turn <- struct{}{}
	defer func() { <-b.turn }()
	return b.conn.close()
}
