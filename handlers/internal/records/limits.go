package records

import (
	"context"
	"time"

	"golang.org/x/sync/semaphore"

	"hex/handlers/internal/web"
	"hex/hexgame/record"
	"hex/internal/study"
)

const (
	maxUploadBytes = record.MaxBytes + web.MaxFormBytes
	// A record up to smallRecord bytes costs no more than any page, and never waits.
	smallRecord = 4 << 10
	// Above largeRecord bytes, pasted text is not shown again.
	largeRecord = 128 << 10

	// These bound the bytes that are arriving, or waiting to be read. Large files cannot keep pasted text out.
	largeUploadBudget = 8 * maxUploadBytes
	uploadBudget      = 128 * largeRecord
	// readBudget bounds the bytes being read and shown, which take some 300 times as much memory.
	// No record counts for more than all of it, since the limit on games caps the cost.
	readBudget  = 2 * largeRecord
	longestWait = 15 * time.Second
)

// An importer bounds the memory of all imports together.
type importer struct {
	studies                      *study.Service
	largeUploads, uploads, reads *semaphore.Weighted
}

func newImporter(studies *study.Service) *importer {
	return &importer{
		studies:      studies,
		largeUploads: semaphore.NewWeighted(largeUploadBudget),
		uploads:      semaphore.NewWeighted(uploadBudget),
		reads:        semaphore.NewWeighted(readBudget),
	}
}

// admit makes room for a request's body, or refuses it.
func (im *importer) admit(r *web.Request) (release func(), err error) {
	length := r.HTTP().ContentLength
	if length < 0 { // unknown
		length = maxUploadBytes
	}
	budget := im.uploads
	if length > largeRecord {
		budget = im.largeUploads
	}
	switch {
	case length > maxUploadBytes:
		return nil, errTooLarge
	case length <= smallRecord:
		return func() {}, nil
	case !budget.TryAcquire(length):
		return nil, errBusy
	}
	return func() { budget.Release(length) }, nil
}

// awaitTurn waits until there is room to read a record, and to show its games.
func (im *importer) awaitTurn(r *web.Request, form importForm) (release func(), err error) {
	weight := int64(min(len(form.text)+len(form.file), readBudget))
	if weight <= smallRecord {
		return func() {}, nil
	}
	ctx, cancel := context.WithTimeout(r.Context(), longestWait)
	defer cancel()
	if im.reads.Acquire(ctx, weight) != nil {
		return nil, errBusy
	}
	return func() { im.reads.Release(weight) }, nil
}
