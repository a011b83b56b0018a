package tournaments

import (
	"cmp"
	"errors"
	"strings"

	"hex/handlers/internal/device"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/room"
	"hex/internal/tournament"
	"hex/internal/words"
	"hex/views"
)

var (
	formatParameter = web.Parameter[tournament.Format]{
		Name: "format", Values: tournament.Formats(), Format: func(f tournament.Format) string { return string(f) },
	}
	automaticParameter = web.Switch("automatic")
	handicapsParameter = web.Switch("handicaps")

	formatNames = map[tournament.Format]words.Message{
		tournament.RoundRobin:       words.RoundRobin,
		tournament.DoubleRoundRobin: words.DoubleRoundRobin,
		tournament.Swiss:            words.Swiss,
	}
)

func (p *Page) create(r *web.Request) error {
	form, noCookies := readCreateForm(r), refusesCookies(r)
	visitor, err := r.EnsurePlayer()
	if err != nil {
		return err
	}
	settings, err := form.settings()
	if noCookies {
		err = room.ErrNoPlayer
	}
	var created tournament.Tournament
	if err == nil {
		created, err = p.Tournaments.Create(r.Context(), visitor.ID, r.LimitedNetwork(), settings)
	}
	if err == nil {
		return r.Redirect(tournamentPath(created.ID))
	}
	code, sentence := Refusals.Explain(err, r.Language)
	if code == 0 {
		return err
	}
	return p.renderList(r, code, visitor, form, sentence)
}

// A createForm is the form as it was filled in, so that a refusal can show it again.
type createForm struct {
	views.TournamentOptions
	format, size, swap, clock, minutes, increment string
}

// defaultCreateForm has the swap rule on, since without it the draw for the first move decides too much.
var defaultCreateForm = createForm{swap: "on", minutes: "15", increment: "10"}

// typed returns a field that may be shown again.
func typed(r *web.Request, name string) string { return strings.ToValidUTF8(r.Field(name), "?") }

func readCreateForm(r *web.Request) createForm {
	return createForm{
		TournamentOptions: readOptions(r), format: r.Field("format"), size: r.Field("size"), swap: r.Field("swap"),
		clock: web.Tidy(r.Field("clock")), minutes: typed(r, "minutes"), increment: typed(r, "increment"),
	}
}

func readOptions(r *web.Request) views.TournamentOptions {
	// A box that is not ticked sends nothing, so any other value means the same.
	automatic, _ := automaticParameter.Parse(r.Field("automatic"))
	handicaps, _ := handicapsParameter.Parse(r.Field("handicaps"))
	return views.TournamentOptions{
		Title: typed(r, "title"), Rounds: typed(r, "rounds"), Automatic: automatic, Handicaps: handicaps,
	}
}

func settingsFrom(o views.TournamentOptions) tournament.Settings {
	return tournament.Settings{Title: o.Title, Rounds: number(o.Rounds), Auto: o.Automatic, Handicaps: o.Handicaps}
}

func (f createForm) settings() (tournament.Settings, error) {
	s := settingsFrom(f.TournamentOptions)
	size, ok := web.ParseSize(f.size)
	if !ok {
		return s, room.ErrSize
	}
	swap, swapErr := web.Swap.Parse(f.swap)
	clock, clockErr := device.ParseClockFields(f.clock, f.minutes, f.increment)
	s.Format = tournament.Format(cmp.Or(web.Tidy(f.format), string(formatParameter.Default())))
	s.Rules, s.Clock = hexgame.Rules{Size: size, Swap: swap}, clock
	return s, errors.Join(swapErr, clockErr)
}

func (f createForm) view(r *web.Request) views.TournamentForm {
	// A value that means nothing leaves its menu on the default.
	format, _ := formatParameter.Parse(f.format)
	size, _ := web.ParseSize(f.size)
	swap, _ := web.Swap.Parse(f.swap)
	formatName := func(f tournament.Format) string { return r.Text(formatNames[f]) }
	return views.TournamentForm{
		TournamentOptions: f.TournamentOptions,
		Format:            formatParameter.Menu(r.Text(words.FormatLabel), format, formatName),
		Size:              r.SizeMenu(size), Swap: r.SwapMenu(swap), Clock: device.ClockMenu(r, f.clock),
		Minutes: f.minutes, Increment: f.increment,
	}
}
