package record

import (
	"errors"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"hex/hexgame"
)

// A link is the part of an address that holds a game.
type link struct {
	site site
	text string
	// joined is set if the last digit stood on a line of its own, and the link is sound without it.
	joined bool
}

type site uint8

const (
	hexWorld site = iota
	trmph
	review
	elsewhere // the board of another game, which text names
)

func readLinks(text string, options settings, games *collection) error {
	seen := map[link]bool{} // Markdown and HTML often give an address twice
	for l := range findLinks(text) {
		cutShort := strings.HasSuffix(l.text, "…") || strings.HasSuffix(l.text, "...")
		l.text = strings.TrimRight(l.text, ".,:;!?_~…")
		if seen[l] {
			continue
		}
		seen[l] = true
		err := games.add(func() Reading {
			r := l.reading(options)
			if cutShort && r.Err == nil {
				// The last cell may have lost a digit.
				r.Game, r.cursor = r.Game.At(r.Game.Ply()-1), cursor{}
				r.Err = fault(ErrCutShort, r.Game.Ply()+1, "")
			}
			if l.joined && options.whole {
				r.Notes = append(r.Notes, DigitJoined)
			}
			return r
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (l link) reading(options settings) Reading {
	read := hexWorldTranscript
	switch l.site {
	case elsewhere:
		return Reading{Err: fault(ErrOtherGame, 0, l.text)}
	case review:
		return reviewReading(l.text, options)
	case trmph:
		read = trmphTranscript
	}
	t, err := read(unescapeAll(l.text))
	if err != nil {
		return Reading{Err: err}
	}
	return t.replay(options)
}

// longestQuery is far above any real link. It bounds the parameters that are held at once.
const longestQuery = 64 << 10

func reviewReading(query string, options settings) Reading {
	if len(query) > longestQuery {
		return Reading{Err: fault(ErrSyntax, 0, query)}
	}
	q := ParseQuery(query)
	var r Reading
	switch r.Record, r.Err = readQuery(q, options.whole); {
	case errors.Is(r.Err, hexgame.ErrSize), errors.Is(r.Err, ErrRectangle):
		r.Game = hexgame.Game{}
	case options.Size != 0 && options.Size != r.Game.Rules().Size:
		r.Notes = []Note{SizeIgnored}
	}
	switch {
	case options.whole && r.Err == nil:
		r.readCursor(q)
	case q.Get("try") != "":
		r.Notes = append(r.Notes, VariationsDropped)
	}
	return r
}

// readCursor takes the move that a review link shows, and the line that it tries from there.
func (r *Reading) readCursor(q url.Values) {
	if ply, err := strconv.Atoi(strings.TrimSpace(q.Get("ply"))); err == nil && 0 <= ply && ply < r.Game.Ply() {
		r.cursor.back = r.Game.Ply() - ply
	}
	if q.Get("try") == "" {
		return
	}
	pos := r.Game.At(r.Game.Ply() - r.cursor.back).Position()
	for name := range listedNames(q.Get("try")) {
		move, err := hexgame.ParseMove(name)
		if err == nil {
			pos, err = pos.Play(move)
		}
		if err != nil || len(r.cursor.tried) == maxSteps {
			r.Notes = append(r.Notes, VariationCut)
			return
		}
		r.cursor.tried = append(r.cursor.tried, move)
	}
}

// address matches any web address, from the end of its scheme.
var address = regexp.MustCompile(`://\S+`)
