package records

import (
	"errors"
	"net/http"

	"hex/handlers/internal/web"
	"hex/hexgame/record"
	"hex/internal/study"
	"hex/internal/words"
	"hex/views"
)

var (
	errNothing  = errors.New("the form has neither text nor a file")
	errBusy     = errors.New("too many records are being read")
	errTooLarge = &record.Error{Err: record.ErrTooLarge}
)

// Refusals are the page's own. A record's faults have their sentences in the catalogue.
var Refusals = web.Refusals{
	web.Refuse(errNothing, http.StatusUnprocessableEntity, words.NothingToImport),
	web.Refuse(errBusy, http.StatusServiceUnavailable, words.ImportBusy),
	web.Refuse(web.ErrBadChoice, http.StatusUnprocessableEntity, words.BadSetting),
	{Err: record.ErrTooLarge, Status: http.StatusRequestEntityTooLarge, Say: func(l *words.Language) string {
		return l.RecordFault(errTooLarge)
	}},

	// A game that cannot be saved still opens, so these are only ever notices.
	web.Refuse(study.ErrUnavailable, http.StatusServiceUnavailable, words.ImportNotSaved),
	web.Refuse(study.ErrTooManyAtAddress, http.StatusTooManyRequests, words.TooManyStudiesAtAddress),
	{Err: study.ErrTooMany, Status: http.StatusConflict, Say: func(l *words.Language) string {
		return l.TooManyStudies(study.PerPlayer)
	}},
	{Err: study.ErrTooLarge, Status: http.StatusRequestEntityTooLarge, Say: func(l *words.Language) string {
		return l.StudyTooLarge(study.MaxNodes, study.MaxDepth, study.MaxBytes)
	}},
}

// refuse shows the form again. If reason is a failure and no refusal, it is returned.
func refuse(r *web.Request, form importForm, reason error) error {
	status, sentence := Refusals.Explain(reason, r.Language)
	if _, isFault := errors.AsType[*record.Error](reason); status == 0 && isFault {
		status, sentence = http.StatusUnprocessableEntity, r.Language.RecordFault(reason)
	}
	if status == 0 {
		return reason
	}
	return r.Render(status, views.Import(view(r, form, sentence)))
}
