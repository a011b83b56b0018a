package words

import "strings"

// cutPlaceholder splits a text around its first {name}.
func cutPlaceholder(text string) (before, name, after string, found bool) {
	before, rest, found := strings.Cut(text, "{")
	name, after, _ = strings.Cut(rest, "}")
	return before, name, after, found
}

// wholePlaceholders returns what is between a text's braces, in order, such as "cell" or "colour:genitive".
func wholePlaceholders(text string) []string {
	var found []string
	for {
		_, whole, after, ok := cutPlaceholder(text)
		if !ok {
			return found
		}
		found, text = append(found, whole), after
	}
}

// placeholders returns the names of a text's placeholders, in order.
func placeholders(text string) []string {
	return each(wholePlaceholders(text), func(whole string) string {
		name, _, _ := strings.Cut(whole, ":")
		return name
	})
}

// substitute replaces each {name} by the string that follows name in values.
// Values are not searched again, so a player may be called "{cell}".
func (l *Language) substitute(text string, values []string) string {
	var out strings.Builder
	out.Grow(len(text) + 16)
	for {
		before, name, after, found := cutPlaceholder(text)
		out.WriteString(before)
		if !found {
			return out.String()
		}
		if name, form, inflected := strings.Cut(name, ":"); inflected {
			out.WriteString(l.inflections[form].inflect(name, valueOf(name, values)))
		} else {
			out.WriteString(valueOf(name, values))
		}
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
