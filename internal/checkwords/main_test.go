package main

import (
	"io/fs"
	"slices"
	"testing"

	"hex/internal/words"
)

func eachShippedFile(t *testing.T, test func(t *testing.T, name string, data []byte)) {
	entries, err := fs.ReadDir(words.Files(), ".")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		t.Run(entry.Name(), func(t *testing.T) {
			data, err := fs.ReadFile(words.Files(), entry.Name())
			if err != nil {
				t.Fatal(err)
			}
			test(t, entry.Name(), data)
		})
	}
}

func TestNoLanguageHasAFault(t *testing.T) {
	eachShippedFile(t, func(t *testing.T, name string, data []byte) {
		r, err := check(name, data)
		if err != nil {
			t.Fatal(err)
		}
		for _, fault := range r.faults {
			t.Error(fault)
		}
	})
}

func TestNoLanguageLacksAMessage(t *testing.T) {
	eachShippedFile(t, func(t *testing.T, name string, data []byte) {
		if missing, _, err := words.Shipped().Check(name, data); err != nil || len(missing) > 0 {
			t.Errorf("missing %q, %v", missing, err)
		}
	})
}

func TestEachFaultOfATranslationIsFound(t *testing.T) {
	r, err := check("pl.json", []byte(`{
		"page.undo": "Cofnij", "extra": "a", "page.swap": "", "advice.hint": "{pole}",
		"page.resign": {"one": "a", "other": "b"},
		"games.moves": {"one": "ruch", "few": "{count} ruchy", "other": "{count} ruchu"},
		"form.gen": "Biali = białych", "form.bad": "Biali", "cell.alphabet": "Adam, Barbara",
		"games.colourWon": "{colour:gen}", "study.giveTurn": "{colour:dat}", "games.page": "{number}}",
		"game.turn.colour": "Ruch {name:gen}.", "result.byForfeit.you": "Wygrywasz.", "page.undo.colour": "a",
		"glossary.more": "więcej", "typed.part.loop": "{loop}", "typed.game.void": "{loop}",
		"typed.game.yes": "tak | no", "typed.game.swap": "zamień", "typed.game.undo": "cofnij | zamien",
		"typed.game.hint": "(podpowiedz", "typed.game.place": "graj {letter}", "typed.game.new": "nowa?",
		"keyWord.time": "czas"
	}`))
	want := []string{
		"advice.hint has {pole}, which English has not",
		"advice.hint lacks {cell}",
		"cell.alphabet must name the letters A to S, parted by commas",
		"extra is unused",
		`form.bad has "Biali", which is not like "word = form" or "* = word *"`,
		`games.moves has no plural form "many"`,
		"games.page has a stray brace",
		"page.resign has plural forms, but no count",
		"page.swap is empty",
		"page.undo.colour is unused",
		"study.giveTurn has {colour:dat}, but there is no form.dat",
		`keyWord.time: "czas" does not do what "time" does`,
		"typed.game.hint has a ( too many",
		`typed.game.new: "" says nothing`,
		`typed.game.place: "graj c" lacks a cell, a colour or a number`,
		`typed.game.undo: "zamien" is taken for typed.game.swap`,
		`typed.game.yes: "no" is English for typed.game.no`,
		"typed.part.loop has {loop}, which is not defined, or is defined by itself",
	}
	if err != nil || !slices.Equal(r.faults, want) {
		t.Errorf("got %q, %v\nwant %q", r.faults, err, want)
	}
	if !slices.Contains(r.missing, "page.newGame") || slices.Contains(r.missing, "page.undo") {
		t.Error("the wrong messages are missing")
	}
}
