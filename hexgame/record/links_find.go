package record

import (
	"encoding/hex"
	"iter"
	"regexp"
	"strings"
)

// linkChar is any character but those that enclose a link in prose or markup.
const linkChar = "[^\"'<>()\\[\\]{}|*`“”‘’«»#"

// linkPattern finds the fragments of HexWorld, trmph and PlayHex, and our own queries.
var linkPattern = regexp.MustCompile(`(?i)` +
	`(?:/(\w+)/board/?|board/?(?:index\.html)?|hexworld\.org/?|hexplorer/?|^)#(\d` + linkChar + `&]*)` +
	`|(?:review/?\?|export\?)(` + linkChar + `]*=` + linkChar + `]*)` +
	`|(?:^\??|\?)((?:\w+=` + linkChar + `&?]*&)*(?:size|moves)=` + linkChar + `]*)`)

const longestStart = 100

// findLinks yields the links in text, mending those that were escaped or wrapped.
func findLinks(text string) iter.Seq[link] {
	return func(yield func(link) bool) {
		var open *openLink // the latest, which the next word may continue
		var start string   // of an address that a line's end may have broken before its game
		for line := range strings.Lines(text) {
			for rest, startsLine := strings.TrimSpace(line), true; rest != ""; startsLine = false {
				var word string
				word, rest = cutWord(rest)
				if open != nil && open.extend(word, startsLine, rest == "") {
					continue
				}
				links := linksIn(word)
				if start != "" && !strings.Contains(word, "://") {
					word = start + word
					if whole := linksIn(word); whole != nil {
						links = whole
					}
				}
				if start = ""; links == nil && rest == "" && len(word) < longestStart && strings.Contains(word, "://") {
					start = word
				}
				for _, l := range links {
					if open != nil && !yield(open.link()) {
						return
					}
					open = newOpenLink(l, word)
				}
			}
		}
		if open != nil {
			yield(open.link())
		}
	}
}

func cutWord(text string) (word, rest string) {
	if i := strings.IndexAny(text, " \t"); i >= 0 {
		return text[:i], strings.TrimLeft(text[i:], " \t")
	}
	return text, ""
}

// What HTML, Markdown and JSON make of the signs in a link.
var markupEscapes = strings.NewReplacer(
	"&amp;", "&", "&AMP;", "&", "&#38;", "&", "&#35;", "#", "&#44;", ",", "&#58;", ":",
	"&#61;", "=", "&#x3D;", "=", "&#47;", "/", "&#x2F;", "/",
	"&quot;", `"`, "&lt;", "<", "&gt;", ">", `\u0026`, "&", `\u003d`, "=", `\n`, `"`, `\`, "")

// maxEscapes is how often a link may have been escaped, by one redirecting service after another.
const maxEscapes = 3

func linksIn(word string) []link {
	if !strings.ContainsAny(word, "#=%") {
		return nil
	}
	word = markupEscapes.Replace(markupEscapes.Replace(word))
	for range maxEscapes + 1 {
		var links []link
		if mayHoldLink(word) {
			lower := strings.ToLower(word)
			onHexWorld := strings.Contains(lower, "hexworld") || strings.Contains(lower, "hexplorer")
			for _, match := range linkPattern.FindAllStringSubmatch(word, MaxGames+1) {
				if l, ok := matchedLink(match, onHexWorld); ok {
					links = append(links, l)
				}
			}
		}
		plain := unescapePercent(word)
		if links != nil || plain == word {
			return links
		}
		word = plain
	}
	return nil
}

// mayHoldLink is a quick test, so that the slow pattern runs on few words.
func mayHoldLink(word string) bool {
	word = strings.ToLower(word)
	return strings.Contains(word, "#") || strings.Contains(word, "size=") || strings.Contains(word, "moves=")
}

var gameParameter = regexp.MustCompile(`(?i)(?:^|&)(?:size|moves)=`)

func matchedLink(match []string, onHexWorld bool) (link, bool) {
	game, fragment, query, anyQuery := strings.ToLower(match[1]), match[2], match[3], match[4]
	switch {
	case query != "":
		return link{site: review, text: query}, gameParameter.MatchString(query)
	case anyQuery != "": // a bare "size=9" is the heading of a list
		return link{site: review, text: anyQuery}, strings.Contains(strings.ToLower(anyQuery), "moves=")
	case game == "hex":
		return link{site: trmph, text: fragment}, true
	}
	// A mere "#3" could be a place in any page, or the number of a game.
	hasMoves := strings.Contains(strings.TrimRight(unescapeAll(fragment), ","), ",")
	if game != "" {
		return link{site: elsewhere, text: strings.ToUpper(game[:1]) + game[1:]}, hasMoves
	}
	return link{site: hexWorld, text: fragment}, hasMoves || onHexWorld
}

// unescapePercent leaves a malformed escape as it is.
func unescapePercent(text string) string {
	if !strings.Contains(text, "%") {
		return text
	}
	plain := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		if text[i] == '%' && i+2 < len(text) {
			if b, err := hex.DecodeString(text[i+1 : i+3]); err == nil {
				plain, i = append(plain, b...), i+2
				continue
			}
		}
		plain = append(plain, text[i])
	}
	return string(plain)
}

func unescapeAll(text string) string {
	for range maxEscapes {
		text = unescapePercent(text)
	}
	return text
}
