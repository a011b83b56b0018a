package handlers

import (
	"fmt"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"hex/hexgame"
	looks "hex/internal/look"
	"hex/internal/room"
	"hex/internal/words"
	"hex/views"
)

func (s *server) showLobby(c echo.Context) error {
	p, err := s.ensurePlayer(c)
	if err != nil {
		return err
	}
	o := s.takeFlash(c)
	return s.renderLobby(c, o.status, p, defaultRoomForm(p), o.note)
}

func (s *server) renderLobby(c echo.Context, status int, p player, form roomForm, sentence string) error {
	pages := lobbyPages(c)
	lobby, err := s.Rooms.Lobby(c.Request().Context(), p.id, pages)
	if err != nil {
		return err
	}
	page := lobbyLists(lobby, p)
	page.Frame = s.preferences(c).frame(english.Join(sentence, english.Text(words.LobbyHeading)), "/rooms")
	page.Stream = "/rooms/events?" + pagesQuery(pages)
	page.Status, page.Create = views.Status{Text: sentence}, form.view()
	if status != http.StatusOK {
		page.Status.Sound = "error"
	}
	return renderEither(c, status, page, views.Lobby, views.LobbyFragments)
}

func (s *server) streamLobby(c echo.Context) error {
	p, pages := s.player(c), lobbyPages(c)
	watch := s.Rooms.WatchLobby(p.id)
	defer watch.Close()
	return s.follow(c, p.id, watch.Changed(), func() error {
		lobby, err := watch.Lobby(c.Request().Context(), pages)
		if err != nil {
			return err
		}
		return sendFragments(c, views.LobbyFragments(lobbyLists(lobby, p)))
	})
}

func lobbyPages(c echo.Context) room.Pages {
	q := readQuery(c.QueryString())
	return room.Pages{Listed: max(1, q.number("page")), Mine: max(1, q.number("mine"))}
}

func pagesQuery(pages room.Pages) string {
	return fmt.Sprintf("page=%d&mine=%d", pages.Listed, pages.Mine)
}

func lobbyLists(lobby room.Lobby, p player) views.LobbyPage {
	page := views.LobbyPage{
		Frame:  views.Frame{Language: english},
		Census: english.Census(lobby.Playing, lobby.Waiting),
		Mine: roomList(lobby.Mine, p, "#mine", english.Text(words.MineEmpty), func(n int) room.Pages {
			return room.Pages{Listed: lobby.Listed.Number, Mine: n}
		}),
		Listed: roomList(lobby.Listed, p, "#listed", english.Text(words.ListedEmpty), func(n int) room.Pages {
			return room.Pages{Listed: n, Mine: lobby.Mine.Number}
		}),
	}
	if lobby.Mine.More || lobby.Mine.Number > 1 || slices.ContainsFunc(lobby.Mine.Rooms, room.Room.Begun) {
		page.Mine.Download = myGamesPath
	}
	return page
}

func roomList(page room.Page, p player, anchor, empty string, turnTo func(number int) room.Pages) views.RoomList {
	list := views.RoomList{Empty: empty}
	if page.Number > 1 {
		list.Empty, list.Previous = english.Text(words.PageEmpty), "/rooms?"+pagesQuery(turnTo(page.Number-1))+anchor
	}
	if page.More {
		list.Next = "/rooms?" + pagesQuery(turnTo(page.Number+1)) + anchor
	}
	for _, r := range page.Rooms {
		say := roomVoice(words.Voice{Language: english}, r, p.id)
		row := views.RoomRow{Address: roomAddress(r.ID, looks.Sky), Pairing: say.Pairing(host(r)), Terms: english.SoFar(terms(r), r.Game.Ply())}
		row.State, row.Urgent = rowState(r, say)
		list.Rooms = append(list.Rooms, row)
	}
	return list
}

func rowState(r room.Room, say words.Voice) (state string, urgent bool) {
	switch seated := say.You != hexgame.Nobody; {
	case !seated && r.State == room.Waiting:
		return english.Text(words.RowJoin), true
	case !seated:
		return english.Text(words.RowWatch), false
	case r.State == room.Waiting:
		return english.Text(words.RowWaiting), false
	case r.Turn() == say.You:
		return say.Headline(r.Game), true
	case r.State == room.Playing:
		return english.Text(words.RowTheirMove), false
	case r.Game.Winner() == say.You:
		return english.Text(words.RowWon), false
	case r.Game.Over():
		return english.Text(words.RowLost), false
	}
	return endedHeadline(r), false
}

func (s *server) createRoom(c echo.Context) error {
	p, err := s.ensurePlayer(c)
	if err != nil {
		return err
	}
	form := readRoomForm(c)
	settings, err := form.settings()
	var r room.Room
	if err == nil {
		r, err = s.Rooms.Create(c.Request().Context(), p.id, form.name, s.limitedAddress(c), settings)
	}
	if err != nil {
		status, sentence := refusal(err, words.Voice{Language: english}, hexgame.Position{}, hexgame.Cell{})
		if status == 0 || status == http.StatusServiceUnavailable {
			return err
		}
		return s.renderLobby(c, status, p, form, sentence)
	}
	p.name = r.Seats.Of(r.SideOf(p.id)).Name
	if err := s.savePlayer(c, p); err != nil {
		return err
	}
	return redirect(c, roomAddress(r.ID, looks.Sky))
}
