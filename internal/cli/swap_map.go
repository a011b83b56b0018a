package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"hex/bot"
	"hex/hexgame"
)

// writeSwapMap draws the first player's chance after each first stone, and lists the stones by their standing.
func writeSwapMap(out io.Writer, size int, asJSON bool) error {
	openings, err := bot.Openings(size)
	if err != nil {
		return err
	}
	if asJSON {
		return writeSwapMapJSON(out, size, openings)
	}
	var text strings.Builder
	text.WriteString("The first player's chance in percent, if the stone is not swapped. W and L are proved.\n\n  ")
	for _, o := range openings[:size] {
		fmt.Fprintf(&text, "%4s", o.Cell.String()[:1])
	}
	cells := map[bot.Standing][]hexgame.Cell{}
	for row := range slices.Chunk(openings, size) {
		number := row[0].Cell.Number
		fmt.Fprintf(&text, "\n%*d", 2*number, number)
		for _, o := range row {
			fmt.Fprintf(&text, "%4s", openingMark(o))
			cells[o.Standing()] = append(cells[o.Standing()], o.Cell)
		}
	}
	text.WriteString("\n\n")
	for standing := bot.Weak; standing <= bot.Strong; standing++ {
		if len(cells[standing]) > 0 {
			fmt.Fprintf(&text, "%v: %s\n", standing, strings.Join(names(cells[standing]), " "))
		}
	}
	_, err = io.WriteString(out, text.String())
	return err
}

func openingMark(o bot.Opening) string {
	switch o.Winner {
	case hexgame.First:
		return "W"
	case hexgame.Second:
		return "L"
	}
	return fmt.Sprint(percent(o.Chance))
}

func writeSwapMapJSON(out io.Writer, size int, openings []bot.Opening) error {
	type opening struct {
		Move     string  `json:"move"`
		Chance   float64 `json:"chance"`
		Winner   string  `json:"winner"`
		Standing string  `json:"standing"`
	}
	var all []opening
	for _, o := range openings {
		all = append(all, opening{o.Cell.String(), o.Chance, winnerName(o.Winner), o.Standing().String()})
	}
	return json.NewEncoder(out).Encode(struct {
		Size     int       `json:"size"`
		Openings []opening `json:"openings"`
	}{size, all})
}
