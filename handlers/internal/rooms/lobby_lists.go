package rooms

import (
	"fmt"
	"slices"

	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/room"
	"hex/internal/words"
	"hex/views"
)

func lobbyPages(r *web.Request) room.Pages {
	number := func(name string) int { return max(1, r.Query.Number(name)) }
	return room.Pages{Hosts: number("page"), Live: number("live"), Mine: number("mine")}
}

func pagesQuery(pages room.Pages) string {
	return fmt.Sprintf("page=%d&live=%d&mine=%d", pages.Hosts, pages.Live, pages.Mine)
}

// lobbyView holds the parts of the lobby that its stream keeps up to date.
func lobbyView(r *web.Request, lobby room.Lobby, visitor web.Player) views.LobbyPage {
	l := lobbyLists{r, visitor}
	hosts, live, mine := lobby.Hosts.Number, lobby.Live.Number, lobby.Mine.Number
	page := views.LobbyPage{
		Frame:  r.Frame(r.Text(words.LobbyHeading), lobbyPath),
		Census: r.Language.Census(lobby.Playing, lobby.Waiting),
		Listed: l.paged(lobby.Hosts, l.row, r.Text(words.ListedEmpty), func(n int) string {
			return pagesQuery(room.Pages{Hosts: n, Live: live, Mine: mine}) + "#listed"
		}),
		Live: l.paged(lobby.Live, l.liveRow, "", func(n int) string {
			return pagesQuery(room.Pages{Hosts: hosts, Live: n, Mine: mine}) + "#live"
		}),
		Mine: l.paged(lobby.Mine, l.row, r.Text(words.MineEmpty), func(n int) string {
			return pagesQuery(room.Pages{Hosts: hosts, Live: live, Mine: n}) + "#mine"
		}),
		Results: views.RoomList{Rooms: l.rows(lobby.Results, l.resultRow)},
	}
	page.Listed.Rooms = append(page.Listed.Rooms, l.rows(lobby.Away, l.awayRow)...)
	page.Mine.Rooms = urgentFirst(page.Mine.Rooms)
	if lobby.Mine.More || mine > 1 || slices.ContainsFunc(lobby.Mine.Rooms, room.Room.Begun) {
		page.Mine.Download = myGamesPath
	}
	return page
}

// urgentFirst lifts offers, which the store cannot sort by.
func urgentFirst(rows []views.RoomRow) []views.RoomRow {
	var urgent, rest []views.RoomRow
	for _, row := range rows {
		if row.Urgent {
			urgent = append(urgent, row)
		} else {
			rest = append(rest, row)
		}
	}
	return append(urgent, rest...)
}

// lobbyLists turns rooms into rows for one visitor.
type lobbyLists struct {
	r       *web.Request
	visitor web.Player
}

type rowMaker func(room.Room, words.Voice) views.RoomRow

func (l lobbyLists) paged(page room.Page, row rowMaker, empty string, query func(page int) string) views.RoomList {
	list := views.RoomList{Rooms: l.rows(page.Rooms, row), Empty: empty}
	if page.Number > 1 {
		list.Empty, list.Previous = l.r.Text(words.PageEmpty), lobbyPath+"?"+query(page.Number-1)
	}
	if page.More {
		list.Next = lobbyPath + "?" + query(page.Number+1)
	}
	return list
}

func (l lobbyLists) rows(rooms []room.Room, row rowMaker) (rows []views.RoomRow) {
	for _, r := range rooms {
		rows = append(rows, row(r, voiceIn(r, l.r.Voice(l.r.Recent().Look), l.visitor.ID)))
	}
	return rows
}

func (l lobbyLists) row(r room.Room, say words.Voice) views.RoomRow {
	row := views.RoomRow{
		Address: roomAddress(r.ID, say.Look), Pairing: say.Pairing(host(r)),
		Terms: say.SoFar(terms(say.Language, r), r.Game.Ply()-r.Game.Handicap()),
	}
	row.State, row.Urgent = rowState(r, say)
	return row
}

func (l lobbyLists) awayRow(r room.Room, say words.Voice) views.RoomRow {
	row := l.row(r, say)
	switch {
	case say.You != hexgame.Nobody:
	case r.Settings.Clock.Days > 0: // nobody expects this host to be there
		row.Urgent = false
	default:
		row.Pairing, row.State, row.Urgent = say.HostAway(host(r)), say.Text(words.RowAway), false
	}
	return row
}

func (l lobbyLists) liveRow(r room.Room, say words.Voice) views.RoomRow {
	row := l.row(r, say)
	row.Board = &views.MiniBoard{Position: r.Game.Position(), Look: say.Look}
	return row
}

func (l lobbyLists) resultRow(r room.Room, say words.Voice) views.RoomRow {
	row := l.row(r, say)
	row.Pairing, row.State, row.Urgent = say.Beat(r.Game.Winner()), "", false
	return row
}

func rowState(r room.Room, say words.Voice) (state string, urgent bool) {
	switch seated := say.You != hexgame.Nobody; {
	case !seated && r.State == room.Waiting:
		return say.Text(words.RowJoin), true
	case !seated:
		return say.Text(words.RowWatch), false
	case r.State == room.Waiting:
		return say.Text(words.RowWaiting), false
	case r.AwaitsAnswer(say.You):
		return say.Text(words.RowOffer), true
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
