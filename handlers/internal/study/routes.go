// Package study is the study board: a game with one variation, which lives wholly in the address, or a saved study.
package study

import (
	"errors"
	"net/http"

	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/internal/study"
	"hex/internal/words"
)

// maxFormBytes has room for the longest comment in any script, escaped.
const maxFormBytes = 12*study.MaxComment + web.MaxFormBytes

// A Page is what its requests share.
type Page struct {
	Engine  table.Engine
	Studies *study.Service
	// BaseURL starts the links that are shared. If empty, each request's own origin does.
	BaseURL string
}

// Mount adds the page's routes.
func (p *Page) Mount(site *web.Site) {
	saved := web.StudyPath(":id")
	for _, path := range []string{web.ReviewPath, saved} {
		site.Get(path, p.with((*reviewRequest).arrive))
		site.PostUpload(path, withForm(p.with((*reviewRequest).act)))
	}
	site.Get(retryPath, p.with((*reviewRequest).retry))
	site.Get(exportPath, p.with((*reviewRequest).export))
	site.Get(saved+exportPath, p.with((*reviewRequest).export))
}

func withForm(h web.Handler) web.Handler {
	return func(r *web.Request) error {
		if err := r.ReadForm(maxFormBytes); err != nil {
			return err
		}
		return h(r)
	}
}

// with reads the address, and loads the study that it names, if any.
func (p *Page) with(answer func(*reviewRequest) error) web.Handler {
	return func(r *web.Request) error {
		id := study.ID(r.Param("id"))
		if id == "" {
			return answer(p.read(r))
		}
		switch saved, err := p.Studies.Load(r.Context(), id); {
		case errors.Is(err, study.ErrNotFound):
			return showProblem(r, http.StatusNotFound, words.StudyUnknown)
		case errors.Is(err, study.ErrUnavailable) && r.HTTP().Method == http.MethodPost:
			return showProblem(r, http.StatusServiceUnavailable, words.StudyNotChanged)
		case errors.Is(err, study.ErrUnavailable):
			return web.Problem{Status: http.StatusServiceUnavailable, Text: words.StudiesAway, Retry: true}
		case err != nil:
			return err
		default:
			return answer(p.readSaved(r, saved))
		}
	}
}

// showProblem gives back any comment that was posted, since without script its box has gone with the page.
func showProblem(r *web.Request, status int, id words.ProblemID) error {
	comment := r.Field(commentField)
	if comment == "" || r.FromScript {
		return web.Problem{Status: status, Text: id}
	}
	problem := r.Language.Problem(id)
	problem.Advice = r.Language.Join(problem.Advice, r.Language.UnsavedComment(comment))
	return r.ShowProblem(status, problem)
}
