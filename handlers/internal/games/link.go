package games

import (
	"errors"
	"net/http"
	"net/url"
	"strings"

	"hex/handlers/internal/web"
	"hex/internal/archive"
	"hex/internal/words"
	"hex/views"
)

// The values of the field "do".
const (
	mergeDevices = "merge"
	cancelLink   = "cancel"
)

var errLinkGone = web.Problem{Status: http.StatusGone, Text: words.DeviceLinkGone}

func linkAddress(secret string) string { return linkPath + "/" + url.PathEscape(secret) }

// secretIn leaves out the full stop or bracket that a message may have put after a link.
func secretIn(r *web.Request) string { return strings.TrimRight(r.Param("secret"), ".,;:!)]> ") }

func (p *Page) createLink(r *web.Request, visitor web.Player) error {
	secret, err := p.Keeper.CreateLink(r, visitor)
	if err != nil {
		return err
	}
	return r.Redirect(linkAddress(secret))
}

// link returns the address's link if it is the visitor's own, or can still be used.
func (p *Page) link(r *web.Request, visitor web.Player) (link archive.Link, own bool, err error) {
	link, err = p.Keeper.Archive.Link(r.Context(), secretIn(r))
	own = link.Owner == visitor.ID.Key()
	if errors.Is(err, archive.ErrNotFound) || err == nil && link.Used() && !own {
		err = errLinkGone
	}
	return link, own, err
}

// showLink shows the link on the device that made it, and asks on any other.
func (p *Page) showLink(r *web.Request, visitor web.Player) error {
	link, own, err := p.link(r, visitor)
	address := linkAddress(secretIn(r))
	switch {
	case err != nil:
		return err
	case link.Used():
		return showLinked(r)
	case own:
		origin, warning := p.Origins.ForOtherDevice(r)
		return r.Render(http.StatusOK, views.DeviceLink(views.DeviceLinkPage{
			Frame: r.Frame(r.Text(words.DeviceLinkHeading), address),
			Link:  origin + address, Warning: r.Text(warning), Action: address, Cancel: cancelLink,
		}))
	}
	return r.Render(http.StatusOK, views.Question(views.QuestionPage{
		Frame: r.Frame(r.Text(words.DeviceQuestion), address),
		Text:  r.Text(words.DeviceQuestionText), Warning: r.Text(words.DeviceQuestionWarning),
		Action: address, Do: mergeDevices, Confirm: r.Text(words.DeviceMerge), Icon: "link",
		Instead: []views.Link{{Label: r.Text(words.Cancel), Address: listPath}},
	}))
}

func (p *Page) useLink(r *web.Request, visitor web.Player) error {
	link, own, err := p.link(r, visitor)
	switch do := r.Field("do"); {
	case err != nil:
		return err
	case link.Used():
		return showLinked(r)
	case own && do == cancelLink:
		if err := p.Keeper.Archive.CancelLink(r.Context(), visitor.ID); err != nil {
			return err
		}
		return r.SeeOther(listPath, web.Flash{Note: r.Text(words.DeviceLinkCancelled)})
	case own || do != mergeDevices:
		return r.Redirect(linkAddress(secretIn(r)))
	}
	switch err := p.Keeper.UseLink(r, visitor, link); {
	case errors.Is(err, archive.ErrNotFound):
		return errLinkGone
	case err != nil:
		return err
	}
	return showLinked(r)
}

func showLinked(r *web.Request) error {
	return r.SeeOther(listPath, web.Flash{Note: r.Text(words.DeviceMerged)})
}

// needsCookies keeps a browser that would forget the player from using up the link. The question gave it an id.
func needsCookies(h web.Handler) web.Handler {
	return func(r *web.Request) error {
		if r.Player().ID == "" {
			return web.Problem{Status: http.StatusForbidden, Text: words.DeviceNeedsCookies}
		}
		return h(r)
	}
}
