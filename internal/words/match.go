package words

import (
	"strings"

	"golang.org/x/text/language"
)

const (
	// maxWanted limits the work that a request can cause. Browsers send far shorter values.
	maxWanted = 512
	noMatch   = -1
)

// Match returns the language for the first of its arguments that [Catalogue.Find] can serve, or else English.
func (c *Catalogue) Match(wanted ...string) *Language {
	for _, value := range wanted {
		if found, ok := c.Find(value); ok {
			return found
		}
	}
	return c.English()
}

// Find returns the language for a tag or an Accept-Language value, if there is one.
func (c *Catalogue) Find(wanted string) (*Language, bool) {
	if wanted == "" || len(wanted) > maxWanted {
		return nil, false
	}
	index, known := c.matches.Get(wanted)
	if !known {
		index = c.indexOf(wanted)
		c.matches.Add(strings.Clone(wanted), index)
	}
	if index == noMatch {
		return nil, false
	}
	return c.languages[index](), true
}

// indexOf takes the first wish that is one of our languages, in any region or script. Failing that, it takes
// the one that such a reader is likeliest to know, as Spanish is for Galician.
func (c *Catalogue) indexOf(wanted string) int {
	tags, _, err := language.ParseAcceptLanguage(wanted)
	if err != nil {
		return noMatch
	}
	for _, tag := range tags {
		ours, index, _ := c.matcher.Match(tag)
		if base, _, _ := tag.Raw(); base == baseOf(ours) {
			return index
		}
	}
	// The matcher offers English to readers of most languages, which is no reason to overrule a saved choice.
	if _, index, confidence := c.matcher.Match(tags...); confidence != language.No && index > 0 {
		return index
	}
	return noMatch
}

func baseOf(tag language.Tag) language.Base {
	base, _ := tag.Base()
	return base
}
