package views

import (
	"context"
	"io"
	"strings"

	"github.com/a-h/templ"
)

// markup is a component that was rendered ahead of time, and so is escaped already.
type markup string

// space parts two components, between which templ puts nothing.
const space = markup(" ")

// rendered is for components that only write values, which cannot fail.
func rendered(component templ.Component) markup {
	html, err := templ.ToGoHTML(context.Background(), component)
	if err != nil {
		panic("views: " + err.Error())
	}
	return markup(shortSVG.Replace(string(html)))
}

// shortSVG closes empty shapes in the short way that SVG allows.
var shortSVG = strings.NewReplacer("></circle>", "/>", "></path>", "/>")

func (m markup) Render(_ context.Context, w io.Writer) error {
	_, err := io.WriteString(w, string(m))
	return err
}

// markups are written one after another.
type markups []markup

func (all markups) Render(ctx context.Context, w io.Writer) error {
	for _, m := range all {
		if err := m.Render(ctx, w); err != nil {
			return err
		}
	}
	return nil
}
