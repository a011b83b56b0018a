package rooms

import (
	"context"
	"crypto/sha256"
	"io"
	"net/http"

	"github.com/a-h/templ"

	"hex/handlers/internal/web"
	"hex/views"
)

const playNowPath = "/rooms/play"

func (p *Page) mountLobby(site *web.Site) {
	site.Get(lobbyPath, withProblems(p.showLobby))
	site.Post(lobbyPath, withProblems(p.create))
	site.Post(playNowPath, withProblems(p.playNow))
	// A refusal leaves this path in the address bar.
	site.Get(playNowPath, func(r *web.Request) error { return r.Redirect(lobbyPath) })
	site.GetStream("/rooms/events", withProblems(p.streamLobby))
}

func (p *Page) showLobby(r *web.Request) error {
	visitor, err := r.EnsurePlayer()
	if err != nil {
		return err
	}
	flash, _ := r.TakeFlash()
	return p.renderLobby(r, http.StatusOK, visitor, lastForms(r, visitor), flash.Note)
}

func (p *Page) renderLobby(r *web.Request, status int, visitor web.Player, forms lobbyForms, sentence string) error {
	pages := lobbyPages(r)
	lobby, err := p.Rooms.Lobby(r.Context(), visitor.ID, pages)
	if err != nil {
		return err
	}
	page := lobbyView(r, lobby, visitor)
	page.Title = r.Language.Join(sentence, page.Title)
	page.Stream = "/rooms/events?" + pagesQuery(pages)
	page.Status, page.Create, page.PlayNow = views.Status{Text: sentence}, forms.create.view(r), forms.playNow.view(r)
	if status != http.StatusOK {
		page.Status.Sound = "error"
	}
	return r.RenderEither(status, views.Lobby(page), views.LobbyFragments(page))
}

// refuse shows the lobby again, with the forms as they were sent and the reason.
func (p *Page) refuse(r *web.Request, visitor web.Player, forms lobbyForms, reason error) error {
	status, sentence := Refusals.Explain(reason, r.Language)
	if status == 0 {
		return reason
	}
	return p.renderLobby(r, status, visitor, forms, sentence)
}

func (p *Page) streamLobby(r *web.Request) error {
	visitor, pages := r.Player(), lobbyPages(r)
	watch := p.Rooms.WatchLobby(visitor.ID)
	sent := sentParts{}
	return r.Stream(visitor.ID, watch, func() error {
		lobby, err := watch.Lobby(r.Context(), pages)
		if err != nil {
			return reportOutage(r, err)
		}
		return r.SendFragments(sent.changed(views.LobbyParts(lobbyView(r, lobby, visitor))))
	})
}

// sentParts holds a digest of each part of the lobby as a stream last sent it.
type sentParts map[int][sha256.Size]byte

// changed renders the parts that differ from those sent. It always
// renders the first, since a page takes a silent stream for dead.
func (sent sentParts) changed(parts []templ.Component) templ.ComponentFunc {
	return func(ctx context.Context, w io.Writer) error {
		html := templ.GetBuffer()
		defer templ.ReleaseBuffer(html)
		for i, part := range parts {
			html.Reset()
			if err := part.Render(ctx, html); err != nil {
				return err
			}
			digest := sha256.Sum256(html.Bytes())
			if i > 0 && digest == sent[i] {
				continue
			}
			sent[i] = digest
			if _, err := html.WriteTo(w); err != nil {
				return err
			}
		}
		return nil
	}
}
