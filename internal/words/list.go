package words

import "strings"

// separator returns what a message puts between {first} and {second}. A separator
// cannot be a message by itself, because it may be empty, and empty means untranslated.
func (l *Language) separator(m Message) string {
	text, ok := l.texts[m]
	if !ok && l.english != nil {
		text = l.english.texts[m]
	}
	return l.substitute(text, []string{"first", "", "second", ""})
}

// Join runs sentences together, leaving out the empty ones.
func (l *Language) Join(sentences ...string) string {
	var kept []string
	for _, s := range sentences {
		if s != "" {
			kept = append(kept, s)
		}
	}
	return strings.Join(kept, l.orEnglish().betweenSentences)
}

// items gives "a, b, c".
func (l *Language) items(items []string) string {
	return strings.Join(items, l.orEnglish().betweenItems)
}

// groups gives "a; b; c", for items that hold lists themselves.
func (l *Language) groups(groups []string) string {
	return strings.Join(groups, l.orEnglish().betweenGroups)
}

// allOf gives "a, b and c".
func (l *Language) allOf(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return l.items(items)
	}
	return l.fill("join.and", "items", l.items(items[:last]), "last", items[last])
}

// oneOf gives "a, b or c".
func (l *Language) oneOf(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return l.items(items)
	}
	return l.fill("join.or", "items", l.items(items[:last]), "last", items[last])
}

func each[T any](items []T, say func(T) string) []string {
	said := make([]string, len(items))
	for i, item := range items {
		said[i] = say(item)
	}
	return said
}
