package tournaments

import (
	"net/http"

	"hex/internal/tournament"
	"hex/internal/words"
	"hex/views"
)

// save is the value of "do" for a tool's main form.
const save = "save"

// toolPage starts one of the small pages under a tournament's.
func (q *request) toolPage(heading, address string, code int, note string) views.ToolPage {
	return views.ToolPage{
		Frame: q.r.Frame(q.say.Join(note, heading), address), Heading: heading, Status: status(code, note),
		Back: views.Link{Label: q.title(), Address: q.path()}, Save: save,
	}
}

// asked returns the action that the address wants confirmed, if any.
func (q *request) asked() tournament.Kind { return tournament.Kind(q.r.Query.Get("ask")) }

// askLink leads to a question, for an action that is hard to undo.
func (q *request) askLink(label words.Message, address string, kind tournament.Kind) views.Link {
	return q.link(label, address+"?ask="+string(kind))
}

// question returns a page whose one button posts to the address.
func (q *request) question(heading, address string, text, label words.Message, kind tournament.Kind) views.ToolPage {
	page := q.toolPage(heading, address, http.StatusOK, "")
	confirm := q.button(label, kind)
	confirm.Primary = true
	page.Text, page.Buttons = q.r.Text(text), []views.Button{confirm}
	page.Links = []views.Link{q.link(words.Cancel, address)}
	return page
}

func (q *request) ask(page views.ToolPage) error {
	return q.r.Render(http.StatusOK, views.TournamentQuestion(page))
}
