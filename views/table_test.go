package views

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"hex/hexgame"
	"hex/internal/testkit/hextest"
	"hex/internal/testkit/wordstest"
	"hex/internal/words"
)

func TestCachedPartsOfATableAreInTheReadersLanguage(t *testing.T) {
	catalogue, game := wordstest.Pseudo(t), hextest.Game(t, 5, "c2 swap pass")
	english := []string{`aria-label="Row A, column 1, empty"`, "<li>c2 </li><li>swap </li><li>pass </li>"}
	pseudo := []string{`aria-label="Ŕóŵ A, çóļúɱñ 1, éɱþţý"`, "<li>c2 </li><li>šŵáþ </li><li>þášš </li>"}
	for i, want := range [][]string{english, pseudo, english} {
		lang := catalogue.Languages()[i%2]
		html := string(rendered(tableFragments(&Table{Say: words.Voice{Language: lang}, Game: game})))
		for _, part := range want {
			if !strings.Contains(html, part) {
				t.Errorf("in %v, the table lacks %s", lang.Tag(), part)
			}
		}
	}
}

func TestAPageNamesItsLanguage(t *testing.T) {
	page := GuidePage{Frame: Frame{Language: wordstest.Pseudo(t).Match(wordstest.Tag)}}
	if html := string(rendered(Guide(page))); !strings.Contains(html, `<html lang="en-XA"`) {
		t.Errorf("the page begins %.60q", html)
	}
}

// BenchmarkMoveFragments says and draws what answers a move on a half-full board.
func BenchmarkMoveFragments(b *testing.B) {
	say := words.Voice{Language: words.English(), You: hexgame.First, Computer: hexgame.Second}
	for _, size := range []int{7, 11, 19} {
		game := hextest.RandomGame(b, rand.New(rand.NewPCG(1, 1)), size, size*size/2)
		b.Run(fmt.Sprintf("%dx%[1]d", size), func(b *testing.B) {
			for b.Loop() {
				table := Table{Say: say, Game: game, Heading: say.SoloHeading("medium", size)}
				table.Status.Text = say.Join(say.Played(game.At(game.Ply()-1)), say.Played(game), say.Next(game))
				for _, side := range []hexgame.Side{hexgame.First, hexgame.Second} {
					seat := Seat{Side: side, Name: say.SeatName(side), Goal: say.SeatGoal(side)}
					table.Seats = append(table.Seats, seat)
				}
				page := GamePage{Frame: Frame{Language: say.Language, Title: say.Headline(game)}, Table: table}
				if err := GameFragments(page).Render(context.Background(), io.Discard); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
