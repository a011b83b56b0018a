package command

import (
	"regexp"
	"strings"

	"hex/hexgame"
)

var (
	commentOrTitle = regexp.MustCompile(`(?is)^(comment|title|rename)[:\s]+(\S.*)$`)
	labelOnCell    = regexp.MustCompile(`(?is)^label\s+([a-z][0-9]+)(?:[:,\s]+(.*))?$`)
)

// parseWriting reads the commands that end in the player's own words, which stay as they were typed.
func parseWriting(text string) (Command, bool) {
	text = strings.TrimSpace(text)
	if match := commentOrTitle.FindStringSubmatch(text); match != nil {
		if strings.EqualFold(match[1], "comment") {
			return Command{Verb: AddComment, Text: match[2]}, true
		}
		return Command{Verb: Rename, Text: match[2]}, true
	}
	if match := labelOnCell.FindStringSubmatch(text); match != nil {
		cell, err := hexgame.ParseCell(match[1])
		return Command{Verb: Label, Cell: cell, Text: match[2]}, err == nil
	}
	return Command{}, false
}
