package record_test

import (
	"net/url"
	"testing"

	"hex/hexgame"
	"hex/hexgame/record"
)

func TestLinksSurviveBeingEscapedAndQuoted(t *testing.T) {
	const want = "13: c2 swap f10 d4 (second resign)"
	for _, link := range []string{
		"https://hexworld.org/board/#13r7c1n,c2:sf10,d4:rb",
		"http://hex.test/review?ply=2&size=13&moves=c2,swap,f10,d4&winner=second&ending=resign",
	} {
		cases := []good{}
		for _, text := range []string{
			link, "See " + link + ".", "(" + link + "), thanks", "<" + link + ">",
			link + "\nf6 was the mistake", link + "\nThanks,\nme",
			"[" + link + "](" + link + ")", `<a href="` + link + `">game</a>`, url.QueryEscape(link),
			"https://hex.test/away?to=" + url.QueryEscape(url.QueryEscape(link)) + "&from=mail",
		} {
			cases = append(cases, good{text, want, nil})
		}
		checkGood(t, cases)
	}
	checkGood(t, []good{
		{`"https:\/\/hexworld.org\/board\/\#13c1%2Cc2%3Asf10d4:rb"`, want, nil},
		{"#13,c2:sf10d4:rb", want, nil},
		{"size=13&amp;moves=c2%2Cswap%2Cf10,d4&amp;winner=second", want, nil},
		{"/review?size=13&moves=c2, swap, f10, d4&winner=second", want, nil},
		{"HTTPS://HEXWORLD.ORG/BOARD/#13C1,C2:SF10D4:RB", want, notes{record.SwapUnclear}},
		{"hexworld.org/board/#13,c2:Sj6d4:rw", want, notes{record.SidesSwapped}},
		{"hexworld.org/board/#9x9", "9:", nil},
		{"http://trmph.com/hex/board#13,b3b3f10", "13: c2 swap f10", nil},
	})
}

func TestLinksMayBeWrappedAnywhere(t *testing.T) {
	for _, c := range [][3]string{
		{"https://", "hexworld.org/board/#13c1,c2:sf10d4e11:rb", "13: c2 swap f10 d4 e11 (second resign)"},
		{
			"http://", "hex.test/review?size=13&moves=c2,swap,f10,d4&winner=second&ending=time",
			"13: c2 swap f10 d4 (second time)",
		},
	} {
		for i := range len(c[1]) {
			checkGood(t, []good{{c[0] + c[1][:i] + "\r\n" + c[1][i:] + "\nThanks", c[2], nil}})
		}
	}
}

func TestLinksThatCannotBeRepresentedNameTheirCause(t *testing.T) {
	const site = "https://hexworld.org/board/#"
	checkBad(t, []bad{
		{site + "9x7,a1", "0:", record.ErrRectangle, 0, "9x7"},
		{site + "25,a1", "0:", hexgame.ErrSize, 0, "25"},
		{site + "11a1b2", "0:", record.ErrSyntax, 0, "#11a1b2"},
		{site + "11,a1:pb2", "11: a1", record.ErrPass, 2, ":p"},
		{site + "11,a1a1", "11: a1", hexgame.ErrOccupied, 2, "a1"},
		{site + "11,a1-b2", "11: a1", hexgame.ErrNotation, 2, "-b2"},
		{site + "11,a1b1…", "11: a1", record.ErrCutShort, 2, ""},
		{"http://trmph.com/havannah/board#8,a1", "0:", record.ErrOtherGame, 0, "Havannah"},
		{"/review?size=30&moves=a1", "0:", hexgame.ErrSize, 0, "30"},
		{"/review?moves=a1,%zz", "11: a1", hexgame.ErrNotation, 2, "%zz"},
	})
}
