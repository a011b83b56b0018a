// Checkwords checks one translation, and is not part of the server. See docs/languages.md.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing/fstest"

	"hex/internal/command"
	"hex/internal/words"
)

func main() {
	printMissing := flag.Bool("missing", false, "print the English of the missing messages, as JSON")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: checkwords [-missing] FILE [LINE...]\nEach LINE is read as if a player had typed it.")
		flag.PrintDefaults()
	}
	if flag.Parse(); flag.NArg() == 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(os.Stdout, flag.Arg(0), *printMissing, flag.Args()[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(out io.Writer, path string, printMissing bool, lines []string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	r, err := check(filepath.Base(path), data)
	switch {
	case err != nil:
		return err
	case printMissing:
		return writeEnglish(out, r.missing)
	case len(lines) > 0:
		writeReadings(out, r.language, lines)
		return nil
	}
	for _, fault := range r.faults {
		fmt.Fprintln(out, fault)
	}
	summary := fmt.Sprintf("%s: %d faults, %d messages missing", path, len(r.faults), len(r.missing))
	if len(r.faults)+len(r.missing) > 0 {
		return errors.New(summary)
	}
	fmt.Fprintln(out, summary)
	return nil
}

type report struct {
	language        *words.Language
	missing, faults []string
}

func englishFile() []byte {
	data, _ := fs.ReadFile(words.Files(), "en.json") // it is built in
	return data
}

func check(name string, data []byte) (report, error) {
	files := fstest.MapFS{"en.json": {Data: englishFile()}}
	files[name] = &fstest.MapFile{Data: data}
	catalogue, err := words.Load(files)
	if err != nil {
		return report{}, err
	}
	r := report{language: catalogue.Match(strings.TrimSuffix(name, ".json"))}
	r.missing, r.faults, err = catalogue.Check(name, data)
	r.faults = append(r.faults, command.Check(r.language)...)
	return r, err
}

func writeEnglish(out io.Writer, ids []string) error {
	var english map[string]json.RawMessage
	if err := json.Unmarshal(englishFile(), &english); err != nil {
		return err
	}
	wanted := map[string]json.RawMessage{}
	for _, id := range ids {
		wanted[id] = english[id]
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(wanted)
}

func writeReadings(out io.Writer, language *words.Language, lines []string) {
	for _, line := range lines {
		verbs := map[command.Page]command.Verb{}
		for _, page := range []command.Page{command.InGame, command.InReview, command.InExercise} {
			verbs[page] = "not understood"
			if c, err := command.Parse(line, words.Voice{Language: language}, page); err == nil {
				verbs[page] = c.Verb
			}
		}
		fmt.Fprintf(out, "%s: in a game, %s; in a review, %s; in a lesson, %s\n",
			line, verbs[command.InGame], verbs[command.InReview], verbs[command.InExercise])
	}
}
