package records

import (
	"strings"

	"golang.org/x/sync/semaphore"

	"hex/handlers/internal/web"
	"hex/hexgame/record"
)

const (
	maxUploadBytes = record.MaxBytes + web.MaxFormBytes
	// Above largeRecord bytes, records are read one at a time, and pasted text is not shown again.
	largeRecord     = 128 << 10
	maxLargeUploads = 8
)

// An importer bounds what all imports together may use.
type importer struct {
	largeUploads, largeReads *semaphore.Weighted
}

func newImporter() *importer {
	return &importer{largeUploads: semaphore.NewWeighted(maxLargeUploads), largeReads: semaphore.NewWeighted(1)}
}

// admit bounds the large records in memory.
func (im *importer) admit(r *web.Request) (release func(), err error) {
	switch length := r.HTTP().ContentLength; { // -1 if unknown
	case length > maxUploadBytes:
		return nil, errTooLarge
	case 0 <= length && length <= largeRecord:
		return func() {}, nil
	case !im.largeUploads.TryAcquire(1):
		return nil, errBusy
	}
	return func() { im.largeUploads.Release(1) }, nil
}

// read keeps large records, which take up to a second or so, to one core.
func (im *importer) read(r *web.Request, form importForm) ([]record.Reading, error) {
	if len(form.record) > largeRecord {
		if err := im.largeReads.Acquire(r.Context(), 1); err != nil {
			return nil, err
		}
		defer im.largeReads.Release(1)
	}
	return record.Read(strings.NewReader(form.record), record.Options{Size: form.size})
}
