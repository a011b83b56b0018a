package games

import (
	"net/http"

	"hex/handlers/internal/web"
	"hex/internal/words"
	"hex/views"
)

func askToUnlink(r *web.Request) error {
	if !r.Player().Linked {
		return backToList(r)
	}
	return r.Render(http.StatusOK, views.Question(views.QuestionPage{
		Frame: r.Frame(r.Text(words.DeviceUnlinkQuestion), unlinkPath),
		Text:  r.Text(words.DeviceUnlinkText), Warning: r.Text(words.DeviceUnlinkWarning),
		Action: unlinkPath, Confirm: r.Text(words.DeviceUnlink), Icon: "link",
		Instead: []views.Link{{Label: r.Text(words.Cancel), Address: listPath}, downloadLink(r)},
	}))
}

func (p *Page) unlink(r *web.Request, visitor web.Player) error {
	if visitor.Linked { // or an old tab would throw away the player that the device has had since
		if err := p.Keeper.Unlink(r, visitor); err != nil {
			return err
		}
	}
	return r.SeeOther(listPath, web.Flash{Note: r.Text(words.DeviceUnlinked)})
}
