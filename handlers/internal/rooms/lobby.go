package rooms

import (
	"fmt"
	"net/http"
	"slices"

	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/room"
	"hex/internal/words"
	"hex/views"
)

func (p *Page) mountLobby(site *web.Site) {
	site.Get(lobbyPath, withProblems(p.showLobby))
	site.Post(lobbyPath, withProblems(p.create))
	site.GetStream("/rooms/events", withProblems(p.streamLobby))
}

func (p *Page) showLobby(r *web.Request) error {
	visitor, err := r.EnsurePlayer()
	if err != nil {
		return err
	}
	flash, _ := r.TakeFlash()
	return p.renderLobby(r, http.StatusOK, visitor, defaultCreateForm(visitor), flash.Note)
}

func (p *Page) renderLobby(r *web.Request, status int, visitor web.Player, form createForm, sentence string) error {
	pages := lobbyPages(r)
	lobby, err := p.Rooms.Lobby(r.Context(), visitor.ID, pages)
	if err != nil {
		return err
	}
	page := lobbyView(r, lobby, visitor)
	page.Title = r.Language.Join(sentence, page.Title)
	page.Stream = "/rooms/events?" + pagesQuery(pages)
	page.Status, page.Create = views.Status{Text: sentence}, form.view(r)
	if status != http.StatusOK {
		page.Status.Sound = "error"
	}
	return r.RenderEither(status, views.Lobby(page), views.LobbyFragments(page))
}

func (p *Page) streamLobby(r *web.Request) error {
	visitor, pages := r.Player(), lobbyPages(r)
	watch := p.Rooms.WatchLobby(visitor.ID)
	return r.Stream(visitor.ID, watch, func() error {
		lobby, err := watch.Lobby(r.Context(), pages)
		if err != nil {
			return reportOutage(r, err)
		}
		return r.SendFragments(views.LobbyFragments(lobbyView(r, lobby, visitor)))
	})
}

func lobbyPages(r *web.Request) room.Pages {
	return room.Pages{Listed: max(1, r.Query.Number("page")), Mine: max(1, r.Query.Number("mine"))}
}

func pagesQuery(pages room.Pages) string {
	return fmt.Sprintf("page=%d&mine=%d", pages.Listed, pages.Mine)
}

// lobbyView holds the parts of the lobby that its stream keeps up to date.
func lobbyView(r *web.Request, lobby room.Lobby, visitor web.Player) views.LobbyPage {
	myPage := func(n int) string {
		return lobbyPath + "?" + pagesQuery(room.Pages{Listed: lobby.Listed.Number, Mine: n}) + "#mine"
	}
	listedPage := func(n int) string {
		return lobbyPath + "?" + pagesQuery(room.Pages{Listed: n, Mine: lobby.Mine.Number}) + "#listed"
	}
	page := views.LobbyPage{
		Frame:  r.Frame(r.Text(words.LobbyHeading), lobbyPath),
		Census: r.Language.Census(lobby.Playing, lobby.Waiting),
		Mine:   roomList(r, lobby.Mine, visitor, words.MineEmpty, myPage),
		Listed: roomList(r, lobby.Listed, visitor, words.ListedEmpty, listedPage),
	}
	if lobby.Mine.More || lobby.Mine.Number > 1 || slices.ContainsFunc(lobby.Mine.Rooms, room.Room.Begun) {
		page.Mine.Download = myGamesPath
	}
	return page
}

func roomList(
	r *web.Request, page room.Page, visitor web.Player, empty words.Message, addressOfPage func(int) string,
) views.RoomList {
	list := views.RoomList{Empty: r.Text(empty)}
	if page.Number > 1 {
		list.Empty, list.Previous = r.Text(words.PageEmpty), addressOfPage(page.Number-1)
	}
	if page.More {
		list.Next = addressOfPage(page.Number + 1)
	}
	for _, listed := range page.Rooms {
		say := voiceIn(listed, r.Voice(r.Recent().Look), visitor.ID)
		row := views.RoomRow{
			Address: roomAddress(listed.ID, say.Look), Pairing: say.Pairing(host(listed)),
			Terms: say.SoFar(terms(r.Language, listed), listed.Game.Ply()-listed.Game.Handicap()),
		}
		row.State, row.Urgent = rowState(listed, say)
		list.Rooms = append(list.Rooms, row)
	}
	return list
}

func rowState(r room.Room, say words.Voice) (state string, urgent bool) {
	switch seated := say.You != hexgame.Nobody; {
	case !seated && r.State == room.Waiting:
		return say.Text(words.RowJoin), true
	case !seated:
		return say.Text(words.RowWatch), false
	case r.State == room.Waiting:
		return say.Text(words.RowWaiting), false
	case r.Turn() == say.You:
		return say.Headline(r.Game), true
	case r.State == room.Playing:
		return say.Text(words.RowTheirMove), false
	case r.Game.Winner() == say.You:
		return say.Text(words.RowWon), false
	case r.Game.Over():
		return say.Text(words.RowLost), false
	}
	return say.Text(endedHeadline(r)), false
}
