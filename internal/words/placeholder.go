package words

import "strings"

// cutPlaceholder splits a text around its first {name}.
func cutPlaceholder(text string) (before, name, after string, found bool) {
	before, rest, found := strings.Cut(text, "{")
	name, after, _ = strings.Cut(rest, "}")
	return before, name, after, found
}

// placeholders returns the names of a text's placeholders, in order.
func placeholders(text string) []string {
	var names []string
	for {
		_, name, after, found := cutPlaceholder(text)
		if !found {
			return names
		}
		names, text = append(names, name), after
	}
}

// substitute replaces each {name} by the string that follows name in values.
// Values are not searched again, so a player may be called "{cell}".
func substitute(text string, values []string) string {
	var out strings.Builder
	out.Grow(len(text) + 16)
	for {
		before, name, after, found := cutPlaceholder(text)
		out.WriteString(before)
		if !found {
			return out.String()
		}
		out.WriteString(valueOf(name, values))
		text = after
	}
}

func valueOf(name string, values []string) string {
	for i := 0; i+1 < len(values); i += 2 {
		if values[i] == name {
			return values[i+1]
		}
	}
	panic("words: nothing fills {" + name + "}")
}
