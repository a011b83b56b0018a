package web

import (
	"context"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"hex/internal/words"
	"hex/views"
)

// A Problem is an error that is answered with a page of its own, in place of the one asked for.
type Problem struct {
	Status int
	Text   words.ProblemID
	// Retry says that the same address is worth trying again shortly.
	Retry bool
}

func (p Problem) Error() string { return http.StatusText(p.Status) }

// HTTPProblems are for the errors of Echo and of our middleware, by status.
var HTTPProblems = map[int]words.ProblemID{
	http.StatusBadRequest:            words.BadForm,
	http.StatusForbidden:             words.ForeignForm,
	http.StatusNotFound:              words.PageNotFound,
	http.StatusMethodNotAllowed:      words.WrongMethod,
	http.StatusRequestTimeout:        words.SlowForm,
	http.StatusRequestEntityTooLarge: words.LongForm,
	http.StatusRequestURITooLong:     words.LongAddress,
	http.StatusTooManyRequests:       words.TooFast,
}

func problemFor(err error) Problem {
	if problem, ok := errors.AsType[Problem](err); ok {
		return problem
	}
	if httpErr, ok := errors.AsType[*echo.HTTPError](err); ok {
		if text, ok := HTTPProblems[httpErr.Code]; ok {
			return Problem{Status: httpErr.Code, Text: text}
		}
	}
	return Problem{Status: http.StatusInternalServerError, Text: words.ServerFault}
}

// ShowError answers whatever a handler could not. Failures are logged here, once, and kept off the page.
func (s *Site) ShowError(err error, c echo.Context) {
	problem := problemFor(err)
	// A read that times out ends the context too, though the client may still listen.
	if errors.Is(c.Request().Context().Err(), context.Canceled) && problem.Status != http.StatusRequestTimeout {
		return // the client has left
	}
	if problem.Status == http.StatusInternalServerError {
		// The route, not the address, which may be a private invitation.
		s.Logger.Error("request failed", "method", c.Request().Method, "route", c.Path(), "error", err)
	}
	if c.Response().Committed {
		return
	}
	r := s.newRequest(c)
	page := r.errorPage(r.Language.Problem(problem.Text))
	if problem.Retry {
		page.Retry = c.Request().URL.RequestURI() // a post goes to the address of its own page
	}
	if err := r.RenderEither(problem.Status, views.Error(page), views.ErrorFragments(page)); err != nil {
		s.Logger.Error("cannot show the error page", "error", err)
	}
}

// ShowProblem answers with a problem whose words depend on the request.
func (r *Request) ShowProblem(status int, problem words.Problem) error {
	return r.Render(status, views.Error(r.errorPage(problem)))
}

func (r *Request) errorPage(problem words.Problem) views.ErrorPage {
	r.skipsAlerts = true // a refused request must cost no query, and a missing icon must use up no news
	return views.ErrorPage{Frame: r.Frame(problem.Title, ""), Problem: problem}
}
