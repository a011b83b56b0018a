package handlers_test

import (
	"encoding/csv"
	"net/http"
	"slices"
	"strings"
	"testing"
)

func TestNamesStayTextInTheResultsFile(t *testing.T) {
	cells := map[string]string{
		"=1+1": "'=1+1", "+A1": "'+A1", "-2": "'-2", "@SUM(A1)": "'@SUM(A1)", "a;=1+1": "a;'=1+1",
		"007": "'007", "1/2": "'1/2",
		"Zoë 李": "Zoë 李", `Jo "J" O'Neil`: `Jo "J" O'Neil`, "Anne-Marie": "Anne-Marie", "7B Sam": "7B Sam",
	}
	c := newClub(newApp(t), "Ann")
	for name := range cells {
		c.join(name)
	}
	c.desk().Press("Start")
	winner, loser := c.playOut("Ann")
	cells["Ann"] = "Ann"

	file := c.tool("Results as CSV")
	text, hasMark := strings.CutPrefix(file.HTML, "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !hasMark || len(rows) != 1+len(cells) {
		t.Fatalf("the file is %q: %v", file.HTML, err)
	}
	want := []string{"1", cells[winner], "1", "0", "0", "1", "0", "0", cells[loser], "Win"}
	if !slices.Equal(rows[1], want) {
		t.Errorf("under %q the winner has %q, want %q", rows[0], rows[1], want)
	}
	const player, opponent = 1, 8
	for name, cell := range cells {
		for _, column := range []int{player, opponent} {
			if !slices.ContainsFunc(rows, func(row []string) bool { return row[column] == cell }) {
				t.Errorf("%s is not written as %s under %s", name, cell, rows[0][column])
			}
		}
	}
}

func TestEveryGameOfATournamentIsInOneFileThatImports(t *testing.T) {
	c := newClub(newApp(t), "Ann],Bo", "format", "double-round-robin")
	c.desk().Press("Start")
	c.tool("Games as SGF").Answered(http.StatusNotFound)
	c.playOut("Bo")
	c.desk().Press("Next round")
	c.playOut("Bo")
	file := c.tool("Games as SGF")
	if strings.Count(file.HTML, "B[a3]") != 2 || !strings.Contains(file.Read("body"), "Club night · Round 2 · Board 1") {
		t.Errorf("the file is %s", file.HTML)
	}
	if got := file.Response.Header.Get("Content-Disposition"); !strings.Contains(got, "hex-2026-01-01-Club-night.sgf") {
		t.Errorf("it is sent as %s", got)
	}
	games := c.browser().Post("/import", map[string][]string{"text": {file.HTML}}).Answered(http.StatusOK)
	if got := strings.Count(games.Read("main"), "Ann]"); got < 2 {
		t.Errorf("the import shows %q", games.Read("main"))
	}
}
