package learn

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hex/hexgame"
	"hex/internal/look"
	"hex/internal/words"
)

func eachStep(t *testing.T, check func(*testing.T, *Step)) {
	for _, step := range Steps() {
		t.Run(fmt.Sprint(step.Lesson.Name, step.Number), func(t *testing.T) { check(t, step) })
	}
}

func TestEveryTaughtMoveWinsAndEveryTrapIsRefuted(t *testing.T) {
	eachStep(t, func(t *testing.T, step *Step) {
		game, learner := step.Start, step.Learner()
		for i, turn := range step.line {
			for _, m := range turn.answers {
				if winner(t, after(t, game, m)) != learner {
					t.Errorf("turn %d: %v loses", i+1, m)
				}
			}
			for _, trap := range turn.traps {
				if winner(t, after(t, game, trap.move, trap.reply)) == learner {
					t.Errorf("turn %d: %v does not refute %v", i+1, trap.reply, trap.move)
				}
			}
			last := i == len(step.line)-1
			if last != (turn.reply == hexgame.Move{}) || !last && len(turn.answers) != 1 {
				t.Fatalf("turn %d: only the last turn may have several answers, and only it has no reply", i+1)
			}
			if !last {
				game = after(t, game, turn.answers[0], turn.reply)
			}
		}
	})
}

func messagesOf(script Script) []string {
	texts := []string{script.Text, script.Task}
	for _, turn := range script.Line {
		texts = append(texts, turn.Says)
		for _, trap := range turn.Traps {
			texts = append(texts, trap.Says)
		}
	}
	return texts
}

// textOf returns a step's English text, with its placeholders.
func textOf(script Script) string {
	var texts []string
	for _, id := range messagesOf(script) {
		texts = append(texts, words.English().Text(words.Message(id)))
	}
	return strings.Join(texts, " ")
}

func TestTheTextSuitsEveryLook(t *testing.T) {
	fixed := regexp.MustCompile(`\b([A-Ia-i]\d|top|bottom|row|column|Sky|Rose)\b|[{}]`)
	eachStep(t, func(t *testing.T, step *Step) {
		withoutPlaceholders := regexp.MustCompile(`\{\w+\}`).ReplaceAllString(textOf(step.Script), "")
		if found := fixed.FindString(withoutPlaceholders); found != "" {
			t.Errorf("%q holds in one look only", found)
		}
		for _, l := range look.All() {
			say := words.Voice{Language: words.English(), Look: l, You: step.Learner()}
			for _, id := range messagesOf(step.Script) {
				say.Teach(words.Message(id)) // panics at a placeholder that it cannot fill
			}
		}
	})
}

// A new sentence about a cell fails here until a claim covers that cell.
func TestEveryCellInTheTextIsPlayedOrInAClaim(t *testing.T) {
	eachStep(t, func(t *testing.T, step *Step) {
		known := strings.Fields(step.Script.Setup)
		for _, turn := range step.Script.Line {
			known = append(known, strings.Fields(turn.Answers+" "+turn.Reply)...)
			for _, trap := range turn.Traps {
				known = append(known, trap.Move, trap.Reply)
			}
		}
		for _, c := range claims[fmt.Sprint(step.Lesson.Name, step.Number)] {
			known = append(known, strings.Fields(c.cells)...)
		}
		text := textOf(step.Script) + " " + step.Script.Marks + " " + step.Script.Shown
		named := regexp.MustCompile(`\b[a-i]\d\b`).FindAllString(text, -1)
		for _, cell := range named {
			if !slices.Contains(known, cell) {
				t.Errorf("nothing checks what is said of %s", cell)
			}
		}
	})
}

func TestFollowingTheHintsSolvesEveryStepAtTheEndOfItsLine(t *testing.T) {
	eachStep(t, func(t *testing.T, step *Step) {
		a, offline := step.Begin(), Coach{} // a lesson's own line needs no solver
		for range step.line {
			if a.Solved() {
				t.Fatalf("solved early, by %v", a.Moves())
			}
			a = must(a.Play(must(offline.Hint(t.Context(), a))))
			if !a.JustSolved() {
				a = must(offline.Reply(t.Context(), a))
			}
		}
		if !a.JustSolved() || !a.OnLine() || a.Slip != 0 {
			t.Errorf("%v did not solve it", a.Moves())
		}
	})
}
